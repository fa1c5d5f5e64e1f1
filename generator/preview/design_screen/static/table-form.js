// A whole deck as a table: a row for each card, and a column for each field.
import { plain } from "./gallery.js";
import { button, element, problemNote } from "./parts.js";

const WIDEST = 42;
const order = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
// A browser puts a second line break after a last one, to make it show.
const textOf = (cell) => cell.textContent.replace(/\n$/, "");

export class TableForm {
  // `typed` is by "row column", where a row past the file's last is a new one. `view` outlives the form.
  constructor(opened, view, onInput, onSelect, typed = {}) {
    Object.assign(this, { opened, view, onInput, onSelect, typed: {}, isTable: true, searchLabel: "Filter the rows", lines: [], pastes: [] });
    this.heads = opened.table.columns.map(({ label }, column) => element("th", { scope: "col" }, button(label, () => this.sortBy(column))));
    this.body = element("tbody", { oninput: ({ target }) => this.read(target.closest("td")), onkeydown: (event) => this.onKey(event), onpaste: (event) => this.onPaste(event) });
    this.body.addEventListener("focusin", ({ target }) => this.select(target.closest("tr").index));
    this.rows.forEach(() => this.addLine());
    for (const [place, text] of Object.entries(typed)) this.put(...place.split(" ").map(Number), text);
    const head = element("tr", {}, ...this.heads, element("th", { scope: "col" }, "Problems"));
    this.nodes = [element("table", { className: "deck" }, element("thead", {}, head), this.body)];
    // With fixed widths, a key does not make the browser measure every row again.
    const longest = (column) => this.rows.reduce((most, row) => Math.max(most, row.cells[column]?.length ?? 0), opened.table.columns[column].label.length + 3);
    [...head.cells].forEach((cell, column) => (cell.style.width = `${column < this.heads.length ? Math.min(longest(column), WIDEST) + 3 : 26}ch`));
    view.row = Math.min(view.row ?? 0, this.lines.length - 1);
    this.lines[view.row]?.classList.add("selected");
    this.sort();
  }

  get rows() {
    return this.opened.table.rows;
  }

  get row() {
    return this.rows[this.view.row];
  }

  get edit() {
    const [records, values, added] = [new Set(), [], new Map()];
    for (const [place, text] of Object.entries(this.typed)) {
      const [index, column] = place.split(" ").map(Number);
      const [row, { route }] = [this.rows[index], this.opened.table.columns[column]];
      if (row) records.add(row.route);
      if (row) values.push([[...row.route, ...route], text]);
      else added.set(index, [...(added.get(index) ?? []), [route, text]]);
    }
    const rows = [...added].sort(([a], [b]) => a - b).map(([, cells]) => cells);
    return { base: this.opened.base, records: [...records], values, rows, rows_after: this.rows.at(-1)?.route ?? [] };
  }

  get focus() {
    const cell = document.activeElement.closest("tbody td");
    return cell && [cell.parentNode.index, cell.cellIndex];
  }

  set focus(place) {
    if (place) this.lines[place[0]]?.cells[place[1]]?.focus();
  }

  saved(typed, base) {
    this.opened.base = base;
    this.pastes = [];
    for (const [place, text] of Object.entries(typed)) {
      const [index, column] = place.split(" ").map(Number);
      if (this.rows[index]) this.rows[index].cells[column] = text;
      if (this.rows[index]) this.note(this.lines[index].cells[column]);
      else delete this.typed[place];
    }
  }

  addLine() {
    const index = this.lines.length;
    const texts = this.rows[index]?.cells ?? this.heads.map(() => "");
    const cells = texts.map((text) => (text === null ? element("td", { className: "absent" }) : element("td", { contentEditable: "plaintext-only", dir: "auto", spellcheck: false }, text)));
    this.lines.push(this.body.appendChild(element("tr", { index }, ...cells, element("td"))));
    return this.lines[index];
  }

  put(index, column, text) {
    while (index >= this.lines.length) this.addLine();
    this.lines[index].cells[column].textContent = text;
    this.note(this.lines[index].cells[column]);
  }

  note(cell) {
    const [index, column] = [cell.parentNode.index, cell.cellIndex];
    if (cell.classList.toggle("typed", textOf(cell) !== (this.rows[index]?.cells[column] ?? ""))) this.typed[`${index} ${column}`] = textOf(cell);
    else delete this.typed[`${index} ${column}`];
  }

