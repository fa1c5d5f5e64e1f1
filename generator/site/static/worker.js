// The engine under Pyodide. The first message names its files, and each later one is a request.

const ROOT = "/woolpress";
const NO_CONNECTION = "Woolpress could not be loaded. Check the connection, and press “Make my kit” again.";
const NO_FONT = "Your kit needs a font or another file that this page has not fetched yet. Connect to the internet, and try again.";
const BROKEN = "Woolpress stopped before your kit was made. Close other tabs to free memory and try again, or take a ready-made PDF from below.";

const inSite = (address) => new URL(`../${address}`, import.meta.url).href;
let ready = null;
let lacksFont = false;

onmessage = async ({ data }) => {
  if (data.engine) {
    ready = load(data.engine);
    ready.catch((error) => fail(error, NO_CONNECTION));
  } else {
    ready.then((answer) => reply(answer, data), () => {}).catch((error) => fail(error, BROKEN));
  }
};

function fail(error, fault) {
  console.error(error);
  postMessage({ fault });
}

function reply(answer, { id, path, body }) {
  let pages = 0;
  lacksFont = false;
  const result = answer(path, body, () => postMessage({ id, pages: ++pages }));
  const [status, bytes, type, name] = result.toJs();
  result.destroy();
  if (lacksFont) postMessage({ id, status: 503, body: new TextEncoder().encode(NO_FONT) });
  else postMessage({ id, status, body: bytes, type, name }, [bytes.buffer]);
}

async function load({ packed, modules, onDemand, kits }) {
  const files = download(packed);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(inSite(modules[name].address))),
  );
  // Pyodide asks for its own files by name. From here on, this worker fetches nothing but fonts and rules for hyphens.
  self.fetch = async (address) => new Response(await files[String(address).split("/").pop()], { headers: { "Content-Type": "application/wasm" } });
  const pyodide = await loadPyodide({ indexURL: inSite("lasting/"), createPyodideModule });
  for (const name of ["libraries.tar.xz", "woolpress.tar.xz"]) pyodide.unpackArchive(await files[name], "xztar", { extractDir: ROOT });
  for (const [name, file] of Object.entries(onDemand)) fetchWhenRead(pyodide.FS, `${ROOT}/${name}`, file);
  pyodide.pyimport("site").addsitedir(ROOT);
  const answer = pyodide.pyimport("generator.preview.in_browser").answerer(kits);
  postMessage({ loading: "" });
  return answer;
}

// By name, a promise of each file's bytes.
function download(packed) {
  const total = Object.values(packed).reduce((sum, file) => sum + file.size, 0);
  let done = 0;
  const count = (chunk, next) => {
    done += chunk.length;
    const share = `${(done / 1e6).toFixed(1)} of ${(total / 1e6).toFixed(1)} MB loaded`;
    postMessage({ loading: `Getting ready: ${done < total ? share : "nearly there"}. You can fill in the form meanwhile.` });
    next.enqueue(chunk);
  };
  const unpacked = async ({ address }) => {
    const response = await fetch(inSite(address));
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    return new Response(response.body.pipeThrough(new TransformStream({ transform: count })).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  };
  const files = Object.fromEntries(Object.entries(packed).map(([name, file]) => [name, unpacked(file)]));
  // Pyodide would wait for ever for a file that failed.
  Promise.all(Object.values(files)).catch((error) => fail(error, NO_CONNECTION));
  return files;
}

// An empty file, filled when Python first opens it. Python cannot await, so the fetch blocks.
function fetchWhenRead(FS, path, { address }) {
  FS.mkdirTree(path.replace(/\/[^/]+$/, ""));
  FS.writeFile(path, "");
  const { node } = FS.lookupPath(path);
  const usual = node.stream_ops;
  const open = () => {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    try {
      request.open("GET", inSite(address), false);
      request.send();
    } catch {
      // A failed request keeps status 0.
    }
    lacksFont ||= request.status !== 200;
    if (request.status !== 200) return;
    node.stream_ops = usual;
    FS.writeFile(path, new Uint8Array(request.response));
  };
  node.stream_ops = { ...usual, open };
}
