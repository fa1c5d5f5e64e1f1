// The chosen layer's keys, as controls. A value that is an expression is shown as it is typed.
import { isExpression, kindOf, placeKey } from "./layer-boxes.js";
import { element } from "./parts.js";

const ALIGN = [["align", "Across", ["left", "center", "right"]], ["valign", "Up and down", ["top", "middle", "bottom"]]];
const TYPE = [["font", "Font", "fonts"], ["size", "Size"], ["min-size", "Smallest size"], ["color", "Colour", "colors"], ...ALIGN, ["bold", "Bold", ["true", "false"]], ["italic", "Italic", ["true", "false"]]];
const PANEL = [["fill", "Fill", "colors"], ["stroke", "Edge", "colors"], ["stroke-width", "Edge width"], ["radius", "Corner radius"]];
const FLOW = [["gap", "Gap"], ["padding", "Padding"], ...PANEL, ...TYPE];
const KEYS = {
  text: TYPE,
  stack: TYPE,
  art: [["fit", "Fit", ["contain", "cover", "stretch"]], ...ALIGN],
  shape: [["shape", "Shape", ["rect", "ellipse", "hex", "line"]], ...PANEL],
  row: FLOW,
  column: FLOW,
  grid: FLOW,
};
const ANY = [["rotate", "Turn, in degrees"], ["opacity", "Opacity, 0 to 1"]];
const SIDES = ["Left", "Top", "Width", "Height"];
const MIDDLE = ["Middle, across", "Middle, down"];
const WORDS = { art: "Picture", stack: "Texts", layers: "Group", include: "Layout", rect: "Rectangle" };
const capital = (word) => WORDS[word] ?? word[0].toUpperCase() + word.slice(1);

export const fieldOf = (column) => `{{ card${/^[a-z][a-z0-9]*$/i.test(column) ? `.${column}` : `[${JSON.stringify(column)}]`} }}`;

export function nameOf(layer, columns) {
  const kind = kindOf(layer);
  const own = layer.typed[kind];
  if (typeof own !== "string" || !own) return capital(kind);
  if (kind === "shape") return capital(own);
  return `${capital(kind)}: ${columns.find((column) => fieldOf(column) === own.replaceAll("'", '"') || fieldOf(column) === own) ?? own.replace(/\{\{ *(card\.)?| *\}\}/g, "")}`;
}

// `set` is given a key and its new text.
export function layerForm(layer, choices, set) {
  const field = (key, label, control) => element("label", {}, element("span", {}, label), Object.assign(control, { name: key, ariaLabel: label }));
  const row = ([key, label, list]) => {
    const value = layer.typed[key];
    // A list or an alias is changed in the file's own text.
    if (key in layer.typed && typeof value !== "string") return field(key, label, element("input", { disabled: true, value: value?.join(", ") ?? "…" }));
    const change = ({ target }) => set(key, target.value.trim());
    if (list === "colors") return colorField(field(key, label, element("input", { value: value ?? "", onchange: change })), choices.colors, (color) => set(key, color));
    if (!list) return field(key, label, element("input", { value: value ?? "", onchange: change }));
    return field(key, label, menu([...(key === "shape" ? [] : [["", "usual"]]), ...(choices[list] ?? list).map((each) => [each, each])], value ?? "", change));
  };
  if (!layer.route.length) return [row(["background", "Background", "colors"])];
  const kind = kindOf(layer);
  if (layer.is_stacked) return [...contents(layer, kind, choices, field, set), ...[...TYPE.filter(([key]) => key !== "valign"), ["gap", "Gap above"]].map(row)];
  const place = layer.is_in_flow && !layer.typed.box ? [["width", "Width"], ["height", "Height"]].map(row) : sides(layer, field, set);
  return [...contents(layer, kind, choices, field, set), ...place, ...[...(KEYS[kind] ?? []), ...ANY].map(row)];
}

function menu(options, value, onchange) {
  const all = options.some(([each]) => each === value) ? options : [[value, value], ...options];
  return Object.assign(element("select", { onchange }, ...all.map(([each, words]) => new Option(words, each))), { value });
}

function contents(layer, kind, { columns, pictures }, field, set) {
  if (!["text", "art"].includes(kind) || typeof layer.typed[kind] !== "string") return [];
  const value = layer.typed[kind];
  const bound = columns.map((column) => [fieldOf(column), `The column ${column}`]);
  const change = ({ target }) => (target.value ? set(kind, target.value) : (target.value = value));
  const wide = (node) => Object.assign(node, { className: "wide" });
  if (kind === "art") return [wide(field(kind, "Shows", menu([...bound, ...pictures.map((name) => [name, name])], value, change)))];
  const isBound = bound.some(([each]) => each === value);
  const shows = menu([[isBound ? "Your words" : value, "The words below"], ...bound], value, change);
  return [wide(field("shows", "Shows", shows)), !isBound && wide(field(kind, "Words", element("textarea", { value, rows: 2, dir: "auto", onchange: change })))].filter(Boolean);
}

function sides(layer, field, set) {
  const key = placeKey(layer);
  const typed = layer.typed[key];
  if (typed === undefined) return [];
  if (!Array.isArray(typed)) return [Object.assign(field(key, "Box", element("input", { disabled: true, value: typed ?? "…" })), { className: "wide" })];
  return typed.map((value, index) => {
    const onchange = ({ target }) => target.value.trim() && set(key, typed.with(index, target.value.trim()));
    return field(`${key}-${index}`, (key === "center" ? MIDDLE : SIDES)[index], element("input", { value, onchange, title: value, className: isExpression(value) ? "expression" : "" }));
  });
}

function colorField(label, colors, set) {
  const input = label.lastChild;
  const context = document.createElement("canvas").getContext("2d");
  context.fillStyle = colors[input.value] ?? input.value;
  input.setAttribute("list", "arranger-colors");
  const picker = element("input", { type: "color", ariaLabel: "Choose", onchange: ({ target }) => set(target.value) });
  picker.value = /^#/.test(context.fillStyle) ? context.fillStyle : "#000000";
  label.append(element("span", { className: "color" }, input, picker));
  return label;
}
