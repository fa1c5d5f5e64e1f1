// One file, or one card of it, as fields or as text, with what has been typed and not yet saved.
import { element } from "./parts.js";

export class EditorForm {
  // `opened` is the server's answer. `typed` is carried over from an older version of the file.
  constructor(opened, asText, onInput, typed = {}) {
    this.version = opened.version;
    this.isText = asText || !opened.fields;
    const fields = this.isText ? [{ key: "", label: "Text", value: opened.text }] : opened.fields;
    this.controls = fields.map((field, index) => {
      const control = element("textarea", { id: `field-${index}`, field, dir: "auto", rows: 1, oninput: onInput });
      control.value = typed[field.label] ?? field.value;
      control.className = this.isText ? "whole" : "";
      control.spellcheck = !this.isText;
      return control;
    });
    this.nodes = this.controls.map((control) => element("div", { className: "field" }, element("label", { htmlFor: control.id }, control.field.label), control));
  }

  get changed() {
    return this.controls.filter((control) => control.value !== control.field.value);
  }

  get typed() {
    return Object.fromEntries(this.changed.map((control) => [control.field.label, control.value]));
  }

  get edit() {
    if (this.isText) return { text: this.controls[0].value };
    return { values: Object.fromEntries(this.changed.map((control) => [control.field.key, control.value])) };
  }

  // Whatever was typed while the save was on its way still counts as a change.
  saved(edit, version) {
    this.version = version;
    for (const { field } of this.controls) field.value = edit.text ?? edit.values[field.key] ?? field.value;
  }

  showLine(line) {
    if (!this.isText || !line) return;
    const [control] = this.controls;
    const { value } = control;
    // The height of the text above the line is how far to scroll.
    control.value = value.split("\n").slice(0, line - 1).join("\n");
    const [start, above] = [control.value.length, control.scrollHeight > control.clientHeight ? control.scrollHeight - 60 : 0];
    control.value = value;
    control.setSelectionRange(start, start);
    control.scrollTop = above;
  }
}
