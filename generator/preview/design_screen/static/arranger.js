// A card's layout, changed by hand. Each change is saved at once, and the whole deck follows.
import { freeSides, kindOf, movedRoute, newBox, typedFor } from "./layer-boxes.js";
import { fieldOf, layerForm, nameOf } from "./layer-form.js";
import { button, byId, counted, element, oneAtATime, problemNote } from "./parts.js";
import { notice } from "./server.js";
import { Stage } from "./stage.js";

const dialog = byId("arranger");
const say = (...nodes) => byId("arranger-notes").replaceChildren(...nodes);
const placeOf = ({ file, route }) => JSON.stringify([file, route]);
const MOST_THUMBNAILS = 120;

export class Arranger {
  constructor(gallery, server, faceAddress, onEditText) {
    Object.assign(this, { gallery, server, faceAddress, onEditText, saving: Promise.resolve(), waiting: 0, texts: {} });
    this.reload = oneAtATime(() => this.load());
    this.stage = new Stage(
      (layer, round) => this.choose(layer, round),
      (layer, round, box) => this.change(layer, "drag", typedFor(layer, round, box)),
      (layer) => say(...whyStuck(layer)),
    );
    const clicks = {
      previous: () => this.go(this.index - 1),
      next: () => this.go(this.index + 1),
      side: () => this.open(this.name, this.index, 1 - this.side),
      close: () => dialog.close(),
      "add-text": () => this.addText(this.unusedColumns()[0]),
      "add-art": () => this.addPicture(),
      "add-shape": () => this.add({ shape: "rect", fill: "accent" }, 0.2),
    };
    for (const [id, onclick] of Object.entries(clicks)) byId(`arranger-${id}`).onclick = onclick;
    byId("arranger-files").onchange = ({ target }) => this.bringIn([...target.files]).then(() => (target.value = ""));
    dialog.onclose = () => this.stage.flush();
    dialog.oncancel = (event) => this.stage.isBusy && (event.preventDefault(), this.stage.cancel());
    addEventListener("keydown", (event) => dialog.open && this.onKey(event) && event.preventDefault());
    addEventListener("hashchange", () => dialog.close());
    addEventListener("beforeunload", (event) => (this.waiting || this.stage.isBusy) && event.preventDefault());
  }

  get part() {
    return this.gallery.part(this.name);
  }

  open(name, index = 0, side = 0) {
    Object.assign(this, { name, index, side, chosen: null, seen: null });
    say();
    if (!dialog.open) dialog.showModal();
    return this.reload();
  }

  go(index) {
    if (!this.part?.pieces[index]) return;
    this.stage.flush();
    this.index = index;
    this.reload();
  }

  onKey(event) {
    if (event.target.matches("input, textarea, select")) return false;
    const command = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (["z", "y"].includes(command)) this.reverse(command === "y" || event.shiftKey ? "redo" : "undo");
    else if (event.key.startsWith("Page")) this.go(this.index + (event.key === "PageUp" ? -1 : 1));
    else if (event.key === "Delete" && this.stage.chosen) this.change(this.stage.chosen, "delete");
    else return this.stage.nudge(event);
    return true;
  }

  // Only a change to this layout is taken back without asking.
  async reverse(verb) {
    this.stage.flush();
    await this.saving;
    const isOwn = Object.keys(this.texts).some((file) => this.server.state[verb]?.label.endsWith(file));
    return isOwn ? this.server.reverse(verb) : this.server.offer(verb);
  }

  // Told of each new state of the gallery.
  follow(state) {
    if (!dialog.open) return;
    if (!state.busy || state.parts.some((each) => each.name === this.name)) this.reload();
    this.showDeck();
  }

  async load() {
    const { saving, name, index, side } = this;
    const seen = await this.server.ask("layers", { part: name, page: index + 1, side });
    const isStale = saving !== this.saving || this.waiting || name !== this.name || index !== this.index || side !== this.side;
    if (isStale || !dialog.open) return;
    // What is being dragged stays where the pointer has it.
    if (this.stage.isBusy) return setTimeout(this.reload, 400);
    byId("arranger-problems").replaceChildren(...(seen.refused ?? seen.problems).map((problem) => problemNote(problem)));
    this.ownProblems = [...byId("arranger-problems").children];
    if (seen.refused) return this.showDeck();
    const isSame = this.seen && JSON.stringify(this.seen) === JSON.stringify(seen) && !this.stage.box;
    if (!isSame) this.show(seen);
    this.showDeck();
  }

