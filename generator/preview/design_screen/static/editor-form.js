// Some records of a file as fields, or the whole file as text.
import { plain } from "./gallery.js";
import { element } from "./parts.js";

const FIELDS_AT_A_GLANCE = 12;

export class EditorForm {
  // `opened` is the server's answer, and `typed` has what differs from it, by the field's place.
  constructor(opened, asText, onInput, typed = {}) {
    this.opened = opened;
    this.isText = asText || !opened.fields;
    this.fields = this.isText ? [{ label: "Text", value: opened.base.replace(/\r\n?/g, "\n") }] : opened.fields;
    this.searchLabel = this.fields.length > FIELDS_AT_A_GLANCE ? "Search the fields" : "";
    this.controls = this.fields.map((field, index) => {
      const control = element("textarea", { id: `field-${index}`, dir: "auto", rows: 1, oninput: onInput, spellcheck: !this.isText });
      return Object.assign(control, { value: typed[index] ?? field.value, className: this.isText ? "whole" : "" });
    });
    this.nodes = this.controls.map((control, index) => element("div", { className: "field" }, element("label", { htmlFor: control.id }, this.fields[index].label), control));
  }

  get typed() {
    return Object.fromEntries(this.controls.map((control, index) => [index, control.value]).filter(([index, value]) => value !== this.fields[index].value));
  }

  get edit() {
    const { base, records } = this.opened;
    if (this.isText) return { base, text: this.controls[0].value };
    return { base, records, values: Object.entries(this.typed).map(([index, value]) => [this.fields[index].route, value]) };
  }

  get focus() {
    return this.controls.indexOf(document.activeElement);
  }

  set focus(index) {
    this.controls[index]?.focus();
  }

  // Whatever was typed while the save was on its way still counts as a change.
  saved(typed, base) {
    this.opened.base = base;
    for (const [index, value] of Object.entries(typed)) this.fields[index].value = value;
  }

  filter(words) {
    const wanted = plain(words).split(/\s+/);
    this.nodes.forEach((node, index) => {
      const text = plain(`${this.fields[index].label} ${this.controls[index].value}`);
      node.hidden = !this.isText && !wanted.every((word) => text.includes(word));
    });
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
