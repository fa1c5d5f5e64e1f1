// The design screen: its tools, and the connection that keeps the gallery up to date.
import { Arranger } from "./arranger.js";
import { Editor } from "./editor.js";
import { Gallery } from "./gallery.js";
import { setUpNewDeck } from "./new-deck.js";
import { byId, counted, problemNote, remember, remembered, settingField, settingValues, setValue, titleOf, valueOf } from "./parts.js";
import { setUpReplacing } from "./replace.js";
import { Server } from "./server.js";

const RETRY_MS = 700;
const TOOLS = ["search", "show-backs", "show-cut", "show-safe", "design-students", "design-ink"];
let kits, gallery, server, editor, arranger, watching;

const kitId = () => byId("design-kit").value;
const currentKit = () => kits.find((kit) => kit.id === kitId());
const faceAddress = (size, look) => `api/kits/${kitId()}/faces/${size}/${look}.png`;

function address(path) {
  const kit = currentKit();
  const isChanged = ([name, value]) => value !== String(kit.settings.find((each) => each.name === name).value);
  const set = Object.fromEntries(Object.entries(settingValues(kit, "design-setting")).filter(isChanged));
  const choices = { students: kit.class ? byId("design-students").value.trim() : "", ink: byId("design-ink").value, set };
  return `api/kits/${kitId()}/${path}?choices=${encodeURIComponent(JSON.stringify(choices))}`;
}

export function showDesign(known, chooseGame) {
  if (kits) return editor.resume();
  kits = known;
  gallery = new Gallery(faceAddress, (part, key) => editor.open(part, key), (part) => editor.openTable(part), (part) => arranger.open(part));
  const openNewKit = async (id) => {
    kits.splice(0, kits.length, ...(await (await fetch("api/kits")).json()));
    chooseGame(kits.findIndex((kit) => kit.id === id));
    listKits(id);
    chooseKit();
  };
  server = new Server(kitId, address, openNewKit);
  editor = new Editor(gallery, server, faceAddress, (part, index) => arranger.open(part, index));
  arranger = new Arranger(gallery, server, faceAddress, (file, line) => editor.openFile(file, line, true));
  setUpNewDeck(server, openNewKit, () => arranger.open("cards"));
  byId("print-this").onclick = () => {
    chooseGame(kits.indexOf(currentKit()));
    location.hash = "#print";
  };
  setUpReplacing(server);
  const saved = remembered("design") ?? { kit: kits[byId("form").elements.kit.value].id, values: {} };
  listKits(kits.some((kit) => kit.id === saved.kit) ? saved.kit : kits[0].id);
  byId("design-kit").onchange = () => chooseKit();
  byId("design-choices").onchange = watch;
  for (const id of ["tools", "design-choices"]) byId(id).addEventListener("input", useTools);
  byId("status").onclick = showFirstProblem;
  byId("open-file").onchange = ({ target }) => {
    editor.openFile(target.value);
    target.value = "";
  };
  chooseKit(saved.values);
  editor.resume();
}

function listKits(chosen) {
  byId("design-kit").replaceChildren(...kits.map((kit) => new Option(titleOf(kit), kit.id)));
  byId("design-kit").value = chosen;
}

function chooseKit(values = {}) {
  const kit = currentKit();
  byId("design-settings").replaceChildren(...kit.settings.map((setting) => settingField(setting, "design-setting")));
  byId("design-students").closest(".field").hidden = !kit.class;
  for (const [id, value] of Object.entries(values)) if (byId(id)) setValue(byId(id), value);
  gallery.clear();
  editor.showDrafts();
  useTools();
  watch();
}

function useTools() {
  const controls = [...TOOLS.map(byId), ...byId("design-settings").querySelectorAll("input, select")];
  remember("design", { kit: kitId(), values: Object.fromEntries(controls.map((each) => [each.id, valueOf(each)])) });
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
  byId("replace-status").textContent = failed ? `The kit: ${words}` : "";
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
      byId("offline").hidden = byId("editor-offline").hidden = true;
      if (!response.ok) return refuse(response.status === 400 ? await response.text() : "This kit is no longer open. Reload the page.");
      const state = await response.json();
      if (state.gallery !== seen.gallery) gallery.restart();
      show((seen = state));
    } catch (fault) {
      if (signal.aborted) return;
      if (!(fault instanceof TypeError)) throw fault;
      byId("offline").hidden = byId("editor-offline").hidden = false;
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
  server.follow(state);
  editor.follow(state);
  arranger.follow(state);
}
