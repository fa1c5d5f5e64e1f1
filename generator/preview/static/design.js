// The design screen: its tools, and the connection that keeps the gallery up to date.
import { Editor } from "./editor.js";
import { Gallery } from "./gallery.js";
import { byId, counted, problemNote, remember, remembered, settingField, settingValues, setValue, valueOf } from "./parts.js";

const RETRY_MS = 700;
const TOOLS = ["search", "show-backs", "show-cut", "show-safe", "design-students", "design-ink"];
let kits, gallery, editor, watching;

const kitIndex = () => byId("design-kit").value;
const faceAddress = (size, look) => `api/kits/${kitIndex()}/faces/${size}/${look}.png`;

function address(path) {
  const kit = kits[kitIndex()];
  const isChanged = ([name, value]) => value !== String(kit.settings.find((each) => each.name === name).value);
  const set = Object.fromEntries(Object.entries(settingValues(kit, "design-setting")).filter(isChanged));
  const choices = { students: kit.class ? byId("design-students").value.trim() : "", ink: byId("design-ink").value, set };
  return `api/kits/${kitIndex()}/${path}?choices=${encodeURIComponent(JSON.stringify(choices))}`;
}

export function showDesign(known, refreshGames) {
  if (kits) return;
  kits = known;
  gallery = new Gallery(faceAddress, (part, key) => editor.open(part, key));
  editor = new Editor(gallery, address, faceAddress, async (index) => {
    kits.splice(0, kits.length, ...(await (await fetch("api/kits")).json()));
    refreshGames();
    listKits(index);
    await chooseKit();
  });
  const saved = remembered("design") ?? { kit: byId("form").elements.kit.value, values: {} };
  listKits(saved.kit < kits.length ? saved.kit : 0);
  byId("design-kit").onchange = () => chooseKit();
  byId("design-choices").onchange = watch;
  byId("design-view").addEventListener("input", useTools);
  byId("status").onclick = showFirstProblem;
  byId("open-file").onchange = ({ target }) => {
    editor.openFile(target.value);
    target.value = "";
  };
  chooseKit(saved.values);
}

function listKits(chosen) {
  const isCopy = (kit, index) => kits.findIndex((other) => other.title === kit.title) < index;
  byId("design-kit").replaceChildren(...kits.map((kit, index) => new Option(kit.title + (isCopy(kit, index) ? " (your copy)" : ""), index)));
  byId("design-kit").value = chosen;
}

function chooseKit(values = {}) {
  const kit = kits[kitIndex()];
  byId("design-settings").replaceChildren(...kit.settings.map((setting) => settingField(setting, "design-setting")));
  byId("design-students").closest(".field").hidden = !kit.class;
  for (const [id, value] of Object.entries(values)) if (byId(id)) setValue(byId(id), value);
  gallery.clear();
  useTools();
  watch();
}

function useTools() {
  const controls = [...TOOLS.map(byId), ...byId("design-settings").querySelectorAll("input, select")];
  remember("design", { kit: kitIndex(), values: Object.fromEntries(controls.map((each) => [each.id, valueOf(each)])) });
  for (const line of ["cut", "safe"]) byId("design-view").classList.toggle(line, byId(`show-${line}`).checked);
  gallery.look(byId("search").value, byId("show-backs").checked);
}

function showFirstProblem() {
  const first = ["error", "warning"].map((kind) => byId("design-pieces").querySelector(`.problem.${kind}`)).find(Boolean);
  const target = first ?? byId("gallery").querySelector(".changed");
  if (target?.closest("[hidden]")) {
    byId("search").value = "";
    useTools();
  }
  target?.scrollIntoView({ block: "center" });
}

function setStatus(words, failed = false) {
  byId("status").textContent = words;
  byId("status").classList.toggle("failed", failed);
}

async function watch() {
  watching?.abort();
  const { signal } = (watching = new AbortController());
  const path = address("gallery");
  setStatus("Drawing…");
  for (let seen = { version: 0, gallery: "" }; !signal.aborted; ) {
    try {
      const response = await fetch(`${path}&after=${seen.version}&gallery=${seen.gallery}`, { signal });
      byId("offline").hidden = true;
      if (!response.ok) return refuse(response.status === 400 ? await response.text() : "This kit is no longer open. Reload the page.");
      const state = await response.json();
      if (state.gallery !== seen.gallery) gallery.restart();
      show((seen = state));
    } catch (fault) {
      if (signal.aborted) return;
      if (!(fault instanceof TypeError)) throw fault;
      byId("offline").hidden = false;
      setStatus("Not connected", true);
      // So that the next answer comes at once, even if nothing has changed.
      seen = { ...seen, version: 0 };
      await new Promise((done) => setTimeout(done, RETRY_MS));
    }
  }
}

function refuse(message) {
  byId("kit-problems").replaceChildren(problemNote({ severity: "error", message }));
  setStatus("1 error", true);
}

function show(state) {
  gallery.show(state);
  byId("kit-problems").replaceChildren(...state.problems.map((problem) => problemNote(problem)));
  const calm = state.busy ? "Drawing…" : state.warnings ? counted(state.warnings, "warning") : "Ready to print";
  setStatus(state.errors ? counted(state.errors, "error") : calm, state.errors > 0);
  if (byId("open-file").dataset.files !== state.files.join()) {
    byId("open-file").dataset.files = state.files.join();
    byId("open-file").replaceChildren(new Option("Edit a file…", ""), ...state.files.map((file) => new Option(file)));
  }
  editor.follow(state);
}
