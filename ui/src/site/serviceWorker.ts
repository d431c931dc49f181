/**
 * Serves one version's files from a cache of its own, and the page at each of the app's addresses.
 *
 * The first version starts work at once and fills its cache later, so that a reload in a game works
 * on a host with no fallback page. A later one fills its cache first, and waits to be let in.
 */

export type Order = "keep" | "take over";

interface Waited extends Event {
  waitUntil(work: Promise<unknown>): void;
}

/** What is used of `ServiceWorkerGlobalScope`, whose types cannot be mixed with the page's. */
declare const self: {
  /** `script/site` puts this before the script. `files` has the integrity of each. */
  SITE: { version: string; files: Record<string, string>; sections: string[] };
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  oninstall(event: Waited): void;
  onactivate(event: Waited): void;
  onmessage(event: Waited & MessageEvent<Order>): void;
  onfetch(event: { request: Request; respondWith(response: Promise<Response>): void }): void;
};

const { version, files, sections } = self.SITE;
const { scope } = self.registration;
const FAMILY = `damka ${scope} `;
const CACHE = FAMILY + version;

async function fill(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const [file, integrity] of Object.entries(files)) {
    const address = scope + file;
    if (await cache.match(address)) continue;
    // These folders' files are named by their content, so any copy will do.
    const isFixed = /^(assets|packs)\//.test(file);
    const response =
      (isFixed && (await caches.match(address))) ||
      (await fetch(address, { integrity, cache: isFixed ? "force-cache" : "reload" }));
    await cache.put(address, response);
  }
}

const respond = async (address: string) =>
  (await caches.match(address, { cacheName: CACHE })) ?? fetch(address);

/** The page names its files from the site's folder, and may be asked for at any depth below. */
async function page(): Promise<Response> {
  const response = await respond(`${scope}index.html`);
  const text = (await response.text()).replaceAll('="./', `="${scope}`);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return new Response(text, { status: response.status, headers });
}

const isOurs = (address: string) =>
  address.startsWith(scope) &&
  sections.includes(address.slice(scope.length).split(/[/?#]/)[0] ?? "");

async function takeOver(): Promise<boolean> {
  const open = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = open.filter(({ url }) => isOurs(url)).length <= 1;
  if (isAlone) void self.skipWaiting();
  return isAlone;
}

async function dropOthers(): Promise<void> {
  // One that is being filled for a still later version is filled again if it is wanted.
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.oninstall = (event) => event.waitUntil(self.registration.active ? fill() : self.skipWaiting());
self.onactivate = (event) => event.waitUntil(dropOthers());

self.onmessage = (event) => {
  const work = event.data === "keep" ? fill().then(() => true) : takeOver();
  event.waitUntil(work.catch(() => false).then((done) => event.ports[0]?.postMessage(done)));
};

self.onfetch = (event) => {
  const { mode, url } = event.request;
  if (mode === "navigate" && isOurs(url)) event.respondWith(page());
  else if (url.startsWith(scope) && url.slice(scope.length) in files)
    event.respondWith(respond(url));
};
