// The enlarged card or page, with its fields or its deck's table. Typing redraws it before anything is saved.
import { draftsOf, dropDraft, keepDraft, newId, tab } from "./drafts.js";
import { EditorForm } from "./editor-form.js";
import { frame } from "./gallery.js";
import { button, byId, element, oneAtATime, problemNote, remember, remembered } from "./parts.js";
import { notes, notice } from "./server.js";
import { TableForm } from "./table-form.js";

const dialog = byId("editor");
const say = (...nodes) => byId("editor-notes").replaceChildren(...nodes);

export class Editor {
  constructor(gallery, server, faceAddress, onArrange) {
    Object.assign(this, { gallery, server, faceAddress, saving: Promise.resolve() });
    this.draft = oneAtATime(() => this.drawDraft());
    this.reload = oneAtATime(() => this.load());
    // Undoing an addition or a deletion goes back to the card that it was made from.
    server.onUndone = (key) => dialog.open && !this.isDirty && key === this.actedFrom?.key && this.show(this.actedFrom.target);
    const clicks = {
      previous: () => this.step(-1),
      next: () => this.step(1),
      save: () => this.save(),
      discard: () => this.discard(() => this.show(this.target)),
      add: () => this.act("add"),
      copy: () => this.act("copy"),
      delete: () => this.act("delete"),
      "as-text": () => this.leave(() => this.show({ ...this.target, asText: !this.target.asText })),
      arrange: () =>
        this.leave(() => {
          const { part, index } = this.target;
          dialog.close();
          onArrange(part, index);
        }),
      close: () => this.leave(() => dialog.close()),
    };
    for (const [id, onclick] of Object.entries(clicks)) byId(`editor-${id}`).onclick = onclick;
    byId("editor-filter").oninput = ({ target }) => this.form?.filter(target.value);
    dialog.oncancel = (event) => {
      event.preventDefault();
      clicks.close();
    };
    dialog.onclose = () => dialog.open || this.closed();
    // Not on the dialog, which misses the keys once a button that had the focus has gone.
    addEventListener("keydown", (event) => dialog.open && this.onKey(event));
    addEventListener("hashchange", () => location.hash !== "#design" && dialog.close());
    addEventListener("storage", () => this.showDrafts());
    addEventListener("beforeunload", (event) => this.isDirty && !this.isKept && event.preventDefault());
  }

  get isDirty() {
    return Boolean(this.form && Object.keys(this.form.typed).length);
  }

  get part() {
    return this.gallery.part(this.target.part);
  }

  get piece() {
    const { part, target, form } = this;
    const key = form?.isTable ? form.row?.key : target.key;
    return part?.pieces.find((piece) => piece.key === key) ?? (part?.noun === "card" ? undefined : part?.pieces[target.index]);
  }

  onKey(event) {
    const isTyping = event.target.matches("textarea, input, td");
    const steps = { PageUp: -1, PageDown: 1, ...((!isTyping || event.altKey) && { ArrowLeft: -1, ArrowRight: 1 }) };
    const command = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (command === "s") this.save();
    else if (command === "z" && this.form?.pastes?.length) this.form.undoPaste();
    else if (["z", "y"].includes(command) && !this.isDirty && !this.hasTyped) this.server.offer(command === "y" || event.shiftKey ? "redo" : "undo");
    else if (event.key in steps && !this.target.asTable && !(isTyping && this.form?.isText)) this.step(steps[event.key]);
    else return;
    event.preventDefault();
  }

  ask(verb, edit, more = {}) {
    const { file, part = "", key, asTable = false, index = 0 } = this.target;
    return this.server.ask(verb, { file: file ?? "", part, key: key ?? "", page: index + 1, as_table: asTable, row: this.form?.row?.route ?? [], edit, ...more });
  }

  open(part, key, focus) {
    const { pieces } = this.gallery.part(part);
    const index = pieces.findIndex((piece) => piece.key === key);
    this.show({ part, key, index, file: pieces[index].file, origin: pieces[index].origin, focus });
  }

  openTable(part) {
    this.show({ part, file: this.gallery.part(part).pieces.find((piece) => piece.has_record).file, asTable: true, view: {} });
  }

  openFile(file, line, asText = false) {
    this.show({ file, line, asText });
  }

  // With the typing that was on show when the page was reloaded.
  resume() {
    const draft = draftsOf(this.server.kitId()).find(({ id }) => id === remembered("draft"));
    if (draft && !dialog.open) this.show(draft.target, draft);
  }

  show(target, draft) {
    Object.assign(this, { target: { ...target }, form: null, draftId: newId(), hasTyped: false });
    say();
    byId("editor-filter").value = "";
    byId("editor-fields").replaceChildren();
    if (!dialog.open) dialog.showModal();
    this.showPiece();
    return draft ? this.takeUp(draft) : this.reload();
  }

  closed() {
    Object.assign(this, { target: {}, form: null });
    remember("draft", null);
    this.showDrafts();
  }

