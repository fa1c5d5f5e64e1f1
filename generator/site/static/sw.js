// Keeps the site for use offline. SITE, above, is written when the site is made.

// One host may have several sites, and they share its caches.
const OURS = `woolpress ${registration.scope} `;
const CURRENT = OURS + SITE.version;
// Files that are named after their content outlast a version.
const LASTING = `${OURS}lasting`;
const inSite = (name) => new URL(name, registration.scope).href;
const lasting = new Set(SITE.lasting.map(inSite));

async function install() {
  const cache = await caches.open(CURRENT);
  await cache.addAll(SITE.shell.map((name) => new Request(inSite(name), { cache: "reload" })));
  // A version that works offline must not give way to one that does not yet.
  if (registration.active) await Promise.all([...lasting].filter((address) => !address.endsWith(".ttf")).map(kept));
  await skipWaiting();
}

async function kept(address) {
  const cache = await caches.open(LASTING);
  if (!(await cache.match(address))) await cache.add(address);
}

async function activate() {
  const names = await caches.keys();
  await Promise.all(names.filter((name) => name.startsWith(OURS) && ![CURRENT, LASTING].includes(name)).map((name) => caches.delete(name)));
  const cache = await caches.open(LASTING);
  await Promise.all((await cache.keys()).filter(({ url }) => !lasting.has(url)).map((request) => cache.delete(request)));
  await clients.claim();
}

async function answer(event, address) {
  const cache = await caches.open(lasting.has(address) ? LASTING : CURRENT);
  let response = await cache.match(address);
  if (!response) {
    response = await fetch(address, { cache: "no-cache" });
    if (response.status === 200) event.waitUntil(cache.put(address, response.clone()).catch(() => {}));
  }
  // A worker takes its policy from a header, which a plain file server does not send.
  const headers = new Headers(response.headers);
  if (event.request.destination === "worker") headers.set("Content-Security-Policy", SITE.policy);
  return new Response(response.body, { status: response.status, headers });
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const name = address.slice(registration.scope.length);
  // Other pages may lie under the same path.
  const isOurs = address.startsWith(registration.scope) && (lasting.has(address) || SITE.shell.includes(name) || name.startsWith("ready/"));
  if (isOurs && event.request.method === "GET") event.respondWith(answer(event, address));
});
