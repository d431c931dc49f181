/** The page's end of its worker. */
import { signal } from "@preact/signals";
import type { Asked, Failure, FromWorker, OnChannel, ToWorker } from "./messages";
import { lacking } from "./support";

/** How much of Python has been downloaded, from 0 to 1. Null once it has started. */
export const progress = signal<number | null>(0);
/** Whether the last file that Python needed was out of reach. */
export const isMissing = signal(false);
export const failure = signal<Failure | null>(lacking());

const worker = failure.value
  ? null
  : new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
const receivers = new Map<number, (message: OnChannel) => void>();
let onKept: (isWhole: boolean) => void;
let channels = 0;

const post = (message: ToWorker) => worker?.postMessage(message);

worker?.addEventListener("message", ({ data }: MessageEvent<FromWorker>) => {
  if (data.kind === "progress") progress.value = data.done;
  else if (data.kind === "started") progress.value = null;
  else if (data.kind === "failed") failure.value = data.cause;
  else if (data.kind === "missing") isMissing.value = data.isMissing;
  else if (data.kind === "kept") onKept(data.isWhole);
  else receivers.get(data.channel)?.(data);
  if (data.kind === "end") receivers.delete(data.channel);
});
// An error without a message is a script that did not load.
worker?.addEventListener("error", ({ message }) => {
  failure.value ??= message ? "unexpected" : "download";
});

const tellVisibility = () => post({ kind: "show", isShown: !document.hidden });
document.addEventListener("visibilitychange", tellVisibility);
tellVisibility();

export function openChannel(asked: Asked, body: Uint8Array, receive: (message: OnChannel) => void) {
  const channel = ++channels;
  receivers.set(channel, receive);
  post({ kind: "open", channel, asked, body });
  return {
    tell: (text: string) => post({ kind: "tell", channel, text }),
    /** Says whether it was still open. */
    close() {
      post({ kind: "close", channel });
      return receivers.delete(channel);
    },
  };
}

/** Has the worker take in all that it may need later. Says whether it could. */
export function keepPacks(): Promise<boolean> {
  post({ kind: "keep" });
  return new Promise((resolve) => (onKept = resolve));
}
