/** The worker: it starts Python, and passes the page's messages to `damka.browser`. */

import runtimeAddress from "pyodide/pyodide.asm.mjs?url";
import loaderAddress from "pyodide/pyodide.mjs?url";
import type { Failure, FromWorker, ToWorker } from "../messages";
import { Mirror, openStore } from "./mirror";
import { DownloadError, keepPacks, packNow, SITE, streamPacks } from "./packs";
import { ROOT, startPython } from "./python";

const FIRST_PACKS = ["python", "modules"];
const DATABASE = `${ROOT}/damka.db`;
/** Sites under different paths of one host have data of their own. */
const NAME = `damka ${SITE.pathname}`;

const post = (message: FromWorker) => postMessage(message);

function fail(error: unknown): void {
  console.warn(error);
  let cause: Failure = "unexpected";
  if (error instanceof DownloadError) cause = "download";
  else if (error instanceof WebAssembly.CompileError) cause = "newer_webassembly";
  else if (error instanceof RangeError) cause = "memory";
  else if (error instanceof DOMException) cause = "storage";
  post({ kind: "failed", cause });
}

const load = (address: string) =>
  import(/* @vite-ignore */ address).catch(() => Promise.reject(new DownloadError(address)));

function download(name: string): Uint8Array | null {
  const pack = packNow(name);
  post({ kind: "missing", isMissing: !pack });
  return pack;
}

async function start() {
  const [code, modules] = streamPacks(FIRST_PACKS, (done) => post({ kind: "progress", done })) as [
    Promise<ArrayBuffer>,
    Promise<ArrayBuffer>,
  ];
  const [loader, runtime, store, compiled, files] = await Promise.all([
    load(loaderAddress),
    load(runtimeAddress),
    (async () => openStore(NAME))(),
    code.then((bytes) => WebAssembly.compile(bytes)),
    modules,
  ]);
  serveFromMemory(compiled);
  const python = await startPython(loader.loadPyodide, new Uint8Array(files), download, {
    indexURL: "/",
    createPyodideModule: runtime.default,
  });
  const otherTabs = new BroadcastChannel(NAME);
  const mirror = new Mirror(python.FS, DATABASE, store, () => otherTabs.postMessage(null));
  const worker = python.pyimport("damka.browser.start").start(DATABASE, mirror, {
    head: (channel: number, status: number, mediaType: string, fileName: string) =>
      post({ kind: "head", channel, status, mediaType, fileName }),
    data: (channel: number, content: string) => post({ kind: "data", channel, content }),
    end: (channel: number) => post({ kind: "end", channel }),
  });
  const { tab } = worker;
  otherTabs.onmessage = () => tab.refresh();
  return { worker, tab };
}

/**
 * Pyodide would fetch its code and its library uncompressed, and has no setting against that. The
 * first is compiled already, and the second is among our modules.
 */
function serveFromMemory(compiled: WebAssembly.Module): void {
  const usual = fetch;
  self.fetch = (address, options) =>
    /\/(pyodide\.asm\.wasm|python_stdlib\.zip)$/.test(String(address))
      ? Promise.resolve(new Response(""))
      : usual(address, options);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const instance = WebAssembly.instantiate(compiled, imports);
    instance.catch(fail);
    return { module: compiled, instance: await instance };
  };
}

const started = start();
started.then(() => post({ kind: "started" }), fail);

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  const running = await started.catch(() => null);
  if (!running) return;
  const { worker, tab } = running;
  if (data.kind === "open") worker.open(data.channel, JSON.stringify(data.asked), data.body);
  else if (data.kind === "tell") tab.tell(data.channel, data.text);
  else if (data.kind === "close") tab.close(data.channel);
  else if (data.kind === "show") tab.show(data.isShown);
  else {
    const isWhole = await keepPacks(FIRST_PACKS).then(
      () => true,
      () => false,
    );
    post({ kind: "kept", isWhole });
  }
};
