// The engine under Pyodide. The first message names its files, and each later one is a request.
import { decoded } from "./decoding.js";

const ROOT = "/woolpress";
const PATIENCE_MS = 20_000;
const NO_CONNECTION = "Woolpress could not be loaded. Check the connection, or take a ready-made PDF.";
const NO_FONT = "Your kit needs a font or another file that this page could not fetch. Check the connection, and try again.";
const BROKEN = "Woolpress stopped before your kit was made. Close other tabs to free memory and try again, or take a ready-made PDF.";

const inSite = (address) => new URL(`../${address}`, import.meta.url).href;
// Requests are answered in turn, once the engine has loaded.
let turn = null;
let lacksFont = false;
let watchdog = 0;

onmessage = ({ data }) => {
  if (data.engine) turn = load(data.engine).catch((error) => fail(error, NO_CONNECTION));
  else turn = turn.then((engine) => engine && reply(engine, data).then(() => engine)).catch((error) => fail(error, lacksFont ? NO_FONT : BROKEN));
};

function fail(error, fault) {
  console.error(error);
  postMessage({ fault });
}

// A download that has stalled gives no error of its own.
function expectMore() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => fail("the download has stalled", NO_CONNECTION), PATIENCE_MS);
}

async function reply(engine, request) {
  const { id, path, body } = request;
  let pages = 0;
  lacksFont = false;
  const result = engine.answer(path, body, () => postMessage({ id, pages: ++pages }));
  const [status, bytes, type, name, pictures] = result.toJs();
  result.destroy();
  if (lacksFont) return postMessage({ id, status: 503, body: new TextEncoder().encode(NO_FONT) });
  if (!pictures.length) return postMessage({ id, status, body: bytes, type, name }, [bytes.buffer]);
  // Python cannot wait for the browser to decode a picture, so it names those that it lacks, and is asked again.
  for (const [file, picture] of pictures) engine.FS.writeFile(`${ROOT}/prepared/${file}`, await decoded(file, picture));
  return reply(engine, request);
}

async function load({ packed, modules, onDemand, kits }) {
  expectMore();
  const files = download(packed);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(inSite(modules[name].address))),
  );
  Promise.all(Object.values(files)).then(() => clearTimeout(watchdog), () => {});
  // Pyodide asks for its own files by name. From here on, this worker fetches only what a kit reads on demand.
  self.fetch = async (address) => new Response(await files[String(address).split("/").pop()], { headers: { "Content-Type": "application/wasm" } });
  const pyodide = await loadPyodide({ indexURL: inSite("lasting/"), createPyodideModule });
  for (const name of ["libraries.tar.xz", "woolpress.tar.xz"]) pyodide.unpackArchive(await files[name], "xztar", { extractDir: ROOT });
  for (const [name, file] of Object.entries(onDemand)) fetchWhenRead(pyodide.FS, `${ROOT}/${name}`, file);
  pyodide.FS.mkdirTree(`${ROOT}/prepared`);
  pyodide.pyimport("site").addsitedir(ROOT);
  const answer = pyodide.pyimport("generator.preview.in_browser").answerer(kits);
  postMessage({ loading: "" });
  return { answer, FS: pyodide.FS };
}

// By name, a promise of each file's bytes.
function download(packed) {
  const total = Object.values(packed).reduce((sum, file) => sum + file.size, 0);
  let done = 0;
  const count = (chunk, next) => {
    expectMore();
    done += chunk.length;
    const share = `${(done / 1e6).toFixed(1)} of ${(total / 1e6).toFixed(1)} MB loaded`;
    postMessage({ loading: `Getting ready: ${done < total ? share : "nearly there"}. You can fill in the form meanwhile.` });
    next.enqueue(chunk);
  };
  const unpacked = async ({ address }) => {
    const response = await fetch(inSite(address), { cache: "no-cache" });
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    return new Response(response.body.pipeThrough(new TransformStream({ transform: count })).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  };
  const files = Object.fromEntries(Object.entries(packed).map(([name, file]) => [name, unpacked(file)]));
  // Pyodide would wait for ever for a file that failed.
  Promise.all(Object.values(files)).catch((error) => fail(error, NO_CONNECTION));
  return files;
}

// An empty file, filled when Python first opens it. Python cannot await, so the fetch blocks.
function fetchWhenRead(FS, path, { address, size }) {
  FS.mkdirTree(path.replace(/\/[^/]+$/, ""));
  FS.writeFile(path, "");
  const { node } = FS.lookupPath(path);
  const usual = node.stream_ops;
  const open = () => {
    if (lacksFont) return;
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer", timeout: 6 * PATIENCE_MS });
    try {
      request.open("GET", inSite(address), false);
      request.send();
    } catch {
      // A failed request keeps status 0.
    }
    const isRight = request.status === 200 && request.response.byteLength === size;
    lacksFont ||= !isRight;
    if (!isRight) return;
    node.stream_ops = usual;
    FS.writeFile(path, new Uint8Array(request.response));
  };
  node.stream_ops = { ...usual, open };
}