  // The browser can take back typing, but knows nothing of a pasted block.
  undoPaste() {
    const earlier = this.pastes.pop();
    for (const place of Object.keys({ ...this.typed, ...earlier })) {
      const [index, column] = place.split(" ").map(Number);
      this.put(index, column, earlier[place] ?? this.rows[index]?.cells[column] ?? "");
    }
    while (this.lines.length > this.rows.length && !this.lines.at(-1).textContent) this.lines.pop().remove();
    this.onInput();
  }

  read(cell) {
    this.pastes = [];
    this.note(cell);
    this.onInput();
  }

  select(index) {
    if (index === this.view.row) return;
    this.lines[this.view.row]?.classList.remove("selected");
    this.lines[(this.view.row = index)].classList.add("selected");
    this.onSelect();
  }

  get shown() {
    return [...this.body.rows].filter((line) => !line.hidden);
  }

  onKey(event) {
    const cell = event.target.closest("td");
    const isInText = textOf(cell).includes("\n") || event.shiftKey || event.altKey;
    const step = { Enter: event.shiftKey ? 0 : 1, ArrowDown: isInText ? 0 : 1, ArrowUp: isInText ? 0 : -1 }[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    const { shown } = this;
    const next = shown[shown.indexOf(cell.parentNode) + step]?.cells[cell.cellIndex];
    next?.focus();
    if (next?.isContentEditable) getSelection().selectAllChildren(next);
  }

  // A block goes into the rows as they are shown, from this cell on.
  onPaste(event) {
    const block = cellsOf(event.clipboardData.getData("text/plain"));
    event.preventDefault();
    // Words from anywhere but a spreadsheet go in at the caret.
    const isCells = /[\t\n]/.test(event.clipboardData.getData("text/plain")) || /<table|data-sheets/.test(event.clipboardData.getData("text/html"));
    if (!isCells) return document.execCommand("insertText", false, block.flat().join(""));
    const cell = event.target.closest("td");
    const lines = this.shown.slice(this.shown.indexOf(cell.parentNode));
    const isLost = (text, line, column) => text && (line ? line.cells[column]?.contentEditable !== "plaintext-only" : !this.opened.table.can_grow || column >= this.heads.length);
    if (block.some((texts, down) => texts.some((text, across) => isLost(text, lines[down], cell.cellIndex + across)))) {
      return this.onInput("That block does not fit from this cell, so nothing was pasted.");
    }
    this.pastes.push({ ...this.typed });
    block.forEach((texts, down) => {
      const line = lines[down] ?? this.addLine();
      texts.forEach((text, across) => line.cells[cell.cellIndex + across]?.contentEditable === "plaintext-only" && this.put(line.index, cell.cellIndex + across, text));
    });
    this.onInput();
  }

  sortBy(column) {
    const { view } = this;
    view.direction = view.column !== column ? 1 : { 1: -1, [-1]: 0, 0: 1 }[view.direction];
    view.column = column;
    this.sort();
  }

  // Only the view is sorted. The file keeps its order.
  sort() {
    const { column, direction = 0 } = this.view;
    this.heads.forEach((head, index) => (head.ariaSort = index === column && direction ? (direction > 0 ? "ascending" : "descending") : null));
    const keyed = this.lines.map((line) => [direction ? (line.cells[column]?.textContent ?? "") : "", line]);
    const compare = (a, b) => (isNaN(a - b) ? order.compare(a, b) : a - b);
    this.body.append(...keyed.sort(([a], [b]) => direction * compare(a, b)).map(([, line]) => line));
  }

  filter(words) {
    const wanted = plain(words).split(/\s+/).filter(Boolean);
    for (const line of this.lines) {
      const text = wanted.length ? plain([...line.cells].map(textOf).join(" ")) : "";
      line.hidden = !wanted.every((word) => text.includes(word));
    }
  }

  showProblems(index, problems) {
    const [cell, said] = [this.lines[index]?.lastChild, JSON.stringify(problems)];
    if (cell && said !== (cell.said ?? "[]")) Object.assign(cell, { said }).replaceChildren(...problems.map(({ severity, message }) => problemNote({ severity, message })));
  }
}

// A spreadsheet copies cells with tabs between them, and in quotes where they hold a line break.
function cellsOf(text) {
  const rows = [[]];
  for (const [, inQuotes, bare, end] of `${text.replace(/\r\n?/g, "\n").replace(/\n$/, "")}\n`.matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/gy)) {
    const isEscaped = /[\t\n"]/.test(inQuotes ?? "");
    rows.at(-1).push(bare ?? (isEscaped ? inQuotes.replaceAll('""', '"') : `"${inQuotes}"`));
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}
