import { signal } from "@preact/signals";
import { inBrowser } from "./edition";

/** A connection that should be carrying something, and is silent for this long, is dead. */
export const SILENCE_MS = 2500;
const LONGEST_SILENCE_MS = 40_000;
/** How many connections to one server a browser keeps for later requests. */
const KEPT_CONNECTIONS = 6;
const PROBE_EVERY_MS = 1000;
const LONGEST_PROBE_MS = 4000;
/** Once one probe has its answer, the others on live connections have theirs within this. */
const STRAGGLERS_MS = 250;
/** Long enough to read the notice. */
const SHORTEST_NOTICE_MS = 1200;

/** False from a lost request or connection until the server answers again. */
export const reachable = signal(true);

let probing: Promise<void> | null = null;
let recovery: number | undefined;
let noticedAt = 0;

export const pause = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** How long to wait after so many silent tries: a very slow network must get through too. */
export const patience = (ms: number, silences: number) =>
  Math.min(ms * 2 ** Math.max(0, silences - 1), LONGEST_SILENCE_MS);

/**
 * Resolves once the server answers, and the browser has no dead connection left to use for the
 * next request. However many callers wait, one probe runs.
 */
export function whenReachable(): Promise<void> {
  if (inBrowser) return Promise.resolve();
  probing ??= probe().finally(() => {
    probing = null;
  });
  return probing;
}

/** Shows the notice until the server has answered on a new connection. */
export function noteSilence(): void {
  showNotice();
  // The caller is about to close its dead connection, which makes room for a new one.
  queueMicrotask(whenReachable);
}

function showNotice(): void {
  clearTimeout(recovery);
  if (reachable.value) noticedAt = performance.now();
  reachable.value = false;
}

async function probe(): Promise<void> {
  for (let round = 0; ; round++) {
    const next = pause(PROBE_EVERY_MS);
    const ms = Math.min(PROBE_EVERY_MS * 2 ** round, LONGEST_PROBE_MS);
    if (await answers(round ? 1 : KEPT_CONNECTIONS, ms)) break;
    showNotice();
    await next;
  }
  const left = noticedAt + SHORTEST_NOTICE_MS - performance.now();
  clearTimeout(recovery);
  recovery = setTimeout(() => (reachable.value = true), left);
}

/** Asks on several connections at once. A browser closes those whose request is aborted. */
async function answers(connections: number, ms: number): Promise<boolean> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), ms);
  const probes = Array.from({ length: connections }, async () => {
    const response = await fetch("/healthz", { cache: "no-store", signal: controller.signal });
    // A request whose answer is left unread stays open.
    await response.text();
    if (!response.ok) throw new Error("A proxy answered for the server.");
  });
  try {
    await Promise.any(probes);
    await Promise.race([Promise.allSettled(probes), pause(STRAGGLERS_MS)]);
    return true;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}

/** Whether the page's address is one that leads here only from this computer. */
export const isOnThisComputer = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
