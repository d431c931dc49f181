/** Starting Python on a tree of files. It runs in the worker, and in Node for `script/site`. */
import type { loadPyodide, PyodideAPI, PyodideConfig } from "pyodide";
import lock from "pyodide/pyodide-lock.json" with { type: "json" };

export const ROOT = "/site";
type Files = PyodideAPI["FS"];

/** A pack of files is a line of JSON, with each one's path and length, and then their bytes. */
export function unpack(files: Files, pack: Uint8Array): void {
  let at = pack.indexOf(10) + 1;
  const lengths: Record<string, number> = JSON.parse(new TextDecoder().decode(pack.slice(0, at)));
  for (const [path, length] of Object.entries(lengths)) {
    const full = `${ROOT}/${path}`;
    files.mkdirTree(full.slice(0, full.lastIndexOf("/")));
    // The file is a view of the pack, and not a copy.
    files.writeFile(full, pack.subarray(at, at + length), { canOwn: true });
    at += length;
  }
}

export async function startPython(
  load: typeof loadPyodide,
  files: Uint8Array,
  download: (name: string) => Uint8Array | null,
  options: PyodideConfig = {},
): Promise<PyodideAPI> {
  const python = await load({
    ...options,
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
    // Docstrings and column numbers would only add to the download.
    env: { PYTHONPATH: ROOT, PYTHONOPTIMIZE: "2", PYTHONNODEBUGRANGES: "1" },
    fsInit: async (system) => unpack(system, files),
  });
  const { memory } = Reflect.get(python, "_module") as { memory: WebAssembly.Memory };
  python.registerJsModule("damka_page", {
    download,
    unpack: (pack: Uint8Array) => unpack(python.FS, pack),
    /**
     * The kernel is not linked, so it writes its constants at address 0, which is Python's. They
     * are moved to `data`, where it reads them, before anything else can run.
     */
    instantiate(
      module: WebAssembly.Module,
      env: WebAssembly.ModuleImports,
      data: number,
      size: number,
    ) {
      const bytes = new Uint8Array(memory.buffer);
      const pythons = bytes.slice(0, size);
      const { exports } = new WebAssembly.Instance(module, { env });
      bytes.copyWithin(data, 0, size).set(pythons);
      return exports;
    },
  });
  return python;
}
