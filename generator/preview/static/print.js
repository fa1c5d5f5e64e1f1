// The print screen: reading the lists as they are given, and making the kit.
import { backend } from "./backend.js";
import { byId, counted, element, oneAtATime, problemNote } from "./parts.js";
import { PrintForm } from "./print-form.js";
import { planOf } from "./print-plan.js";

let form;
// The kit on show: what was asked for, and the answer.
let made = null;
let isMaking = false;

export function setUpPrinting(kits) {
  form = new PrintForm(kits, changed);
  byId("form").onsubmit = (event) => {
    event.preventDefault();
    if (!isMaking) makeKit();
  };
  byId("cancel").onclick = () => backend.cancel();
  backend.whileLoading((words) => (byId("loading").textContent = words));
  addEventListener("pagehide", release);
  changed();
  return () => form.showGames();
}

const request = () => ({ path: `kits/${form.index}/print`, body: form.answers() });

function changed() {
  byId("students").disabled = form.names.isGiven;
  const isStale = Boolean(made) && JSON.stringify(made.request) !== JSON.stringify(request());
  byId("stale").hidden = !isStale;
  byId("result").classList.toggle("stale", isStale);
  readLists();
}

let lastRead = "";
const readLists = oneAtATime(async () => {
  const { names, roster, names_corrections, one_class, deck, words, word_file, words_corrections } = form.answers();
  const lists = { names, roster, names_corrections, one_class, deck, words, word_file, words_corrections };
  const asked = JSON.stringify([form.index, lists, form.names.fault, form.words.fault]);
  if (asked === lastRead) return;
  lastRead = asked;
  const isEmpty = !form.names.isGiven && !form.words.isGiven;
  const read = isEmpty ? {} : await backend.ask(`kits/${form.index}/read`, lists).catch(() => ({}));
  const problems = read.problems ?? [];
  for (const id of ["names", "words"]) form[id].show(read[id] ?? [], problems.filter((problem) => problem.field === id));
  byId("one-class-field").hidden = !(read.classes > 1 || one_class || problems.some((problem) => problem.code === "class-size" && problem.line));
  if (!isMaking) form.showProblems(problems);
});

function release() {
  if (made?.result.token) backend.ask(`printed/${made.result.token}/release`, {}).catch(() => {});
}

async function build({ path, body }) {
  if (body.is_unticked) throw { field: "ticks", message: "Tick at least one game." };
  const say = (words) => (byId("make").textContent = byId("progress").textContent = words);
  const setBusy = (busy) => {
    isMaking = byId("make").disabled = byId("result").ariaBusy = busy;
    byId("cancel").hidden = !(busy && backend.canCancel);
  };
  setBusy(true);
  say("Checking and making every page…");
  try {
    return await backend.ask(path, body, (pages) => isMaking && pages > 0 && say(`Making your kit: ${counted(pages, "page")} so far…`));
  } finally {
    setBusy(false);
    byId("make").textContent = "Make my kit";
    byId("progress").textContent = "";
  }
}

// The address of the kit on show, which is made again if Woolpress has let it go.
let remaking = null;
async function heldKit() {
  const own = made;
  const isHeld = await backend.ask(`printed/${own.result.token}/held`).catch(() => false);
  if (!isHeld) own.result.token = (await (remaking ??= build(own.request).finally(() => (remaking = null)))).token;
  return `printed/${own.result.token}`;
}

async function makeKit() {
  const asked = request();
  let result;
  try {
    result = await build(asked);
  } catch (fault) {
    if (fault.isCancelled) return;
    const message = fault instanceof Error ? "Woolpress did not answer. Is it still running?" : fault.message;
    result = { jobs: [], problems: [{ severity: "error", field: fault.field, message }] };
  }
  release();
  made = result.jobs.length ? { request: asked, result } : null;
  const others = form.showProblems(result.problems).map((problem) => problemNote(problem));
  const remarks = result.problems.filter((problem) => made && problem.field).map((problem) => problemNote(problem, ""));
  const nothing = element("p", { className: "empty" }, "Nothing to print yet. Mend what is marked, and try again.");
  byId("plan").replaceChildren(...(made ? planOf(result, asked.body, [...others, ...remarks], heldKit) : [...others, nothing]));
  changed();
  const invalid = byId("form").querySelector("[aria-invalid]");
  (invalid ?? byId("result")).focus();
  // Focus alone leaves a long result where it is, with its buttons out of sight above.
  (invalid ? byId(invalid.getAttribute("aria-describedby")) : byId("result")).scrollIntoView({ block: invalid ? "nearest" : "start" });
}
