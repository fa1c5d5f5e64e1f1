// A list that is pasted or chosen as a file, never both, and shown at once as it will print.
import { byId, counted, element } from "./parts.js";

const LARGEST_UPLOAD = 5_000_000;
const MOST_SHOWN = 400;
const uncorrected = () => ({ struck: [], swapped: false, header: null });

export class ListField {
  // `noun` is what the list holds, such as "name".
  constructor(id, noun, onChange) {
    Object.assign(this, { noun, onChange, text: byId(id), chooser: byId(`${id}-file`), view: byId(`${id}-read`) });
    this.restore(null);
    this.text.addEventListener("input", () => this.use(null));
    this.chooser.onchange = () => this.choose(this.chooser.files[0]);
  }

  get isGiven() {
    return Boolean(this.file || this.text.value.trim());
  }

  saved() {
    return { text: this.text.value, file: this.file, corrections: this.corrections };
  }

  restore(saved) {
    this.text.value = saved?.text ?? "";
    Object.assign(this, { file: saved?.file ?? null, corrections: saved?.corrections ?? uncorrected(), fault: "" });
    this.show([], []);
  }

  use(file, fault = "") {
    // A struck row stays struck while its line says the same.
    const lines = this.text.value.split("\n");
    const struck = file || this.file ? [] : this.corrections.struck.filter((n) => lines[n - 1] === this.lines?.[n - 1]);
    this.corrections = file || this.file || !lines.join("") ? uncorrected() : { ...this.corrections, struck };
    Object.assign(this, { file, fault, lines });
    if (file) this.text.value = "";
    this.chooser.value = "";
    this.onChange();
  }

  async choose(chosen) {
    if (!chosen) return;
    if (chosen.size > LARGEST_UPLOAD) return this.use(null, `That file is larger than ${LARGEST_UPLOAD / 1e6} MB.`);
    const reader = new FileReader();
    await new Promise((done) => {
      reader.onloadend = done;
      reader.readAsDataURL(chosen);
    });
    if (reader.error) return this.use(null, "That file cannot be read. Choose it again.");
    this.use({ name: chosen.name, data: reader.result.split(",")[1] ?? "" });
  }

  correct(changes) {
    this.lines = this.text.value.split("\n");
    this.corrections = { ...this.corrections, ...changes };
    this.onChange();
  }

  show(rows, problems) {
    const { struck, swapped, header } = this.corrections;
    const kept = rows.filter((row) => !struck.includes(row.line));
    const twins = kept.filter((row) => row.twin && kept.some((other) => other !== row && other.twin === row.twin));
    const twinNames = [...new Set(twins.map((row) => row.cells[0]))];
    const button = (text, onclick, more) => element("button", { type: "button", className: "small", onclick, ...more }, text);
    const hasHeading = header === "none" || (rows[0]?.line > 1 && problems.some((problem) => problem.line === 1));
    const focused = [...this.view.querySelectorAll("button")].indexOf(document.activeElement);
    const scrolled = this.view.querySelector("ol")?.scrollTop ?? 0;
    const parts = [
      this.fault && element("div", { className: "problem error" }, this.fault),
      this.file && element("p", { className: "chosen" }, element("b", {}, this.file.name), button("Remove", () => this.use(null), { ariaLabel: `Remove ${this.file.name}` })),
      rows.length > 0 &&
        element(
          "p",
          { className: "tally" },
          element("b", { role: "status" }, counted(kept.length, this.noun)),
          (this.noun === "name" || rows[0].cells.length > 1) && button("Swap columns", () => this.correct({ swapped: !swapped }), { ariaPressed: swapped }),
          hasHeading && button("Keep the first row", () => this.correct({ header: header ? null : "none" }), { ariaPressed: Boolean(header) }),
        ),
      rows.length > 0 && element("ol", {}, ...rows.slice(0, MOST_SHOWN).map((row) => this.row(row, twins.includes(row), button))),
      twinNames.length > 0 &&
        element("div", { className: "twins" }, `${twinNames.join(", ")}: the same ${this.noun} is here twice.`, this.noun === "name" && " If these are two students, add an initial to tell them apart."),
    ];
    this.view.replaceChildren(...parts.filter(Boolean));
    this.view.querySelector("ol")?.scrollTo(0, scrolled);
    this.view.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
  }

  row(row, isTwin, button) {
    const { struck } = this.corrections;
    const isStruck = struck.includes(row.line);
    const toggle = () => this.correct({ struck: isStruck ? struck.filter((line) => line !== row.line) : [...struck, row.line] });
    const action = isStruck ? "Put back" : "Strike out";
    return element(
      "li",
      { className: isStruck ? "struck" : isTwin ? "twin" : "" },
      ...row.cells.map((cell) => element("span", { dir: "auto" }, cell)),
      button(action, toggle, { ariaLabel: `${action} ${row.cells[0]}` }),
    );
  }
}
