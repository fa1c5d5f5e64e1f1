// The print screen: reading the lists as they are given, and making the kit.
import { backend } from "./backend.js";
import { byId, counted, element, oneAtATime, problemNote, unanswered } from "./parts.js";
import { PrintForm } from "./print-form.js";
import { planOf } from "./print-plan.js";

const STAMP_MS = 1000;
const NEWS = ["same-name", "surname", "rule"];
let form;
// The kit on show: what was asked for, and the answer.
let made = null;
let isMaking = false;
let isCancelled = false;
let onCancel = () => {};
// The request whose problems are on show.
let tried = "";
const emptyPlan = [...byId("plan").childNodes];

export function setUpPrinting(kits) {
  form = new PrintForm(kits, changed, () => isMaking);
  byId("form").onsubmit = (event) => {
    event.preventDefault();
    if (!isMaking) makeKit();
  };
  byId("cancel").onclick = () => {
    isCancelled = true;
    onCancel();
    backend.cancel();
  };
  backend.whileLoading((words, retry) => {
    byId("loading").textContent = words;
    Object.assign(byId("retry"), { hidden: !retry, onclick: retry });
    // Whatever could not be read before can be now.
    if (!words) changed();
  });
  addEventListener("pagehide", release);
  changed();
  if (backend.wasInterrupted) makeKit();
  // On a site no kit ever changes.
  if (!backend.canCancel) setInterval(lookForSaves, STAMP_MS);
  return (index) => {
    form.choose(index);
    changed();
  };
}

async function lookForSaves() {
  const own = made;
  if (!own || own.isOld || document.hidden || byId("print-view").hidden) return;
  const { stamp } = own.result;
  own.isOld = (await backend.ask(own.request.path.replace(/print$/, "stamp")).catch(() => stamp)) !== stamp;
  showState();
}

const request = () => ({ path: `kits/${form.index}/print`, body: form.answers() });

function changed() {
  byId("students").disabled = form.names.isGiven;
  showState();
  readLists();
  form.ticks.follow();
}

function showState() {
  const now = JSON.stringify(request());
  const isStale = Boolean(made) && (Boolean(made.isOld) || JSON.stringify(made.request) !== now);
  byId("stale").hidden = !isStale;
  byId("result").classList.toggle("stale", isStale);
  // What the last try found may have been mended, so only the lists' own problems stay.
  if (tried && tried !== now && !isMaking) {
    tried = "";
    form.showProblems(listProblems);
    if (!made) byId("plan").replaceChildren(...emptyPlan);
  }
}

let lastRead = "";
let listProblems = [];
const readLists = oneAtATime(async () => {
  const { names, roster, names_choices, one_class, deck, words, word_file, words_choices } = form.answers();
  const lists = { names, roster, names_choices, one_class, deck, words, word_file, words_choices };
  const asked = JSON.stringify([form.index, lists]);
  if (asked !== lastRead) {
    const isEmpty = !form.names.isGiven && !form.words.isGiven;
    const read = isEmpty ? {} : await backend.ask(`kits/${form.index}/read`, lists).catch(() => null);
    lastRead = read ? asked : "";
    listProblems = read?.problems ?? [];
    // A column that was given a role has since gone from the list.
    if (listProblems.some((problem) => problem.field === "columns")) return [form.names, form.words].forEach((list) => list.settle({ columns: {} }));
    for (const id of ["names", "words"]) form[id].show(read?.[id]);
    const hasClasses = read?.names?.rows.some((row) => row.class) || listProblems.some((problem) => problem.code === "class-size" && problem.line);
    byId("one-class-field").hidden = !(hasClasses || one_class);
    if (!isMaking) form.showProblems(listProblems);
  }
  form.changes.show(form.names.reading, form.kit, form.deal);
  showState();
});

function release() {
  if (made?.result.token) backend.ask(`printed/${made.result.token}/release`, {}).catch(() => {});
}

async function whileBusy(work) {
  isCancelled = false;
  const say = (words) => (byId("make").textContent = byId("progress").textContent = words);
  const setBusy = (busy) => {
    isMaking = byId("make").disabled = byId("result").ariaBusy = busy;
    byId("cancel").hidden = !(busy && backend.canCancel);
  };
  setBusy(true);
  say("Checking and making every page…");
  try {
    return await work((pages) => isMaking && pages > 0 && say(`Making your kit: ${counted(pages, "page")} so far…`));
  } finally {
    setBusy(false);
    byId("make").textContent = "Make my kit";
    byId("progress").textContent = isCancelled ? "Cancelled. Nothing new was made." : "";
    form.ticks.follow();
  }
}

