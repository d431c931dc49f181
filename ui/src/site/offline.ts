/** The page's dealings with its service worker: keeping all the files, and a new version. */
import { signal } from "@preact/signals";
import { pause, worksOffline } from "../api";
import { base } from "../router";
import { keepPacks, progress } from "./channels";
import type { Order } from "./serviceWorker";

/** The first moves come before the rest of the download. */
const KEEP_AFTER_MS = 4000;
const RETRY_MS = 30_000;

/** A later version that is all on the device, and waits to be let in. */
export const update = signal<ServiceWorker | null>(null);

function order(worker: ServiceWorker, what: Order): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(what, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** A browser has no service workers on plain HTTP, and some have none in a private window. */
export async function goOffline(): Promise<void> {
  const registration = await navigator.serviceWorker?.register(`${base}sw.js`).catch(() => null);
  if (registration) watchForUpdate(registration);
  await new Promise((resolve) => progress.subscribe((done) => done === null && resolve(null)));
  await pause(KEEP_AFTER_MS);
  for (;;) {
    const active = registration && (await navigator.serviceWorker.ready).active;
    const isCached = active ? await order(active, "keep") : false;
    worksOffline.value = (await keepPacks()) && isCached;
    if (worksOffline.value || !active) return;
    await pause(RETRY_MS);
  }
}

function watchForUpdate(registration: ServiceWorkerRegistration): void {
  const look = () => {
    update.value = registration.active && registration.waiting;
    registration.installing?.addEventListener("statechange", look, { once: true });
    registration.waiting?.addEventListener("statechange", look, { once: true });
  };
  look();
  registration.addEventListener("updatefound", look);
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => null);
  });
}

/** Reloads into the new version. False if another tab is open, which may be in a game. */
export function takeUpdate(waiting: ServiceWorker): Promise<boolean> {
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  return order(waiting, "take over");
}
