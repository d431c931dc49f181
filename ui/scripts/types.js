// Writes src/api/schema.d.ts from the server's OpenAPI schema. PYTHON names the interpreter.
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const local = ["../.venv/bin/python", "../.venv/Scripts/python.exe"].find(existsSync);
const python = process.env.PYTHON ?? local ?? "python";
const schema = execFileSync(python, ["-m", "damka.web.openapi"], {
  encoding: "utf8",
  env: { ...process.env, PYTHONUTF8: "1" },
  maxBuffer: 1 << 26,
});
// A request may leave out the fields that have defaults.
const types = await openapiTS(JSON.parse(schema), { defaultNonNullable: false });
writeFileSync("src/api/schema.d.ts", astToString(types));
