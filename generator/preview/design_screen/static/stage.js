// The card, on which a layer is chosen, dragged, resized and nudged. The pointer never waits for Woolpress.
import { frame } from "./gallery.js";
import { apply, bounds, corners, freeSides, holds, kindOf, safeBox, snapLines, snapped, steadied, stepIn, withMiddle } from "./layer-boxes.js";
import { byId } from "./parts.js";

const HANDLES = [[0, 0], [0.5, 0], [1, 0], [1, 0.5], [1, 1], [0.5, 1], [0, 1], [0, 0.5]];
// In screen pixels.
const SNAP = 6, HANDLE = 10, WOBBLE = 3;
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NUDGE_PAUSE_MS = 350;
const node = byId("stage");
const svg = node.querySelector("svg");

function drawn(tag, attributes) {
  const made = document.createElementNS(svg.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

const outline = (round, kind) => drawn("polygon", { points: corners(round).join(" "), class: kind });

export class Stage {
  // `onChange` is given a layer, the round of it that was dragged, and its new box. `onStuck` is told of a drag that can change nothing.
  constructor(onChoose, onChange, onStuck) {
    Object.assign(this, { onChoose, onChange, onStuck, layers: [], size: [1, 1] });
    node.onpointerdown = (event) => event.button || this.press(event);
    node.onpointermove = (event) => this.drag && this.move(event);
    node.onpointerup = (event) => this.drag && this.release(event);
    node.onpointercancel = () => this.cancel();
    addEventListener("resize", () => this.draw());
  }

  get isBusy() {
    return Boolean(this.drag || this.timer);
  }

  // Points for each pixel of the screen.
  get pixel() {
    return this.size[0] / (node.clientWidth || 1);
  }

  show(address, size, bleed, layers, chosen) {
    Object.assign(this, { size, layers });
    node.firstElementChild.src = address;
    frame(node, size, bleed);
    svg.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
    this.choose(chosen, this.roundIndex);
  }

  choose(layer, roundIndex = 0) {
    Object.assign(this, { chosen: layer, roundIndex, box: null, round: layer?.rounds[roundIndex] ?? layer?.rounds[0] });
    this.draw();
  }

  // The round as it now stands, with any change that is not saved yet.
  get shown() {
    const { round, box } = this;
    if (!box) return round;
    // A turned layer moves along its parent's axes, and is resized along its own.
    const isMove = box[2] === round.box[2] && box[3] === round.box[3];
    if (!isMove) return { ...round, box };
    const [x, y] = apply([...round.moves.slice(0, 4), 0, 0], [box[0] - round.box[0], box[1] - round.box[1]]);
    return { box: round.box, matrix: [...round.matrix.slice(0, 4), round.matrix[4] + x, round.matrix[5] + y] };
  }

  draw(guides = []) {
    const { chosen, round, size } = this;
    const parts = [outline(safeBox(size), "safe-line")];
    if (round) {
      const [free, { shown }, side] = [freeSides(chosen), this, HANDLE * this.pixel];
      parts.push(...chosen.rounds.filter((each) => each !== round).map((each) => outline(each, "twin")), outline(shown, this.box ? "chosen moving" : "chosen"));
      for (const handle of HANDLES.filter((each) => each.every((at, axis) => at === 0.5 || (free[axis + 2] && (at === 1 || free[axis]))))) {
        const [x, y] = apply(shown.matrix, handle.map((at, axis) => shown.box[axis] + at * shown.box[axis + 2]));
        parts.push(drawn("rect", { x: x - side / 2, y: y - side / 2, width: side, height: side, class: "handle", "data-handle": handle.join() }));
      }
    }
    guides.forEach((at, axis) => at === null || parts.push(drawn("path", { d: axis ? `M0 ${at}H${size[0]}` : `M${at} 0V${size[1]}`, class: "guide" })));
    svg.replaceChildren(...parts);
  }

  pointOf({ clientX, clientY }) {
    const { left, top } = node.getBoundingClientRect();
    return [(clientX - left) * this.pixel, (clientY - top) * this.pixel];
  }

  // Front first. A group has no edge of its own, and is chosen from the list.
  under(point) {
    const rounds = this.layers.filter((layer) => kindOf(layer) !== "layers").flatMap((layer) => layer.rounds.map((round, index) => ({ layer, round, index })));
    return rounds.filter(({ round }) => holds(round, point, SNAP * this.pixel)).sort((a, b) => b.round.order - a.round.order);
  }

  press(event) {
    this.flush();
    const [from, handle] = [this.pointOf(event), event.target.dataset.handle?.split(",").map(Number)];
    const hits = this.under(from);
    // What is chosen can be dragged from behind another, unless it fills the card.
    const fills = this.round && bounds(this.round).every(([low, high], axis) => high - low >= this.size[axis] - 1) && kindOf(this.chosen) !== "layers";
    const wasChosen = Boolean(handle || (this.round && holds(this.shown, from, 0) && (!fills || hits[0]?.round === this.round)));
    if (!wasChosen) this.onChoose(hits[0]?.layer, hits[0]?.index);
    if (!this.round) return;
    const others = this.layers.filter((layer) => layer !== this.chosen).flatMap((layer) => layer.rounds);
    this.drag = { from, handle, hits, wasChosen, start: this.box ?? this.round.box, edges: bounds(this.shown), lines: snapLines(this.size, others) };
    node.setPointerCapture(event.pointerId);
  }

  move(event) {
    const { drag, round } = this;
    const step = this.pointOf(event).map((at, axis) => at - drag.from[axis]);
    if (!(drag.hasMoved ||= Math.hypot(...step) > WOBBLE * this.pixel)) return;
    const [free, isUpright] = [freeSides(this.chosen), !round.matrix[1] && round.matrix[0] > 0];
    const pulled = step.map((length, axis) => {
      const at = drag.handle?.[axis];
      if (event.altKey || at === 0.5 || (drag.handle ? !isUpright : !free[axis])) return [length, null];
      return snapped(length, drag.handle ? [drag.edges[axis][at]] : withMiddle(drag.edges[axis]), drag.lines[axis], SNAP * this.pixel);
    });
    const own = stepIn(drag.handle ? round.matrix : round.moves, pulled.map(([length]) => length));
    this.box = [...drag.start];
    own.forEach((length, axis) => {
      const [at, least] = [drag.handle?.[axis], Math.min(drag.start[axis + 2], 2)];
      if (at === 1) this.box[axis + 2] = Math.max(drag.start[axis + 2] + length, least);
      else if (at === 0) {
        this.box[axis + 2] = Math.max(drag.start[axis + 2] - length, least);
        this.box[axis] += drag.start[axis + 2] - this.box[axis + 2];
      } else if (!drag.handle && free[axis]) this.box[axis] += length;
    });
    this.draw(pulled.map(([, line]) => line));
  }

  release() {
    const { drag } = this;
    this.drag = null;
    if (drag.hasMoved) return this.commit();
    if (!drag.wasChosen || drag.handle) return;
    const behind = drag.hits[(drag.hits.findIndex(({ round }) => round === this.round) + 1) % drag.hits.length];
    this.onChoose(behind?.layer, behind?.index);
  }

  cancel() {
    clearTimeout(this.timer);
    Object.assign(this, { drag: null, timer: null, box: null });
    this.draw();
  }

  // True if the key was one of its own. A run of presses is one change.
  nudge({ key, shiftKey }) {
    if (!NUDGES[key] || !this.round || this.drag) return false;
    const [free, step] = [freeSides(this.chosen), stepIn(this.round.moves, NUDGES[key].map((way) => way * (shiftKey ? 10 : 1)))];
    this.box = (this.box ?? this.round.box).map((side, index) => side + (index < 2 && free[index] ? step[index] : 0));
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), NUDGE_PAUSE_MS);
    this.draw();
    return true;
  }

  flush() {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = null;
    this.commit();
  }

  commit() {
    const { chosen, round, box } = this;
    this.draw();
    const isResized = (box[2] !== round.box[2] || box[3] !== round.box[3]) && freeSides(chosen).slice(0, 2).every(Boolean);
    if (box.some((side, index) => Math.abs(side - round.box[index]) > 0.004) || this.isSaving) this.onChange(chosen, round, isResized ? steadied(round, box) : box);
    else this.onStuck(chosen);
  }
}