// What the plan may ask of the kit on show.
const held = {
  // Its address, or nothing if Woolpress has let it go.
  async find() {
    // The whole kit, once made, takes the place of this one.
    await completing?.catch(() => {});
    const path = `printed/${made.result.token}`;
    return (await backend.ask(`${path}/held`).catch(() => false)) && path;
  },

  // Its address, once it has been made again if need be.
  async address() {
    return (await held.find()) || `printed/${(await held.completed()).token}`;
  },

  // The kit with all its files. Those that are not required are made only now.
  async completed() {
    if (!made.result.unmade.length && (await held.find())) return made.result;
    if (isMaking && !completing) throw { isCancelled: true };
    return (completing ??= complete(made).finally(() => (completing = null)));
  },
};
let completing = null;

byId("plan").addEventListener("downloaded", () => {
  form.changes.downloaded();
  form.changes.show(form.names.reading, form.kit, form.deal);
  form.save();
});

async function complete(own) {
  const result = await whileBusy((onProgress) => backend.ask(own.request.path, { ...own.request.body, rest_of: own.result.token }, onProgress));
  if (!result.jobs.length) throw { problems: result.problems.filter((problem) => problem.severity === "error") };
  release();
  showPlan((own.result = result), own.request);
  return result;
}

function showPlan(result, asked) {
  // The table above a list already shows its notices and asks its questions.
  const isNews = (problem) => problem.severity !== "notice" || !problem.line || NEWS.includes(problem.code);
  const problems = result.problems.filter(isNews);
  const hasQuestion = (problem) => form[problem.field]?.reading?.questions.some((question) => question.line === problem.line);
  // Of the questions that stopped the build, one is enough to point at.
  const first = !made && problems.find((problem) => problem.severity === "error" && hasQuestion(problem));
  const isAsked = (problem) => problem !== first && hasQuestion(problem);
  const others = form.showProblems(problems.filter((problem) => !isAsked(problem))).map((problem) => problemNote(problem));
  const remarks = problems.filter((problem) => problem.field && ((made && problem.severity !== "notice") || problem.code === "left-out")).map((problem) => problemNote(problem, problem.line && `Line ${problem.line} of your list`));
  const nothing = element("p", { className: "empty" }, "Nothing to print yet.", problems.some((problem) => problem.field) && " Mend what is marked, and try again.");
  byId("plan").replaceChildren(...(made ? planOf(result, asked.body, [...others, ...remarks], held) : [...others, ...remarks, nothing]));
}

async function makeKit() {
  let asked, result, who, deal;
  try {
    result = await whileBusy(async (onProgress) => {
      // A list that has only just been given must be read first, to know whether the class has changed.
      await Promise.all([form.names.choosing, form.words.choosing, form.pictures.choosing]);
      await Promise.race([backend.beforeMaking().then(readLists), new Promise((done) => (onCancel = done))]);
      [asked, who, deal] = [request(), form.changes.who, form.deal];
      if (asked.body.is_unticked) throw { field: "ticks", message: "Tick at least one game or sheet." };
      if (isCancelled) throw { isCancelled };
      return backend.ask(asked.path, asked.body, onProgress);
    });
  } catch (fault) {
    if (fault.isCancelled) return;
    result = { jobs: [], problems: [{ severity: "error", field: fault.field, message: unanswered(fault) }] };
  }
  release();
  made = result.jobs.length ? { request: asked, result } : null;
  tried = JSON.stringify(asked);
  if (made) form.changes.made(result.deal, asked.body.changes, deal, who);
  form.save();
  showPlan(result, asked);
  changed();
  const invalid = byId("form").querySelector("[aria-invalid]");
  (invalid ?? byId("result")).focus();
  // Focus alone leaves a long result where it is, with its buttons out of sight above.
  (invalid ? byId(invalid.getAttribute("aria-describedby")) : byId("result")).scrollIntoView({ block: invalid ? "nearest" : "start" });
}
