/** Getting a request through to the server. */
import { currentLang } from "../i18n";
import { noteSilence, patience, pause, SILENCE_MS, whenReachable } from "./connection";
import { exchange, type Outgoing } from "./exchange";

/** A refusal by the server, or the code "unreachable". `errorText` puts it into words. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly details: Record<string, unknown> = {},
    message = "",
    /** An earlier try was lost, and may be what did the thing that is now refused. */
    readonly repeated = false,
  ) {
    super(message);
  }
}

const PASSING_TROUBLE = [429, 502, 503, 504];
const MOST_REPEATS = 4;
const LONGEST_WAIT_S = 5;

const afterLoss = new WeakSet<Response>();

export async function outgoing(request: Request): Promise<Outgoing> {
  const { headers, method } = request;
  headers.set("Accept-Language", currentLang());
  if (method === "POST") headers.set("Idempotency-Key", randomKey());
  const isFile = headers.get("Content-Type") === "application/octet-stream";
  return { request, body: isFile ? await request.blob() : (await request.text()) || null };
}

/** `crypto.randomUUID` is missing on plain HTTP, which a home network has. */
function randomKey(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(numbers, (each) => each.toString(16).padStart(8, "0")).join("");
}

export async function sendOnce(sent: Outgoing): Promise<Response> {
  const answer = await exchange(sent, SILENCE_MS, noteSilence);
  if (answer instanceof Response) return answer;
  void whenReachable();
  throw new ApiError(0, "unreachable");
}

/** Outlasts any outage, and a few refusals of a busy server. */
export async function sendPatiently(sent: Outgoing): Promise<Response> {
  const tries = { silent: 0, failed: 0, refused: 0 };
  for (;;) {
    const answer = await exchange(sent, patience(SILENCE_MS, tries.silent), noteSilence);
    if (answer instanceof Response) {
      if (tries.silent || tries.failed) afterLoss.add(answer);
      const seconds = Number(answer.headers.get("Retry-After")) || backOff(tries.refused);
      const worthWaiting = tries.refused++ < MOST_REPEATS && seconds <= LONGEST_WAIT_S;
      if (!PASSING_TROUBLE.includes(answer.status) || !worthWaiting) return answer;
      await pause(seconds * 1000);
      continue;
    }
    await whenReachable();
    if (answer === "failed") await pause(backOff(tries.failed) * 1000);
    tries[answer]++;
    // A file that can no longer be read fails just as a connection does, and always will.
    if (sent.body instanceof Blob && tries.failed > MOST_REPEATS) {
      throw new ApiError(0, "unreachable");
    }
  }
}

const backOff = (tries: number) => Math.min(0.25 * 2 ** tries, LONGEST_WAIT_S);

/** The answer's data. Throws `ApiError` where the server refused. */
export async function call<T>(
  pending: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const { data, error, response } = await pending;
  if (response.ok) return data as T;
  const { code = "unexpected", details, message } = Object(error);
  throw new ApiError(response.status, code, details, message, afterLoss.has(response));
}

/** Whether a request was refused with one of these codes after an earlier try of it was lost. */
export const refusedAsRepeat = (error: unknown, ...codes: string[]) =>
  error instanceof ApiError && error.repeated && codes.includes(error.code);
