// The service worker, which keeps the site for use offline, and the change from one version to the next.

const RESUME = "make after reloading";
// In milliseconds: how long the host may take to say whether there is a new version, and to send it.
const ASKING = 4_000, FETCHING = 60_000;
const within = (limit, promise) => Promise.race([promise, new Promise((done) => setTimeout(done, limit))]);
const never = new Promise(() => {});
let isOld = false;

export const wasInterrupted = Boolean(sessionStorage.getItem(RESUME));
sessionStorage.removeItem(RESUME);

const settled = (installing) =>
  new Promise((done) => {
    navigator.serviceWorker.addEventListener("controllerchange", done);
    installing.addEventListener("statechange", () => installing.state === "redundant" && done());
  });

// Ends once the newest version that can be had is in charge. `onNew` is told if that is not this page's.
export async function newest(say, onNew) {
  const workers = navigator.serviceWorker;
  const isFirstVisit = !workers.controller;
  if (!isFirstVisit) workers.addEventListener("controllerchange", () => ((isOld = true), onNew()));
  const registration = await within(ASKING * 3, workers.register("sw.js"));
  if (registration.active) await within(ASKING, registration.update().catch(() => {}));
  const newer = registration.installing ?? registration.waiting;
  // A page that was loading as the worker took over, or that was reloaded with Shift, has none until it asks.
  const isMissed = !newer && !workers.controller && registration.active;
  if (isMissed) registration.active.postMessage("claim");
  const coming = newer ?? ((isMissed || registration.active?.state === "activating") && registration.active);
  if (coming && !isFirstVisit) say("Fetching a new version of this page…");
  if (coming && !isOld) await within(isFirstVisit ? ASKING * 3 : FETCHING, settled(coming));
  if (isFirstVisit) workers.addEventListener("controllerchange", () => ((isOld = true), onNew()));
}

// If the page is out of date, it is loaded again, and this never ends. The form comes back as it was.
export function reloadIfOld(isMaking) {
  if (!isOld) return;
  if (isMaking) sessionStorage.setItem(RESUME, "yes");
  location.reload();
  return never;
}
