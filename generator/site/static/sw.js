// Keeps the site for use offline. SITE, above, is written when the site is made.

// One host may have several sites, and they share its caches.
const OURS = `woolpress ${registration.scope} `;
const CURRENT = OURS + SITE.version;
// Files that are named after their content outlast a version.
const LASTING = `${OURS}lasting`;
const inSite = (name) => new URL(name.split("/").map(encodeURIComponent).join("/"), registration.scope).href;
const nameOf = (address) => decodeURIComponent(address.slice(registration.scope.length));
const cacheFor = (name) => caches.open(name.startsWith("lasting/") ? LASTING : CURRENT);
const PATIENCE_MS = 20_000;

// A download that has stalled gives no error of its own.
async function afresh(name) {
  const giveUp = new AbortController();
  let watchdog = 0;
  const expectMore = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  };
  expectMore();
  const response = await fetch(inSite(name), { cache: "reload", signal: giveUp.signal });
  const watched = new TransformStream({ transform: (chunk, next) => (expectMore(), next.enqueue(chunk)), flush: () => clearTimeout(watchdog) });
  return new Response(response.body?.pipeThrough(watched), response);
}

// A school's filter may answer with a page of its own, and call that a success.
async function isRight(name, response) {
  if (response.status !== 200) return false;
  // Some hosts add to a page as they send it.
  if (name === "index.html") return (await response.clone().text()).includes("static/main.js");
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  return [...digest.slice(0, 8)].map((byte) => byte.toString(16).padStart(2, "0")).join("") === SITE.digests[name];
}

async function keep(name, response) {
  if (!(await isRight(name, response))) throw new Error(`${name} is not the file that was published`);
  await (await cacheFor(name)).put(inSite(name), response);
}

async function dropWrongFiles(isWrong) {
  const cache = await caches.open(LASTING);
  for (const request of await cache.keys()) {
    if (await isWrong(nameOf(request.url), await cache.match(request))) await cache.delete(request);
  }
}

async function install() {
  await dropWrongFiles(async (name, response) => name in SITE.digests && !(await isRight(name, response)));
  // A version that works offline must not give way to one that does not yet.
  const names = [...SITE.shell, ...(registration.active ? SITE.engine : [])];
  await Promise.all(names.map(async (name) => (await (await cacheFor(name)).match(inSite(name))) || keep(name, await afresh(name))));
  await skipWaiting();
}

async function activate() {
  const names = await caches.keys();
  await Promise.all(names.filter((name) => name.startsWith(OURS) && ![CURRENT, LASTING].includes(name)).map((name) => caches.delete(name)));
  await dropWrongFiles((name) => !(name in SITE.digests));
  await clients.claim();
}

async function answer(event, name) {
  let response = await (await cacheFor(name)).match(inSite(name));
  if (!response) {
    response = await afresh(name);
    // The page shows the engine arriving, and checks it too. Any other file is checked before it is passed on.
    if (!name.endsWith(".packed") && !(await isRight(name, response))) return new Response("", { status: 502 });
    event.waitUntil(keep(name, response.clone()).catch(() => {}));
  }
  // A worker takes its policy from a header, which a plain file server does not send.
  const headers = new Headers(response.headers);
  if (event.request.destination === "worker") headers.set("Content-Security-Policy", SITE.policy);
  return new Response(response.body, { status: response.status, headers });
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  // Other pages may lie under the same path.
  const isOurs = address.startsWith(registration.scope) && Object.hasOwn(SITE.digests, nameOf(address));
  if (isOurs && event.request.method === "GET") event.respondWith(answer(event, nameOf(address)));
});