  show(seen) {
    // After a change from elsewhere, the same place in the file may hold another layer.
    const before = this.stage.chosen;
    const isOurs = !before || seen.files[before.file] === this.texts[before.file];
    const isAlike = (layer) => layer.file === before.file && kindOf(layer) === kindOf(before) && layer.typed[kindOf(layer)] === before.typed[kindOf(before)];
    const inPlace = seen.layers.find((layer) => placeOf(layer) === this.chosen);
    const chosen = isOurs || (inPlace && isAlike(inPlace)) ? inPlace : this.chosen && seen.layers.find(isAlike);
    Object.assign(this, { seen, texts: { ...seen.files } });
    // A layer's place is true only of the text that it was read from, so each keeps that text.
    for (const layer of [seen.layout, ...seen.layers]) layer.texts = this.texts;
    if (before && this.formOf === placeOf(before)) this.formOf = chosen && placeOf(chosen);
    this.stage.show(this.faceAddress("large", seen.look), seen.size, seen.bleed, seen.layers, chosen);
    this.choose(chosen, this.stage.roundIndex);
    const unused = seen.layout.is_own && !this.side ? this.unusedColumns().map((column) => button(`+ ${column}`, () => this.addText(column))) : [];
    byId("arranger-unused").replaceChildren(...(unused.length ? [element("h3", {}, "Columns to add"), ...unused] : []));
  }

  choose(layer, round = 0) {
    const { seen } = this;
    if (layer && !layer.route) return;
    if (layer && placeOf(layer) !== this.chosen) say();
    this.chosen = layer && placeOf(layer);
    this.stage.choose(layer, round);
    const entry = (each, words) => {
      const node = button(words, () => this.stage.flush() ?? this.choose(each.route.length ? each : undefined));
      node.ariaPressed = each === (layer ?? seen.layout);
      node.style.marginLeft = `${Math.max(each.route.length - 2, 0) * 6 + (each.file === seen.layout.file ? 0 : 12)}px`;
      return node;
    };
    const hadFocus = byId("arranger-list").contains(document.activeElement);
    byId("arranger-list").replaceChildren(...seen.layers.filter((each) => each.route).toReversed().map((each) => entry(each, nameOf(each, seen.columns))), entry(seen.layout, "Background"));
    if (hadFocus) byId("stage").focus();
    this.showKeys(layer ?? seen.layout);
  }

  showKeys(layer) {
    const { seen } = this;
    const holder = byId("arranger-keys");
    const typing = holder.contains(document.activeElement) && document.activeElement;
    const asText = () => {
      dialog.close();
      this.onEditText(layer.file, layer.line);
    };
    const actions = [["Forward", "forward"], ["Backward", "backward"], ["Delete", "delete"]].map(([words, action]) => button(words, () => this.change(layer, action)));
    const keys = element("fieldset", { disabled: !layer.is_own }, ...layerForm(layer, seen, (key, value) => this.change(layer, "set", { [key]: value })));
    // A field that is taken away reports a change, which would save half-typed words.
    if (typing) typing.onchange = typing.onblur = null;
    holder.replaceChildren(
      element("h3", {}, layer.route.length ? nameOf(layer, seen.columns) : "Background"),
      element("p", { className: "help", id: "arranger-source" }, `${layer.file}:${layer.line}`),
      ...(layer.is_own ? [] : whyStuck(layer)),
      keys,
      ...(kindOf(layer) === "stack" ? [element("p", { className: "help" }, "A text in this stack that has its own size, font or colour keeps it. Click it again to choose it.")] : []),
      element("datalist", { id: "arranger-colors" }, ...Object.keys(seen.colors).map((name) => new Option(name))),
      element("div", { className: "bar" }, ...(layer.is_own ? [...(layer.route.length ? actions : []), button("Edit as text", asText)] : [])),
    );
    // Tab saves one field and goes to the next, in which typing may have begun.
    const again = keys.elements.namedItem(typing.name ?? "");
    if (again && typing.value !== typing.dataset.shown && typing.matches("input, textarea") && this.formOf === this.chosen) again.dataset.typed = typing.value;
    for (const control of keys.elements) control.dataset.shown = control.value;
    if (again?.dataset.typed !== undefined && again.dataset.typed !== again.value) Object.assign(again, { value: again.dataset.typed, onblur: again.onchange });
    again?.focus?.();
    this.formOf = this.chosen;
  }

