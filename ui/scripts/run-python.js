// node run-python.js PACKS: runs standard input under Pyodide, as the browser edition's worker would.
// The folder PACKS has the gzipped packs, each under a name that may end in a hash.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { startPython } from "../src/site/worker/python.ts";

// Node would print the line that threw, which in Pyodide is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const folder = process.argv[2];
const fileOf = (name) =>
  readdirSync(folder).find((file) => file.replace(/-\w+\.bin$/, "") === name);
const read = (name) => new Uint8Array(readFileSync(join(folder, fileOf(name))));
const python = await startPython(loadPyodide, gunzipSync(read("modules")), read);
python.mountNodeFS("/packs", folder);
await python.runPythonAsync(readFileSync(0, "utf8"));
process.exit();
