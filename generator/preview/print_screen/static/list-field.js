// A list that is pasted or chosen as a file, with what has been settled about its rows and columns.
import { byId, element, problemNote } from "./parts.js";
import { readingView } from "./reading-view.js";

const LARGEST_UPLOAD = 5_000_000;
const unsettled = () => ({ columns: {}, answers: {} });
const linesOf = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);

export class ListField {
  // `noun` is what the list holds, such as "name". `tryFile` gives the problem that makes a file useless, if any.
  constructor(id, noun, { onChange, onReplace = () => {}, tryFile }) {
    Object.assign(this, { noun, onChange, onReplace, tryFile, text: byId(id), chooser: byId(`${id}-file`), view: byId(`${id}-read`) });
    this.restore(null);
    this.text.addEventListener("input", () => this.typed());
    this.chooser.onchange = () => (this.choosing = this.choose(this.chooser.files[0]));
  }

  get isGiven() {
    return Boolean(this.file || this.text.value.trim());
  }

  saved() {
    const { file, choices, lines, setAside } = this;
    return { text: this.text.value, file, choices, lines, setAside };
  }

  restore(saved) {
    this.text.value = saved?.text ?? "";
    // `setAside` is the pasted list that a file stands in for. It comes back when the file is removed.
    Object.assign(this, { file: null, choices: unsettled(), lines: [], setAside: null, ...saved, text: this.text, refusal: null });
    this.show(null);
  }

  typed() {
    const lines = linesOf(this.text.value);
    const now = new Set(lines);
    const kept = this.lines.filter((line) => now.has(line)).length;
    // An empty box may be a list that was cut, and is about to be pasted back.
    if (this.file || (lines.length && 2 * kept <= this.lines.length)) this.replace({ file: null, setAside: null });
    if (lines.length) this.lines = lines;
    this.refusal = null;
    this.onChange();
  }

  replace(list) {
    Object.assign(this, { choices: unsettled(), refusal: null }, list);
    this.onReplace();
  }

  async choose(chosen) {
    if (!chosen) return;
    const { file, problem } = await uploadOf(chosen);
    const fault = problem ?? (await this.tryFile(file));
    this.chooser.value = "";
    if (fault) {
      const hint = [fault.hint, this.isGiven && "Your list is as it was."].filter(Boolean).join(" ");
      this.refusal = problemNote({ ...fault, severity: "error", hint }, `${chosen.name} cannot be used`);
      return this.show(this.reading);
    }
    const setAside = this.file ? this.setAside : { text: this.text.value, choices: this.choices };
    this.text.value = "";
    this.replace({ file, setAside });
    this.onChange();
  }

  removeFile() {
    this.text.value = this.setAside?.text ?? "";
    this.replace({ file: null, setAside: null, choices: this.setAside?.choices ?? unsettled() });
    this.onChange();
  }

  settle({ columns, answers }) {
    this.choices = { columns: columns ?? this.choices.columns, answers: answers ? { ...this.choices.answers, ...answers } : this.choices.answers };
    this.onChange();
  }

  show(reading) {
    this.reading = reading;
    const button = (text, onclick, more) => element("button", { type: "button", className: "small", onclick, ...more }, text);
    const isSettled = Object.values(this.choices).some((each) => Object.keys(each).length);
    const undo = () => {
      this.choices = unsettled();
      this.onChange();
    };
    const focused = this.view.contains(document.activeElement) && document.activeElement.name;
    const { scrollTop = 0, scrollLeft = 0 } = this.view.querySelector(".rows") ?? {};
    const parts = [
      this.refusal,
      this.file && element("p", { className: "chosen" }, element("b", {}, this.file.name), button("Remove", () => this.removeFile(), { ariaLabel: `Remove ${this.file.name}` })),
      ...(reading ? readingView(reading, this.noun, (choices) => this.settle(choices), isSettled && button("Undo my choices", undo)) : []),
    ];
    this.view.replaceChildren(...parts.filter(Boolean));
    this.view.querySelector(".rows")?.scrollTo(scrollLeft, scrollTop);
    [...this.view.querySelectorAll("[name]")].find((control) => control.name === focused)?.focus({ preventScroll: true });
  }
}

export async function uploadOf(chosen) {
  if (chosen.size > LARGEST_UPLOAD) return { problem: { message: `It is larger than ${LARGEST_UPLOAD / 1e6} MB.` } };
  const reader = new FileReader();
  await new Promise((done) => {
    reader.onloadend = done;
    reader.readAsDataURL(chosen);
  });
  if (reader.error) return { problem: { message: "It cannot be read.", hint: "Choose it again." } };
  return { file: { name: chosen.name, data: reader.result.split(",")[1] ?? "" } };
}
