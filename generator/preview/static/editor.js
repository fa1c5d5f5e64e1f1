// The enlarged card or page, with its fields beside it. Typing redraws it before anything is saved.
import { EditorForm } from "./editor-form.js";
import { frame } from "./gallery.js";
import { byId, element, oneAtATime, problemNote } from "./parts.js";

const dialog = byId("editor");
const button = (text, onclick) => element("button", { type: "button", onclick }, text);

export class Editor {
  constructor(gallery, address, faceAddress, onCopied) {
    Object.assign(this, { gallery, address, faceAddress, onCopied, state: {} });
    this.draft = oneAtATime(() => this.drawDraft());
    this.reload = oneAtATime(() => this.load());
    const clicks = {
      "editor-previous": () => this.step(-1),
      "editor-next": () => this.step(1),
      "editor-save": () => this.save(),
      "editor-add": () => this.act("add"),
      "editor-copy": () => this.act("copy"),
      "editor-delete": () => this.act("delete"),
      "editor-undo": () => this.undo(),
      undo: () => this.undo(),
      "editor-as-text": () => this.leave(() => this.reopen({ asText: !this.target.asText })),
      "editor-close": () => this.leave(() => dialog.close()),
    };
    for (const [id, onclick] of Object.entries(clicks)) byId(id).onclick = onclick;
    dialog.oncancel = (event) => {
      event.preventDefault();
      clicks["editor-close"]();
    };
    dialog.onkeydown = (event) => this.onKey(event);
    addEventListener("beforeunload", (event) => dialog.open && this.isDirty && event.preventDefault());
  }

  get isDirty() {
    return Boolean(this.form?.changed.length);
  }

  get part() {
    return this.gallery.part(this.target.part);
  }

  get piece() {
    return this.part?.pieces.find((piece) => piece.key === this.target.key);
  }

  onKey(event) {
    const isTyping = event.target.tagName === "TEXTAREA";
    const steps = { PageUp: -1, PageDown: 1, ...((!isTyping || event.altKey) && { ArrowLeft: -1, ArrowRight: 1 }) };
    const isCommand = event.ctrlKey || event.metaKey;
    if (isCommand && event.key === "s") this.save();
    else if (isCommand && event.key === "z" && !this.isDirty) this.undo();
    else if (event.key in steps && !(isTyping && this.form.isText)) this.step(steps[event.key]);
    else return;
    event.preventDefault();
  }

  async ask(verb, more = {}) {
    const { file, lines, part } = this.target ?? {};
    const page = this.target?.part ? this.part?.pieces.indexOf(this.piece) + 1 || 1 : 1;
    const body = JSON.stringify({ file: file ?? "", part: part ?? "", page, version: this.form?.version ?? "", ...more, edit: { lines, ...more.edit } });
    try {
      return await (await fetch(this.address(`edit/${verb}`), { method: "POST", headers: { "Content-Type": "application/json" }, body })).json();
    } catch {
      return { refused: [{ severity: "error", message: "Woolpress did not answer. What you typed is still here." }] };
    }
  }

  open(part, key) {
    const piece = this.gallery.part(part).pieces.find((each) => each.key === key);
    this.target = { part, key, file: piece.file, lines: piece.lines };
    this.reopen();
  }

  openFile(file) {
    this.target = { file };
    this.reopen();
  }

  reopen(changes = {}) {
    Object.assign(this.target, changes);
    this.form = null;
    byId("editor-notes").replaceChildren();
    this.showPiece();
    if (!dialog.open) dialog.showModal();
    return this.reload();
  }

  // Reads the file again. Nothing that has been typed is lost by that.
  async load() {
    const { target } = this;
    const opened = await this.ask("open");
    if (target !== this.target || (this.form && (this.isDirty || this.form.version === opened.version) && !target.typed)) return;
    const focused = this.form?.controls.indexOf(document.activeElement) ?? target.focused;
    this.form = opened.refused ? null : new EditorForm(opened, target.asText, () => this.typed(), target.typed);
    delete target.typed;
    const reasons = (opened.refused ?? []).map((problem) => problemNote({ ...problem, severity: "notice" }));
    byId("editor-fields").replaceChildren(...(this.form?.nodes ?? reasons));
    this.form?.showLine(this.piece?.line);
    this.form?.controls[focused]?.focus();
    byId("editor-as-text").hidden = !opened.fields;
    byId("editor-as-text").textContent = target.asText ? "Edit as fields" : "Edit as text";
    this.showButtons();
    if (this.isDirty) this.draft();
  }

  // Told of each new state of the gallery.
  follow(state) {
    this.state = state;
    byId("undo").hidden = byId("editor-undo").hidden = !state.undo;
    if (!dialog.open) return;
    const { target, part } = this;
    const isFresh = state.parts.some((each) => each.name === target.part);
    if (isFresh && part.pieces.length && (target.next?.(part) ?? !this.piece)) {
      // After an addition, a deletion or a restart, it is the card in that place.
      Object.assign(target, { key: part.pieces[Math.min(target.index, part.pieces.length - 1)].key, next: null });
    }
    if (this.isDirty || (target.part && (!isFresh || target.next))) return;
    if (this.piece) Object.assign(target, { file: this.piece.file, lines: this.piece.lines });
    this.showPiece();
    this.reload();
  }

