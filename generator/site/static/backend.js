// All that the print screen asks of Woolpress, answered by the engine in a worker. Nothing is sent anywhere.
import { byId } from "./parts.js";
import { newest, reloadIfOld, wasInterrupted } from "./versions.js";

const PATIENCE_MS = 20_000;
const NEW_VERSION = "This page has a new version, which your next kit will come from. Download your files first.";

// Requests that have no answer yet, and the addresses of files that have been made, by path.
const waiting = new Map();
const addresses = new Map();
let worker = null;
let lastId = 0;
let status = [""];
let listener = () => {};
let hasMadeKit = false;
let isMaking = false;
let notice = "";
// Why the worker stopped. Only the visitor starts it again, so that they have time to read that.
let fault = "";

const say = (words, retry) => listener(...(status = [words || notice, retry]));

function onNewVersion() {
  if (hasMadeKit) say((notice = NEW_VERSION));
  else reloadIfOld(isMaking);
}

const begun = newest(say, onNewVersion).catch(() => {});
const site = await catalogue();
const region = new Intl.Locale(navigator.language || "en-GB").maximize().region;
const usualPaper = site.letter_countries.includes(region) ? "Letter" : "A4";

async function catalogue() {
  for (;;) {
    try {
      return await (await fetch("site.json", { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) })).json();
    } catch {
      byId("trouble").hidden = false;
      await new Promise((done) => (byId("trouble").lastElementChild.onclick = done));
      byId("trouble").hidden = true;
    }
  }
}

function start() {
  if (worker) return;
  fault = "";
  say("Getting ready. You can fill in the form meanwhile.");
  worker = new Worker("static/worker.js", { type: "module" });
  worker.onerror = () => stop("Woolpress could not start in this browser. Try a newer one, or take a ready-made PDF.");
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

// A worker that is ended while it loads reports an error, which must not be taken for the next one's.
function endWorker() {
  if (worker) Object.assign(worker, { onmessage: null, onerror: (event) => event.preventDefault() }).terminate();
  worker = null;
}

function stop(message) {
  endWorker();
  say((fault = message), start);
  for (const request of waiting.values()) request.reject({ message });
  waiting.clear();
}

if (site.kits.length) {
  if (!status[0]) say("Getting ready. You can fill in the form meanwhile.");
  begun.then(start);
}

function send(path, body, onProgress) {
  return new Promise((resolve, reject) => {
    if (fault) return reject({ message: fault });
    const message = { id: ++lastId, path, body: body && JSON.stringify(body) };
    waiting.set(message.id, { ...message, resolve, reject, onProgress });
    worker?.postMessage(message);
  });
}

// Whether the counts that came with the site hold for these answers. They are for A4, which takes as many cards as Letter.
function isUsual(index, { settings, words, word_file, pictures, students, names, roster, paper, ink, backs, large_print }) {
  const isSet = site.kits[index].settings.some(({ name, value }) => settings[name] !== String(value));
  return !(isSet || words?.trim() || word_file || pictures?.length || students || names?.trim() || roster || large_print) && ["A4", "Letter"].includes(paper) && ink === "color" && backs === "duplex";
}

export const backend = {
  canCancel: true,
  wasInterrupted,

  whileLoading(told) {
    listener = told;
    if (status[0]) told(...status);
  },

  // Told as soon as a kit is asked for, which must come from the newest version.
  async beforeMaking() {
    isMaking = true;
    await begun;
    await reloadIfOld(isMaking);
    start();
    [hasMadeKit, isMaking] = [isMaking || hasMadeKit, false];
  },

  async ask(path, body, onProgress) {
    if (path === "kits") return site.kits.map((kit) => ({ ...kit, paper: kit.paper ?? usualPaper }));
    if (path.endsWith("/release")) forget(path.replace(/release$/, ""));
    return JSON.parse(new TextDecoder().decode((await send(path, body, onProgress)).body));
  },

  samples: async (index, answers) => (isUsual(index, answers) ? (await fetch(`covers/${index}.json`)).json() : backend.ask(`kits/${index}/samples`, answers)),

  async file(path) {
    const cover = path.match(/^kits\/(\d+)\/cover.png$/);
    if (cover) return { address: `covers/${cover[1]}.png`, name: "" };
    if (!addresses.has(path)) {
      const { body, type, name } = await send(path);
      addresses.set(path, { address: URL.createObjectURL(new Blob([body], { type })), name });
    }
    return addresses.get(path);
  },

  // Python cannot be interrupted from here, so a new worker takes over from one that is building.
  cancel() {
    isMaking = false;
    const builds = [...waiting].filter(([, request]) => request.onProgress);
    for (const [id, request] of builds) if (waiting.delete(id)) request.reject({ isCancelled: true });
    if (!builds.length || !worker) return;
    endWorker();
    start();
  },
};

function forget(prefix) {
  for (const [path, { address }] of addresses) {
    if (path.startsWith(prefix) && addresses.delete(path)) URL.revokeObjectURL(address);
  }
}