  // Reads the file again, unless something has been typed: that stays with the version it was typed on.
  async load() {
    const { target, saving } = this;
    if (target.origin) return byId("editor-fields").replaceChildren(notice(target.origin));
    if (!dialog.open) return;
    const opened = await this.ask("open", target.seen);
    if (target !== this.target || saving !== this.saving) return;
    if (opened.refused) return this.cannotOpen(opened.refused);
    if (opened.records.length || !target.key) target.key = opened.key;
    if (this.isDirty) return this.draft();
    const same = (draft) => draft.tab === tab && draft.name === this.nameOf(opened);
    const draft = !this.form && draftsOf(this.server.kitId()).find(same);
    if (draft) return this.takeUp(draft);
    const shape = ({ base, records, table }) => JSON.stringify([base, records, table?.rows.length]);
    if (this.form && shape(this.form.opened) === shape(opened) && this.form.lines?.length === opened.table?.rows.length) this.form.opened = opened;
    else this.build(opened);
    this.showPiece();
  }

  cannotOpen(problems) {
    if (this.isDirty || (this.form && problems[0].code === "offline")) return;
    this.form = null;
    byId("editor-fields").replaceChildren(...problems.map((problem) => problemNote({ ...problem, severity: "notice" })));
    this.showPiece();
  }

  build(opened, typed) {
    const { target } = this;
    const [focus, { scrollTop, scrollLeft }] = [this.form?.focus ?? target.focus, byId("editor-fields")];
    const onInput = (refusal) => this.typed(typeof refusal === "string" && refusal);
    this.form = opened.table ? new TableForm(opened, target.view, onInput, this.draft, typed) : new EditorForm(opened, target.asText, onInput, typed);
    target.seen = { base: opened.base, records: opened.records };
    byId("editor-fields").replaceChildren(...this.form.nodes);
    this.form.filter(byId("editor-filter").value);
    this.form.showLine?.(target.line ?? this.piece?.line);
    this.form.focus = focus;
    byId("editor-fields").scrollTo(scrollLeft, scrollTop);
  }

  // What a draft was typed on, by which it is offered again when the same thing is opened.
  nameOf(opened) {
    const { file, part, asTable, asText } = this.target;
    return JSON.stringify([file, asTable ? part : asText || !opened.records.length ? Boolean(asText) : opened.fields?.map((field) => field.value)]);
  }

  takeUp(draft) {
    this.build(draft.opened, draft.typed);
    this.keep();
    if (this.isKept) dropDraft(draft.id);
    say(notice("This is what you typed earlier. It is not saved yet."));
    this.reload();
    this.draft();
  }

  keep() {
    const { form, draftId: id } = this;
    // The draft has the file's text already.
    const { seen, ...target } = this.target;
    const label = target.asTable ? `the table of ${target.file}` : `“${Object.values(form.typed)[0]?.slice(0, 60)}” in ${target.file}`;
    if (this.isDirty) this.isKept = keepDraft({ id, kit: this.server.kitId(), name: this.nameOf(form.opened), label: form.isText ? target.file : label, target, opened: form.opened, typed: form.typed });
    else dropDraft(id);
    remember("draft", id);
  }

  showDrafts() {
    const row = (draft) => {
      const drop = () => {
        dropDraft(draft.id);
        this.showDrafts();
      };
      return element("div", { className: "problem warning" }, element("span", {}, `Not saved: ${draft.label}`), button("Open", () => this.show(draft.target, draft)), button("Throw it away", drop));
    };
    byId("drafts").replaceChildren(...draftsOf(this.server.kitId()).map(row));
  }

  // Told of each new state of the gallery.
  follow(state) {
    if (dialog.open && (!this.target.part || !state.busy || state.parts.some((each) => each.name === this.target.part))) this.reload();
  }

  showPiece(faces = this.piece?.faces ?? [], problems = this.piece?.problems ?? []) {
    const { piece, part, target, form } = this;
    if (piece) Object.assign(target, { index: part.pieces.indexOf(piece), size: piece.size });
    byId("editor-title").textContent = part ? part.title + (piece && !target.asTable ? `: ${piece.label}` : "") : target.file;
    byId("editor-source").textContent = piece?.source ?? "";
    // A problem with the whole deck or page, or with the file, is no one card's.
    const shared = this.isDirty ? [] : [...(part?.problems ?? []), ...(this.server.state.problems ?? []), ...(part ? [] : this.gallery.problems)];
    const own = shared.filter((problem) => problem.path === target.file);
    byId("editor-problems").replaceChildren(...[...problems, ...own].map((problem) => problemNote(problem)));
    dialog.className = target.asTable ? "table" : (part?.noun ?? "file");
    if (form?.isTable) {
      const byKey = new Map(part?.pieces.map((each) => [each.key, each.problems]));
      form.rows.forEach((row, index) => (index === target.view.row || !form.lines[index].querySelector(".typed")) && form.showProblems(index, index === target.view.row ? problems : (byKey.get(row.key) ?? [])));
    }
    const holder = byId("editor-pictures");
    while (holder.children.length > faces.length) holder.lastChild.remove();
    (part && target.size ? faces : []).forEach((look, side) => {
      const node = holder.children[side] ?? holder.appendChild(element("div", { className: "picture" }, element("img")));
      frame(node, target.size, this.gallery.bleed);
      Object.assign(node.firstChild, { src: this.faceAddress(part.noun === "card" ? "medium" : "large", look), alt: side ? "Its back" : "Enlarged" });
    });
    this.showButtons();
  }

