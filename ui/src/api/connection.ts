import { signal } from "@preact/signals";

const PROBE_EVERY_MS = 1000;
const PROBE_TIMEOUT_MS = 4000;

/** False from a failed request until the server answers again. */
export const reachable = signal(true);

let probing: Promise<void> | null = null;

export const pause = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** Resolves once the server answers. However many callers wait, one probe runs. */
export function whenReachable(): Promise<void> {
  probing ??= probe().finally(() => {
    probing = null;
  });
  return probing;
}

async function probe(): Promise<void> {
  while (!(await answers())) {
    reachable.value = false;
    await pause(PROBE_EVERY_MS);
  }
  reachable.value = true;
}

async function answers(): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
    const response = await fetch("/healthz", { cache: "no-store", signal });
    // A request whose answer is left unread stays open.
    await response.text();
    return response.ok;
  } catch {
    return false;
  }
}
