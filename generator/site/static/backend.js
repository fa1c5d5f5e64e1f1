// All that the print screen asks of Woolpress, answered by the engine in a worker. Nothing is sent anywhere.

const site = await (await fetch("site.json")).json();
const region = new Intl.Locale(navigator.language || "en-GB").maximize().region;
const usualPaper = site.letter_countries.includes(region) ? "Letter" : "A4";

// Requests that have no answer yet, and the addresses of files that have been made, by path.
const waiting = new Map();
const addresses = new Map();
let worker = null;
let lastId = 0;
let status = "";
let listener = () => {};
let hasMadeKit = false;

const say = (words) => listener((status = words));

function start() {
  worker = new Worker("static/worker.js", { type: "module" });
  worker.onerror = () => stop("Woolpress could not start in this browser. Try a newer one, or take a ready-made PDF from below.");
  worker.onmessage = ({ data }) => {
    const request = waiting.get(data.id);
    if (data.fault) stop(data.fault);
    else if ("loading" in data) say(data.loading);
    else if ("pages" in data) request?.onProgress?.(data.pages);
    else if (waiting.delete(data.id)) data.status === 200 ? request.resolve(data) : request.reject({ status: data.status, message: new TextDecoder().decode(data.body) });
  };
  worker.postMessage({ engine: site.engine });
  for (const [id, { path, body }] of waiting) worker.postMessage({ id, path, body });
}

// Stops the worker. The next request starts a new one.
function stop(message) {
  worker?.terminate();
  worker = null;
  say(message);
  for (const request of waiting.values()) request.reject({ message });
  waiting.clear();
}

// The service worker must be in charge first, so that it keeps the engine for use offline.
async function keptOffline() {
  const workers = navigator.serviceWorker;
  const isFirstVisit = !workers.controller;
  const registration = await workers.register("sw.js");
  if (registration.installing && isFirstVisit) {
    const installing = registration.installing;
    await new Promise((done) => {
      workers.oncontrollerchange = done;
      installing.onstatechange = () => installing.state === "redundant" && done();
    });
  }
  workers.oncontrollerchange = () => (hasMadeKit ? say("This page has a new version. Reload it once you have your files.") : location.reload());
  registration.update().catch(() => {});
}

if (site.kits.length) say("Getting ready. You can fill in the form meanwhile.");
const begun = keptOffline().catch(() => {}).then(() => site.kits.length && start());

function send(path, body, onProgress) {
  return new Promise((resolve, reject) => {
    const message = { id: ++lastId, path, body: body && JSON.stringify(body) };
    waiting.set(message.id, { ...message, resolve, reject, onProgress });
    worker ? worker.postMessage(message) : begun.then(() => worker || start());
  });
}

export const backend = {
  canCancel: true,

  whileLoading(told) {
    (listener = told)(status);
  },

  async ask(path, body, onProgress) {
    if (path === "kits") return site.kits.map((kit) => ({ ...kit, paper: kit.paper ?? usualPaper }));
    hasMadeKit ||= path.endsWith("/print");
    if (path.endsWith("/release")) forget(path.replace(/release$/, ""));
    return JSON.parse(new TextDecoder().decode((await send(path, body, onProgress)).body));
  },

  async file(path) {
    const cover = path.match(/^kits\/(\d+)\/cover.png$/);
    if (cover) return { address: `covers/${cover[1]}.png`, name: "" };
    if (!addresses.has(path)) {
      const { body, type, name } = await send(path);
      addresses.set(path, { address: URL.createObjectURL(new Blob([body], { type })), name });
    }
    return addresses.get(path);
  },

  // Python cannot be interrupted from here, so a new worker takes over.
  cancel() {
    for (const [id, request] of waiting) {
      if (request.onProgress && waiting.delete(id)) request.reject({ isCancelled: true });
    }
    if (!worker) return;
    worker.terminate();
    start();
  },
};

function forget(prefix) {
  for (const [path, { address }] of addresses) {
    if (path.startsWith(prefix) && addresses.delete(path)) URL.revokeObjectURL(address);
  }
}