  showButtons() {
    const { form, target, isDirty } = this;
    const { bundled } = this.server.state;
    for (const id of ["add", "copy", "delete"]) byId(`editor-${id}`).hidden = !(form?.opened.is_own && !form.isText);
    for (const id of ["previous", "next"]) byId(`editor-${id}`).hidden = !target.part || Boolean(target.asTable);
    byId("editor-arrange").hidden = !this.part?.has_layout;
    Object.assign(byId("editor-save"), { hidden: !form, textContent: bundled ? "Save in a copy" : "Save" });
    Object.assign(byId("editor-as-text"), { hidden: !form?.opened.fields, textContent: target.asText ? "Edit as fields" : "Edit as text" });
    Object.assign(byId("editor-filter"), { hidden: !form?.searchLabel, placeholder: form?.searchLabel, ariaLabel: form?.searchLabel });
    Object.assign(byId("editor-origin"), { hidden: !form?.opened.origin, textContent: form?.opened.origin });
    byId("editor-discard").hidden = !isDirty;
    const unsaved = this.isKept ? "Not saved" : "Not saved, and too large for the browser to keep";
    byId("editor-state").textContent = isDirty ? unsaved : bundled ? "This game came with Woolpress, and is never changed." : "";
  }

  typed(refusal) {
    say(...(refusal ? [problemNote({ severity: "error", message: refusal })] : []));
    this.hasTyped = true;
    this.keep();
    this.showButtons();
    this.draft();
  }

  async drawDraft() {
    const { form, saving } = this;
    if (!dialog.open) return;
    if (!this.isDirty) return this.showPiece();
    const row = form.row;
    if (form.isTable && form.drawnRow !== row) this.showPiece((form.faces = this.piece?.faces ?? []));
    form.drawnRow = row;
    const answer = await this.ask("draft", form.edit);
    if (form !== this.form || saving !== this.saving || row !== form.row || !this.isDirty) return;
    if (answer.faces?.length && !(form.isTable && !row)) form.faces = answer.faces;
    this.showPiece(form.faces, answer.problems ?? answer.refused.filter((problem) => problem.code !== "offline" && !byId("editor-notes").querySelector(".error")));
  }

  // One at a time, so that pressing twice saves once.
  write(action, more = {}, choice = {}) {
    const { form, draftId } = this;
    const turn = async () => {
      if (form !== this.form || !form) return false;
      if (!action && !this.isDirty) return true;
      const typed = { ...form.typed };
      const answer = await this.ask("save", { ...form.edit, action, ...choice }, more);
      if (answer.refused) {
        const again = (extra, chosen) => this.write(action, { ...more, ...extra }, { ...choice, ...chosen });
        const canRestore = action !== "delete" || answer.refused[0].code !== "gone";
        if (answer.refused[0].code === "gone") byId("editor-problems").replaceChildren();
        return this.server.refuse(answer, canRestore && again);
      }
      if (form === this.form) this.written(action, typed, answer);
      else dropDraft(draftId);
      this.showDrafts();
      return true;
    };
    return (this.saving = this.saving.then(turn));
  }

  written(action, typed, { base, records, own, undo }) {
    const { form, target } = this;
    say();
    form.saved(typed, own);
    this.hasTyped = this.isDirty;
    this.keep();
    if (action) this.actedFrom = { key: undo?.key, target: { ...target } };
    if (action === "delete") {
      const { pieces } = this.part;
      const next = pieces[target.index + 1] ?? pieces[target.index - 1];
      if (next) this.open(target.part, next.key);
      else dialog.close();
      return notes().replaceChildren(notice("The card is deleted. Undo brings it back."));
    }
    if (records.length && !form.isTable) target.seen = { base, records };
    if (action) this.show({ ...target, key: null });
    else this.reload();
    this.showButtons();
  }

  save() {
    return this.write(null);
  }

  async act(action) {
    if (action === "delete" || (await this.save())) this.write(action);
  }

  discard(onward) {
    dropDraft(this.draftId);
    this.form = null;
    onward();
  }

  // Goes on at once if nothing is unsaved, and otherwise asks.
  leave(onward) {
    if (!this.isDirty) return onward();
    const save = button("Save it", async () => (await this.save()) && onward());
    const later = this.isKept ? [button("Keep it for later", onward)] : [];
    say(problemNote({ severity: "warning", message: "What you typed is not saved." }), save, ...later, button("Throw it away", () => this.discard(onward)));
    save.focus();
  }

  step(by) {
    const next = this.part?.pieces[this.target.index + by];
    const focus = this.form?.focus;
    if (next) this.leave(() => this.open(this.target.part, next.key, focus));
  }
}
