// Runs rehearsal_steps.py under Pyodide, on the files in the working folder.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const ROOT = "/woolpress";
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.unpackArchive(new Uint8Array(readFileSync("engine.zip")), "zip", { extractDir: ROOT });
pyodide.pyimport("site").addsitedir(ROOT);
try {
  const result = pyodide.pyimport("generator.site.rehearsal_steps").rehearse(JSON.parse(readFileSync("kits.json", "utf8")));
  writeFileSync("result.zip", result.toJs());
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