  showDeck() {
    const { part, index, side } = this;
    const pieces = part?.pieces ?? [];
    const errors = (piece) => piece.problems.filter((problem) => problem.severity === "error");
    byId("arranger-title").textContent = `${part?.title ?? "Layout"}${pieces.length > 1 ? `: ${pieces[index]?.label ?? ""}` : ""}`;
    Object.assign(byId("arranger-side"), { hidden: !side && !(pieces[index]?.faces.length > 1), textContent: side ? "Front" : "Back" });
    const first = Math.max(0, Math.min(index - MOST_THUMBNAILS / 2, pieces.length - MOST_THUMBNAILS));
    const thumbnails = pieces.slice(first, first + MOST_THUMBNAILS).map((piece, offset) => {
      const picture = element("img", { loading: "lazy", alt: `Card ${piece.label}`, src: this.faceAddress("small", piece.faces.at(side ? -1 : 0)) });
      return element("button", { type: "button", className: errors(piece).length ? "failed" : "", ariaCurrent: first + offset === index, onclick: () => this.go(first + offset) }, picture);
    });
    const key = thumbnails.map((node) => node.outerHTML).join();
    if (key !== this.deckKey) byId("arranger-deck").replaceChildren(...(pieces.length > 1 ? thumbnails : []));
    this.deckKey = key;
    const failed = pieces.filter((piece) => errors(piece).length);
    const named = failed.slice(0, 30).map((piece) => Object.assign(button(`${piece.label}: ${piece.name}`, () => this.go(pieces.indexOf(piece))), { title: errors(piece)[0].message }));
    const summary = failed.length > 0 && element("div", { className: "problem error", id: "arranger-failed" }, element("b", {}, `${counted(failed.length, "card")} cannot be printed like this:`), element("div", {}, ...named));
    const shown = new Set((this.ownProblems ?? []).map((node) => node.textContent));
    const shared = (part?.problems ?? []).map((problem) => problemNote(problem)).filter((node) => !shown.has(node.textContent));
    byId("arranger-problems").replaceChildren(...[summary, ...(this.ownProblems ?? []), ...shared.slice(0, 5)].filter(Boolean));
  }

  // One at a time, each made to the text that the last one left.
  change(layer, action, values = {}, more = {}, choice = {}) {
    this.stage.isSaving = ++this.waiting > 0;
    const turn = async () => {
      const { file, texts } = layer;
      // A layer that was deleted a moment ago has no place.
      const answer = layer.route && (await this.server.ask("arrange", { file, layer: { base: texts[file], route: layer.route, action, values }, edit: choice, ...more }));
      this.stage.isSaving = --this.waiting > 0;
      if (answer?.refused) {
        this.stage.cancel();
        return this.server.refuse(answer, (extra, chosen) => this.change(layer, action, values, { ...more, ...extra }, { ...choice, ...chosen }));
      }
      if (answer) this.saved(layer, action, answer);
      setTimeout(this.reload);
    };
    return (this.saving = this.saving.then(turn));
  }

  saved(layer, action, { base, route }) {
    say();
    // It was merged with a change from elsewhere, as the next one will be.
    if (route === null) return;
    const { file, texts, route: old } = layer;
    if (base === texts[file]) return;
    texts[file] = base;
    if (texts !== this.texts || ["set", "drag"].includes(action)) return;
    // Until the card is drawn again, more changes may come for the layers that are shown.
    for (const each of action === "add" ? [] : this.seen.layers.filter((other) => other.file === file && other.route)) each.route = movedRoute(each.route, old, action === "delete" ? null : route);
    this.chosen = placeOf({ file, route });
  }

  unusedColumns() {
    const { columns, files } = this.seen ?? { columns: [] };
    const isRead = (field) => Object.values(files).some((text) => text.replaceAll("'", '"').includes(field.slice(3, -3)) || text.includes(JSON.stringify(field)));
    return columns.filter((column) => !isRead(fieldOf(column)));
  }

  addText(column) {
    return this.add({ text: column ? fieldOf(column) : "Your words", size: "12", "min-size": "7" }, 0.15);
  }

  // In the middle of the card, half as wide, and with a share of its height.
  add(values, share) {
    const { layout, size } = this.seen ?? {};
    if (!layout) return;
    if (!layout.is_own) return say(...whyStuck(layout));
    const [width, height] = size;
    const box = [width / 4, (height * (1 - share)) / 2, width / 2, height * share].map(Math.round);
    const [kind, ...others] = Object.entries(values);
    byId("stage").focus();
    return this.change(layout, "add", Object.fromEntries([kind, ["box", newBox(layout, box)], ...others]));
  }

  addPicture() {
    const [first] = this.seen?.pictures ?? [];
    return first ? this.add({ art: this.lastPicture ?? first }, 0.3) : say(notice("This kit has no pictures yet. Press “Bring in pictures or fonts”."));
  }

  async bringIn(files) {
    const notes = [];
    for (const file of files) {
      const answer = await this.server.upload(file);
      if (answer.refused?.[0].code === "bundled") return this.server.refuse(answer, () => this.bringIn(files));
      notes.push(...(answer.refused?.map((problem) => problemNote(problem, "")) ?? [notice(`The kit now has ${answer.name}.`)]));
      if (answer.name && !/\.(ttf|otf|woff2?)$/i.test(answer.name)) this.lastPicture = answer.name;
    }
    await this.reload();
    say(...notes.slice(-8));
  }
}

function whyStuck(layer) {
  if (!layer.is_own) return [notice("This belongs to a theme that came with Woolpress, and is never changed. To change it, copy its file into the kit's templates folder.")];
  if (freeSides(layer).slice(0, 2).every(Boolean)) return [];
  if (layer.is_stacked) return [notice("Its stack places this text. Use Forward and Backward, or move the stack.")];
  if (layer.is_in_flow) return [notice("Its row or column places this layer. Pull a handle to size it, use Forward and Backward, or move the row.")];
  return [notice("Its place is an expression, or is shared with another layer, so a drag never changes it.")];
}
