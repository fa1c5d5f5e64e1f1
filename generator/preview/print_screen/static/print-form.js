// The print form: built from each kit's own settings, and remembered for this tab.
import { backend } from "./backend.js";
import { ClassChanges } from "./class-changes.js";
import { ListField } from "./list-field.js";
import { ListPictures } from "./list-pictures.js";
import { byId, element, problemNote, remember, remembered, settingField, settingValues, setValue, titleOf, unanswered, valueOf } from "./parts.js";
import { Ticks } from "./ticks.js";

const form = byId("form");
const COMMON = ["students", "seed", "paper", "ink", "backs", "flip", "large_print", "booklet", "one_class"];
const ownControls = () => [...form.querySelectorAll("[id^=setting-], [id^=tick-], #deck")];

export class PrintForm {
  constructor(kits, onChange, isMaking) {
    const changed = () => {
      this.save();
      onChange();
    };
    this.kits = kits;
    this.memory = remembered("form") ?? { kit: 0, common: { paper: kits[0].paper }, own: {} };
    this.changes = new ClassChanges(this.memory.changes, changed);
    this.names = new ListField("names", "name", { onChange: changed, onReplace: () => this.changes.forget(), tryFile: (roster) => this.faultIn("names", { roster }) });
    this.words = new ListField("words", "entry", { onChange: changed, tryFile: (word_file) => this.faultIn("words", { word_file, deck: byId("deck").value }) });
    this.pictures = new ListPictures(changed);
    this.ticks = new Ticks(() => !isMaking() && [this.index, { ...this.answers(), only: [], is_unticked: false, changes: null }]);
    const known = kits.findIndex((kit) => kit.id && kit.id === this.memory.id);
    this.index = known >= 0 ? known : this.memory.kit < kits.length ? this.memory.kit : 0;
    if (![...byId("paper").options].some((option) => option.value === kits[0].paper)) byId("paper").append(new Option(kits[0].paper));
    for (const [id, value] of Object.entries(this.memory.common)) setValue(byId(id), value);
    this.names.restore(this.memory.names);
    this.showGames();
    this.showKit();
    form.addEventListener("input", ({ target }) => {
      if (target.name === "kit") {
        this.index = Number(target.value);
        this.showKit();
      }
      // The list fields and the class-changes field report their own changes.
      if (!target.closest(".read, #changes-field") && target.type !== "file" && target.tagName !== "TEXTAREA") changed();
    });
  }

  get kit() {
    return this.kits[this.index];
  }

  // The same names give the same deal while this stays the same.
  get deal() {
    return JSON.stringify([this.index, byId("seed").value.trim(), byId("one_class").checked]);
  }

  // Why a file that has been chosen gives no list at all, if it does not.
  async faultIn(field, list) {
    const read = await backend.ask(`kits/${this.index}/read`, list).catch((fault) => ({ problems: [{ severity: "error", message: unanswered(fault) }] }));
    if (read[field]?.rows.length) return null;
    return read.problems.find((problem) => problem.severity === "error" && problem.code !== "class-size") ?? { message: "It holds no list." };
  }

  showGames() {
    byId("games").replaceChildren(...this.kits.map((kit, index) => gameChoice(kit, index, index === this.index)));
  }

  choose(index) {
    this.index = index;
    this.showGames();
    this.showKit();
    this.save();
  }

  showKit() {
    const { kit } = this;
    this.memory.id = kit.id;
    const main = kit.decks.find((deck) => deck.is_main);
    byId("class-step").hidden = byId("class-step").disabled = !kit.class;
    byId("class-range").textContent = kit.class ? `${kit.class.min} to ${kit.class.max} students` : "";
    const fields = (isTitle) => kit.settings.filter((each) => each.is_title === isTitle).map((each) => settingField(each, "setting"));
    byId("title-setting").replaceChildren(...fields(true));
    byId("settings").replaceChildren(...fields(false));
    this.ticks.show(kit.ticks);
    byId("ticks-field").hidden = !kit.ticks.length;
    byId("pictures-field").hidden = !main?.takes_pictures;
    byId("deck").replaceChildren(...kit.decks.map((deck) => new Option(`For the ${deck.title.toLowerCase()}`, deck.name)));
    byId("deck").hidden = Boolean(main) && kit.decks.length === 1;
    // A kit that is made from a list asks for it first.
    byId(main ? "list-place" : "options-step").append(byId("words-field"));
    byId("words-help").hidden = !main;
    byId("words-field").hidden = !kit.decks.length;
    byId("list-step").hidden = !main && !kit.ticks.length && !fields(true).length;
    byId("options-step").hidden = (main || !kit.decks.length) && !fields(false).length;
    const own = this.memory.own[this.index];
    for (const control of ownControls()) if (own && control.id in own.values) setValue(control, own.values[control.id]);
    this.words.restore(own?.words);
  }

  save() {
    const values = (controls) => Object.fromEntries(controls.map((control) => [control.id, valueOf(control)]));
    this.memory.own[this.index] = { values: values(ownControls()), words: this.words.saved() };
    Object.assign(this.memory, { kit: this.index, common: values(COMMON.map(byId)), names: this.names.saved(), changes: this.changes.state });
    remember("form", this.memory);
  }

  answers() {
    const { kit, names, words } = this;
    const only = this.ticks.chosen;
    const given = Object.fromEntries(COMMON.map((id) => [id, valueOf(byId(id))]));
    return {
      ...given,
      settings: settingValues(kit, "setting"),
      only,
      is_unticked: kit.ticks.length > 0 && !only.length,
      students: kit.class ? given.students : "",
      ...(kit.class && { names: names.text.value, roster: names.file, names_choices: names.choices, changes: this.changes.answers() }),
      ...(kit.decks.length && { deck: byId("deck").value, words: words.text.value, word_file: words.file, words_choices: words.choices }),
      ...(!byId("pictures-field").hidden && { pictures: this.pictures.files }),
    };
  }

  // Shows each problem beside its field, and returns the problems that have no field.
  showProblems(problems) {
    for (const note of form.querySelectorAll(".field > .problem")) note.remove();
    for (const control of form.querySelectorAll("[aria-describedby]")) {
      control.ariaInvalid = null;
      control.removeAttribute("aria-describedby");
    }
    return problems.filter((problem, index) => {
      const control = problem.field && byId(problem.field);
      if (!control || control.closest("[hidden]")) return true;
      const note = Object.assign(problemNote(problem, problem.line && `Line ${problem.line}`), { id: `problem-${index}` });
      control.closest(".field").append(note);
      control.setAttribute("aria-describedby", note.id);
      if (problem.severity === "error") control.ariaInvalid = "true";
      return false;
    });
  }
}

function gameChoice(kit, index, checked) {
  const cover = element("img", { alt: "", onerror: () => cover.remove() });
  backend.file(`kits/${index}/cover.png`).then(({ address }) => (cover.src = address), cover.onerror);
  const choice = element("input", { type: "radio", name: "kit", value: index, checked });
  const label = element("label", {}, choice, cover, element("b", {}, titleOf(kit)), element("span", { className: "help" }, kit.subtitle));
  return element("div", { className: "game" }, label, kit.ready && element("a", { href: kit.ready, className: "help" }, "Ready-made PDFs"));
}