  showPiece(faces = this.piece?.faces ?? [], problems = this.piece?.problems ?? []) {
    const { piece, part, target } = this;
    if (piece && !target.next) target.index = part.pieces.indexOf(piece);
    byId("editor-title").textContent = piece ? `${part.title}: ${piece.label}` : target.file;
    byId("editor-source").textContent = piece?.source ?? "";
    byId("editor-problems").replaceChildren(...problems.map((problem) => problemNote(problem)));
    dialog.className = piece ? part.noun : "file";
    const holder = byId("editor-pictures");
    while (holder.children.length > faces.length) holder.lastChild.remove();
    faces.forEach((look, side) => {
      const node = holder.children[side] ?? holder.appendChild(element("div", { className: "picture" }, element("img")));
      frame(node, piece.size, this.gallery.bleed);
      Object.assign(node.firstChild, { src: this.faceAddress(part.noun === "card" ? "medium" : "large", look), alt: side ? "Its back" : "Enlarged" });
    });
    this.showButtons();
  }

  showButtons() {
    const isCard = Boolean(this.piece?.lines && this.form && !this.form.isText);
    for (const id of ["add", "copy", "delete"]) byId(`editor-${id}`).hidden = !isCard;
    for (const id of ["previous", "next"]) byId(`editor-${id}`).hidden = !this.piece;
    byId("editor-save").hidden = !this.form;
    byId("editor-save").textContent = this.state.bundled ? "Save in a copy" : "Save";
    byId("editor-state").textContent = this.isDirty ? "Not saved" : this.state.bundled ? "This game came with Woolpress, and is never changed." : "";
  }

  typed() {
    byId("editor-notes").replaceChildren();
    this.draft();
  }

  async drawDraft() {
    const { form } = this;
    this.showButtons();
    if (!this.isDirty) return this.showPiece();
    const answer = await this.ask("draft", { edit: form.edit });
    if (form !== this.form) return;
    if (answer.refused) return this.refuse(answer.refused);
    if (answer.faces.length) form.faces = answer.faces;
    this.showPiece(form.faces, answer.problems);
  }

  refuse(problems, again = () => {}) {
    const remedies = {
      conflict: button("Open the newer file", () => this.reopen({ typed: this.form?.typed, lines: this.piece?.lines })),
      encoding: button("Save as UTF-8", () => again({ as_utf8: true })),
      bundled: button("Make a copy", () => this.copyKit(again)),
    };
    const notes = byId(dialog.open ? "editor-notes" : "kit-problems");
    notes.replaceChildren(...problems.flatMap((problem) => [problemNote(problem), remedies[problem.code] ?? []].flat()));
  }

  async copyKit(again) {
    const answer = await this.ask("copy");
    if (answer.refused) return this.refuse(answer.refused);
    await this.onCopied(answer.kit);
    // The copy's files are known once it has been read.
    for (let tries = 0; tries < 600 && (this.state.bundled || !this.state.files.includes(this.target.file)); tries++) {
      await new Promise((done) => setTimeout(done, 100));
    }
    await again();
    byId("editor-notes").append(problemNote({ severity: "notice", message: `Your copy is in ${answer.folder}` }));
  }

  async write(edit, more) {
    const answer = await this.ask("save", { edit, ...more });
    if (answer.refused) return this.refuse(answer.refused, (extra) => this.write(edit, extra));
    byId("editor-notes").replaceChildren();
    byId("undo").hidden = byId("editor-undo").hidden = !answer.undo;
    const { target, form } = this;
    if (edit.action) {
      const count = this.part?.pieces.length;
      Object.assign(target, { index: target.index + (edit.action === "delete" ? 0 : 1), next: (part) => part.pieces.length !== count });
      this.form = null;
      byId("editor-fields").replaceChildren();
    } else {
      if (target.lines && !form.isText) target.lines = [target.lines[0], target.lines[1] + answer.added_lines];
      form.saved(edit, answer.version);
    }
    this.showButtons();
    return true;
  }

  async save(more) {
    return !this.isDirty || this.write(this.form.edit, more);
  }

  async act(action) {
    if (await this.save()) this.write({ action });
  }

  async undo() {
    const answer = await this.ask("undo");
    if (answer.refused) return this.refuse(answer.refused);
    byId("undo").hidden = byId("editor-undo").hidden = !answer.undo;
  }

  // Goes on at once if nothing is unsaved, and otherwise asks.
  leave(onward) {
    if (!this.isDirty) return onward();
    const save = button("Save it", async () => (await this.save()) && onward());
    const discard = button("Throw it away", () => {
      this.form = null;
      onward();
    });
    byId("editor-notes").replaceChildren(problemNote({ severity: "warning", message: "What you typed is not saved." }), save, discard);
    save.focus();
  }

  step(by) {
    const next = this.part?.pieces[this.target.index + by];
    const focused = this.form?.controls.indexOf(document.activeElement);
    if (next) this.leave(() => {
      this.target = { part: this.target.part, key: next.key, file: next.file, lines: next.lines, focused };
      this.reopen();
    });
  }
}
