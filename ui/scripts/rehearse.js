// For script/site: node rehearse.js SOURCES ARCHIVE. The engine's packs lie beside SOURCES.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadPyodide } from "pyodide";
import { startPython } from "../src/site/worker/python.ts";

// Node would print the line that threw, which in Pyodide is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [sources, archive] = process.argv.slice(2);
const read = (file) => new Uint8Array(readFileSync(file));
const python = await startPython(loadPyodide, read(sources), (name) =>
  read(join(dirname(sources), name)),
);
await python.pyimport("damka.browser.rehearsal").rehearse("/tmp/compiled.zip");
writeFileSync(archive, python.FS.readFile("/tmp/compiled.zip"));
process.exit();
