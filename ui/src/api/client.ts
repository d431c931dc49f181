import createClient from "openapi-fetch";
import { currentLang } from "../i18n";
import { reloads } from "../router";
import { pause, whenReachable } from "./connection";
import type { components, paths } from "./schema";

export type Schemas = components["schemas"];

/** A refusal by the server, or the code "unreachable". `errorText` puts it into words. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly details: Record<string, unknown> = {},
    message = "",
  ) {
    super(message);
  }
}

const SAFE_TO_REPEAT = ["GET", "PUT", "DELETE"];
const PASSING_TROUBLE = [429, 502, 503, 504];
const MOST_REPEATS = 4;
const LONGEST_WAIT_S = 5;

/**
 * A public server makes a new guest for each request that has no session. So that a visitor
 * becomes one guest and not several, this request goes first, and again after a sign-out.
 */
const introduce = () =>
  fetch("/api/v1/profile")
    .then((response) => response.text())
    .catch(() => null);
let introduction: Promise<unknown>;
// A subscriber is called at once, and then at each change.
reloads.subscribe(() => {
  introduction = introduce();
});

/** Sends the request; null where the server was not reached. */
async function attempt(request: Request): Promise<Response | null> {
  await introduction;
  request.headers.set("Accept-Language", currentLang());
  try {
    const response = await fetch(request);
    // A proxy whose server is down answers with a page of its own.
    const ours = response.headers.get("Content-Type")?.includes("json");
    return response.status >= 502 && !ours ? null : response;
  } catch (error) {
    if (request.signal.aborted) throw error;
    return null;
  }
}

async function sendOnce(request: Request): Promise<Response> {
  const response = await attempt(request);
  if (response) return response;
  void whenReachable();
  throw new ApiError(0, "unreachable");
}

/** Outlasts any outage, and a few refusals of a busy server. */
async function sendPatiently(request: Request): Promise<Response> {
  for (let repeats = 0; ; repeats++) {
    const response = await attempt(request.clone());
    let seconds = Math.min(0.25 * 2 ** repeats, LONGEST_WAIT_S);
    if (response) {
      seconds = Number(response.headers.get("Retry-After")) || seconds;
      const worthWaiting = repeats < MOST_REPEATS && seconds <= LONGEST_WAIT_S;
      if (!PASSING_TROUBLE.includes(response.status) || !worthWaiting) return response;
    } else {
      await whenReachable();
    }
    await pause(seconds * 1000);
  }
}

/** The server's routes. GET, PUT and DELETE are repeated through an outage; a POST fails. */
export const api = createClient<paths>({
  fetch: (request) => (SAFE_TO_REPEAT.includes(request.method) ? sendPatiently : sendOnce)(request),
});

/** Like `api`, but repeats a POST too: for requests that do no harm when they arrive twice. */
export const patientApi = createClient<paths>({ fetch: sendPatiently });

/** The answer's data. Throws `ApiError` where the server refused. */
export async function call<T>(
  pending: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const { data, error, response } = await pending;
  if (response.ok) return data as T;
  const { code = "unexpected", details, message } = Object(error);
  throw new ApiError(response.status, code, details, message);
}

/** What the rules say of a position, or of moves from it: the page has no rules of its own. */
export function askRules(body: Schemas["PositionRequest"], signal?: AbortSignal) {
  return call(patientApi.POST("/api/v1/position", { body, signal }));
}
