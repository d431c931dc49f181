/** One try at one request, given up when its connection falls silent. */
import { edition } from "./edition";

/** A request whose body can be sent any number of times. */
export interface Outgoing {
  request: Request;
  body: string | Blob | null;
}

/** "silent" if nothing came for too long, and "failed" if the connection was refused or broke. */
export type Loss = "silent" | "failed";

/** The server sends empty lines under this type while an answer is late, and then the answer. */
const LATE = "application/x-damka-late";
const LINES = "application/x-ndjson";
/** An upload's progress counts what the system has queued, which a slow link needs time for. */
const UPLOAD_BYTES_PER_MS = 500;
const LONGEST_QUEUE_MS = 1500;

interface Head {
  status: number;
  headers: Headers;
  /** Where the answer's own text begins. */
  start: number;
}

/**
 * Resolves once the whole answer is here. An answer of JSON lines is given at once, as a stream
 * that fails if the connection does. `onSilence` is called whenever the request is given up.
 * It uses XMLHttpRequest because `fetch` does not say whether an upload is advancing.
 */
export function exchange(
  { request, body }: Outgoing,
  silenceMs: number,
  onSilence: () => void,
): Promise<Response | Loss> {
  if (edition.worker) return edition.worker.exchange({ request, body });
  const { signal } = request;
  const size = body instanceof Blob ? body.size : (body?.length ?? 0);
  const queueMs = Math.min(size / UPLOAD_BYTES_PER_MS, LONGEST_QUEUE_MS);
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const xhr = new XMLHttpRequest();
    const abort = () => xhr.abort();
    let watchdog: number | undefined;
    let lines: ReadableStreamDefaultController<Uint8Array> | undefined;
    let passedOn = 0;

    function watch(ms: number) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => {
        onSilence();
        resolve("silent");
        abort();
      }, ms);
    }

    function passOnLines(head: Head) {
      if (!lines) {
        const stream = new ReadableStream({ start: (controller) => (lines = controller) });
        resolve(new Response(stream, head));
        passedOn = head.start;
      }
      const end = Math.max(passedOn, xhr.responseText.lastIndexOf("\n") + 1);
      const news = xhr.responseText.slice(passedOn, end).replace(/^\n+/gm, "");
      lines?.enqueue(new TextEncoder().encode(news));
      passedOn = end;
    }

    xhr.upload.onprogress = () => watch(silenceMs + queueMs);
    xhr.onprogress = () => {
      watch(silenceMs);
      const head = headOf(xhr);
      if (head && typeOf(head) === LINES) passOnLines(head);
    };
    xhr.onload = () => {
      const head = headOf(xhr);
      // A proxy whose server is down answers with a page of its own.
      if (!head || (head.status >= 502 && !typeOf(head).includes("json"))) return;
      if (typeOf(head) !== LINES) {
        resolve(new Response(xhr.responseText.slice(head.start) || null, head));
        return;
      }
      passOnLines(head);
      lines?.close();
      lines = undefined;
    };
    // This comes last, however it ended. A promise that is settled already stays as it is.
    xhr.onloadend = () => {
      clearTimeout(watchdog);
      signal.removeEventListener("abort", abort);
      lines?.error(signal.reason ?? new Error("The answer was cut off."));
      if (signal.aborted) reject(signal.reason);
      else resolve("failed");
    };

    xhr.open(request.method, request.url);
    for (const [name, value] of request.headers) xhr.setRequestHeader(name, value);
    xhr.setRequestHeader("Damka-Pulse", "1");
    signal.addEventListener("abort", abort);
    watch(silenceMs);
    xhr.send(body);
  });
}

const typeOf = ({ headers }: Head) => headers.get("Content-Type") ?? "";

/** The answer's status and headers; null while a late answer has not begun. */
function headOf(xhr: XMLHttpRequest): Head | null {
  if (xhr.getResponseHeader("Content-Type") !== LATE) {
    const fields = xhr.getAllResponseHeaders().matchAll(/^(.+?): (.*)$/gm);
    const pairs = [...fields].map(([, name = "", value = ""]): [string, string] => [name, value]);
    return { status: xhr.status, headers: new Headers(pairs), start: 0 };
  }
  const line = /^\n*[^\n]+\n/.exec(xhr.responseText)?.[0];
  if (!line) return null;
  const { status, headers } = JSON.parse(line);
  return { status, headers: new Headers(headers), start: line.length };
}
