/** The gzipped files that `script/site` makes: Python, its modules, and the engine's data. */

declare const __PACKS__: Record<string, { file: string; bytes: number }>;

/** The site's folder. This script is built into assets/. */
export const SITE = new URL(/* @vite-ignore */ "..", import.meta.url);
const addressOf = (name: string) => new URL(__PACKS__[name]?.file ?? "", SITE);
const fetched = new Map<string, Uint8Array>();

export class DownloadError extends Error {}

/** Downloads packs side by side, and gives each as a stream of its content. */
export function streamPacks(names: string[], onProgress: (done: number) => void) {
  const total = names.reduce((sum, name) => sum + (__PACKS__[name]?.bytes ?? 0), 0);
  let received = 0;
  return names.map(async (name) => {
    const counter = new TransformStream({
      transform(piece, controller) {
        received += piece.length;
        onProgress(received / total);
        controller.enqueue(piece);
      },
    });
    const body = (await respond(name)).body as ReadableStream;
    const content = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Response(content).arrayBuffer().catch(() => Promise.reject(new DownloadError(name)));
  });
}

async function respond(name: string): Promise<Response> {
  const response = await fetch(addressOf(name)).catch(() => null);
  if (!response?.ok) throw new DownloadError(name);
  return response;
}

/** Takes the other packs into memory, so that `packNow` needs neither a network nor a cache. */
export async function keepPacks(but: string[]): Promise<void> {
  for (const name of Object.keys(__PACKS__)) {
    if (but.includes(name) || fetched.has(name)) continue;
    fetched.set(name, new Uint8Array(await (await respond(name)).arrayBuffer()));
  }
}

/** A pack as it is, for Python, which cannot wait for a promise. Null if it is out of reach. */
export function packNow(name: string): Uint8Array | null {
  const kept = fetched.get(name);
  if (kept) return kept;
  const request = new XMLHttpRequest();
  request.open("GET", addressOf(name), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return null;
  }
  if (request.status !== 200) return null;
  fetched.set(name, new Uint8Array(request.response));
  return packNow(name);
}
