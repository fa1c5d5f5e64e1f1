// The gallery. It is changed in place, so that the scroll position and the focus stay.
import { byId, counted, element, problemNote, zoomable } from "./parts.js";

const sections = new Map();
let watching = null;
let bleed = 0;

export function showDesign(kits) {
  if (watching) return;
  byId("design-kit").append(...kits.map((kit, index) => new Option(kit.title, index)));
  byId("design-kit").value = byId("form").elements.kit.value;
  byId("design-kit").onchange = watch;
  byId("search").oninput = filter;
  byId("show-backs").onchange = () => sections.forEach((section) => showPart(section, section.part));
  for (const line of ["cut", "safe"]) {
    byId(`show-${line}`).onchange = (event) => byId("gallery").classList.toggle(line, event.target.checked);
  }
  byId("status").onclick = () => {
    const target = byId("design-view").querySelector(".problem") ?? byId("gallery").querySelector(".changed");
    target?.scrollIntoView({ block: "center" });
  };
  watch();
}

async function watch() {
  watching?.abort();
  const { signal } = (watching = new AbortController());
  sections.clear();
  byId("gallery").replaceChildren();
  byId("status").textContent = "Drawing…";
  try {
    for (let version = 0; ; ) {
      const response = await fetch(`/api/kits/${byId("design-kit").value}/gallery?after=${version}`, { signal });
      const state = await response.json();
      version = state.version;
      show(state);
    }
  } catch (fault) {
    if (!signal.aborted) byId("offline").hidden = false;
  }
}

function show(state) {
  bleed = state.bleed;
  for (const part of state.parts) {
    if (!sections.has(part.name)) sections.set(part.name, newSection());
    showPart(sections.get(part.name), part);
  }
  for (const name of sections.keys()) if (!state.order.includes(name)) sections.delete(name);
  arrange(byId("gallery"), state.order.filter((name) => sections.has(name)).map((name) => sections.get(name).node));
  byId("kit-problems").replaceChildren(...state.problems.map((problem) => problemNote(problem)));
  const found = (kind) => byId("design-view").querySelectorAll(`.problem.${kind}`).length;
  const [errors, warnings] = [found("error"), found("warning")];
  const calm = state.busy ? "Drawing…" : warnings ? counted(warnings, "warning") : "Ready to print";
  byId("status").textContent = errors ? counted(errors, "error") : calm;
  byId("status").classList.toggle("failed", errors > 0);
  filter();
}

// Moves only the children that are out of place.
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

function newSection() {
  const [heading, problems, grid] = ["h2", "div", "div"].map((tag) => element(tag));
  return { heading, problems, grid, node: element("section", {}, heading, problems, grid), tiles: [] };
}

function showPart(section, part) {
  const before = new Set(section.part?.pieces.map((piece) => piece.faces.join()));
  const isNew = (piece) => before.size > 0 && !before.has(piece.faces.join());
  const anyNew = part.pieces.some(isNew);
  section.part = part;
  section.heading.replaceChildren(part.title, element("span", {}, part.summary));
  section.problems.replaceChildren(...part.problems.map((problem) => problemNote(problem)));
  section.grid.className = `pieces ${part.noun}`;
  section.tiles = part.pieces.map((piece, index) => {
    const tile = section.tiles[index] ?? newTile();
    showPiece(tile, piece, part);
    // A mark stays until something else in the part changes.
    if (anyNew) tile.node.classList.toggle("changed", isNew(piece));
    return tile;
  });
  arrange(section.grid, section.tiles.map((tile) => tile.node));
}

function newTile() {
  const tile = { caption: element("figcaption"), problems: element("div") };
  tile.address = (size) => `/api/kits/${byId("design-kit").value}/faces/${size}/${tile.look}.png`;
  tile.node = element("figure", { className: "piece" }, tile.caption, tile.problems);
  return tile;
}

function showPiece(tile, piece, part) {
  const look = byId("show-backs").checked ? piece.faces.at(-1) : piece.faces[0];
  const address = (size) => tile.address(part.noun === "board" ? "large" : size);
  const [width, height] = piece.size;
  const isStale = tile.look !== look;
  tile.look = look;
  if (!tile.button) tile.node.prepend((tile.button = zoomable(address, "")));
  if (isStale) tile.button.firstChild.src = address("small");
  tile.button.firstChild.alt = `${part.title} ${piece.label}: ${piece.words.slice(0, 140)}`;
  Object.assign(tile.button.style, { aspectRatio: width / height, maxWidth: part.noun === "card" ? `${width * 1.6}px` : "" });
  tile.button.style.setProperty("--across", `${(100 * bleed) / width}%`);
  tile.button.style.setProperty("--down", `${(100 * bleed) / height}%`);
  tile.caption.replaceChildren(element("b", {}, piece.label), element("span", {}, piece.source));
  tile.problems.replaceChildren(...piece.problems.map((problem) => problemNote(problem)));
  tile.node.classList.toggle("failed", piece.problems.some((problem) => problem.severity === "error"));
  tile.words = `${part.title} ${piece.label} ${piece.words}`.toLowerCase();
}

function filter() {
  const wanted = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const section of sections.values()) {
    for (const tile of section.tiles) tile.node.hidden = !wanted.every((word) => tile.words.includes(word));
    section.node.hidden = wanted.length > 0 && section.tiles.every((tile) => tile.node.hidden);
  }
  byId("no-match").hidden = !wanted.length || [...sections.values()].some((section) => !section.node.hidden);
}
