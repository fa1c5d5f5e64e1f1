// A layer's box: on the face, under the pointer, and as it is typed. Lengths are points.

const SAFE = 9;

export const apply = ([a, b, c, d, e, f], [x, y]) => [a * x + c * y + e, b * x + d * y + f];

// A step on the face, as a step in the matrix's own space.
export function stepIn([a, b, c, d], [x, y]) {
  const area = a * d - b * c || 1;
  return [(d * x - c * y) / area, (a * y - b * x) / area];
}

export const corners = ({ matrix, box: [x, y, width, height] }) => [[x, y], [x + width, y], [x + width, y + height], [x, y + height]].map((at) => apply(matrix, at));

export function bounds(round) {
  const [xs, ys] = [0, 1].map((axis) => corners(round).map((at) => at[axis]));
  return [xs, ys].map((each) => [Math.min(...each), Math.max(...each)]);
}

export function holds({ matrix, box }, point, slack) {
  const own = stepIn(matrix, [point[0] - matrix[4], point[1] - matrix[5]]);
  const reach = slack / Math.hypot(matrix[0], matrix[1]);
  return [0, 1].every((axis) => Math.abs(own[axis] - box[axis] - box[axis + 2] / 2) <= Math.max(Math.abs(box[axis + 2]) / 2, reach));
}

export const kindOf = ({ typed }) => Object.keys(typed).find((key) => ["text", "stack", "shape", "art", "include", "layers", "scatter", "row", "column", "grid"].includes(key)) ?? "layers";

export const isExpression = (text) => typeof text !== "string" || /\{[{%]/.test(text);

// The key that a drag changes. A path, or a group with no box, is moved by "at".
export function placeKey(layer) {
  if ("center" in layer.typed) return "center";
  return ("path" in layer.typed && !("fit" in layer.typed)) || kindOf(layer) === "layers" ? "at" : "box";
}

// A layer turns about its middle, so a new size would swing its fixed corner away. This box keeps that corner still.
export function steadied(round, box) {
  const step = [0, 1].map((axis) => box[axis] + box[axis + 2] / 2 - round.box[axis] - round.box[axis + 2] / 2);
  const turned = stepIn(round.moves, apply([...round.matrix.slice(0, 4), 0, 0], step));
  return box.map((side, index) => (index < 2 ? side + turned[index] - step[index] : side));
}

// For left, top, width and height: whether a drag may change it.
export function freeSides(layer) {
  const { typed } = layer;
  if (!layer.is_own || layer.is_stacked || "<<" in typed) return [false, false, false, false];
  if (layer.is_in_flow && !("box" in typed)) return [false, false, ...["width", "height"].map((key) => !(key in typed) || !isExpression(typed[key]))];
  const own = typed[placeKey(layer)];
  const free = [0, 1, 2, 3].map((side) => own === undefined || (Array.isArray(own) && !isExpression(own[side])));
  return placeKey(layer) !== "box" ? [free[0], free[1], false, false] : free;
}

// What must be typed for a layer whose box, as `round` has it, has become `box`.
export function typedFor(layer, round, box) {
  const { typed, origin } = layer;
  const by = box.map((side, index) => side - round.box[index]);
  const isChanged = (index) => Math.abs(by[index]) > 0.004;
  if (layer.is_in_flow && !("box" in typed)) return Object.fromEntries(["width", "height"].flatMap((key, axis) => (isChanged(axis + 2) ? [[key, written(layer, box[axis + 2], typed[key])]] : [])));
  const key = placeKey(layer);
  if (key !== "box") {
    const step = stepIn(round.outer, apply([...round.moves.slice(0, 4), 0, 0], by));
    return { [key]: (typed[key] ?? ["0", "0"]).map((text, axis) => (isChanged(axis) ? written(layer, parseFloat(text) * layer.units[unitOf(layer, text)] + step[axis], text) : text)) };
  }
  return { box: box.map((side, index) => (typed.box && !isChanged(index) ? typed.box[index] : written(layer, side + (index < 2 ? origin : 0), typed.box?.[index]))) };
}

export const newBox = (layout, box) => box.map((side, index) => written(layout, side + (index < 2 ? layout.origin : 0)));

const unitOf = (layer, text = "") => Object.keys(layer.units).find((unit) => unit && text.trim().toLowerCase().endsWith(unit)) ?? "";

// In the unit that it had, and no finer than anyone could see.
function written(layer, points, before) {
  const unit = unitOf(layer, before);
  const decimals = Math.max(0, Math.ceil(Math.log10(layer.units[unit] / 0.3)));
  return `${Number((points / layer.units[unit]).toFixed(decimals)) || 0}${unit}`;
}

// For each axis, where an edge may snap: the cut, the safe line, the middle, and the other layers.
export function snapLines(size, others) {
  return size.map((length, axis) => [0, length, SAFE, length - SAFE, length / 2, ...others.flatMap((round) => withMiddle(bounds(round)[axis]))]);
}

export const withMiddle = ([low, high]) => [low, high, (low + high) / 2];

// The smallest change to `step` that puts one of the edges on a line, and that line.
export function snapped(step, edges, lines, reach) {
  const pulls = edges.flatMap((edge) => lines.map((line) => ({ line, by: line - edge - step })));
  const best = pulls.filter(({ by }) => Math.abs(by) <= reach).sort((a, b) => Math.abs(a.by) - Math.abs(b.by))[0];
  return best ? [step + best.by, best.line] : [step, null];
}

export const safeBox = ([width, height]) => ({ matrix: [1, 0, 0, 1, 0, 0], box: [SAFE, SAFE, width - 2 * SAFE, height - 2 * SAFE] });

// Where a layer is, once the one at `from` has changed places with its neighbour at `to`. With no `to`, that one was deleted.
export function movedRoute(route, from, to) {
  const depth = from.length - 1;
  if (route.length <= depth || from.slice(0, depth).some((step, index) => step !== route[index])) return route;
  const [own, old] = [route[depth], from[depth]];
  if (!to) return own === old ? null : route.with(depth, own - (own > old));
  return route.with(depth, own === old ? to[depth] : own === to[depth] ? old : own);
}
