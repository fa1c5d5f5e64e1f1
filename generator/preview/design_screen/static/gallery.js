// Every card, board and page. It is changed in place, so that the scroll position and the focus stay.
import { button, byId, element, problemNote } from "./parts.js";

// Without the accents, curly quotes and case that nobody types into a search.
export const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–−]/g, "-").toLowerCase();

// Sizes a frame for a piece, whose picture includes a bleed that shows only with the cut line.
export function frame(node, [width, height], bleed) {
  node.style.aspectRatio = width / height;
  node.style.setProperty("--ratio", width / height);
  node.style.setProperty("--across", `${(100 * bleed) / width}%`);
  node.style.setProperty("--down", `${(100 * bleed) / height}%`);
}

export class Gallery {
  constructor(faceAddress, onSelect, onTable, onArrange) {
    Object.assign(this, { faceAddress, onSelect, onTable, onArrange, sections: new Map(), search: "", backs: false });
  }

  part(name) {
    return this.sections.get(name)?.part;
  }

  // Every part's, and every piece's.
  get problems() {
    return [...this.sections.values()].flatMap(({ part }) => [part, ...part.pieces].flatMap((each) => each.problems));
  }

  clear() {
    this.sections.clear();
    byId("gallery").replaceChildren();
  }

  // What comes next is drawn afresh, and so is not a change.
  restart() {
    for (const section of this.sections.values()) section.looks = null;
  }

  look(search, backs) {
    const isTurned = backs !== this.backs;
    Object.assign(this, { search, backs });
    if (isTurned) for (const section of this.sections.values()) this.showPart(section, section.part);
    this.filter();
  }

  show(state) {
    this.bleed = state.bleed;
    for (const part of state.parts) {
      if (!this.sections.has(part.name)) this.sections.set(part.name, newSection());
      this.showPart(this.sections.get(part.name), part);
    }
    for (const name of this.sections.keys()) if (state.order.length && !state.order.includes(name)) this.sections.delete(name);
    if (state.order.length) arrange(byId("gallery"), state.order.flatMap((name) => this.sections.get(name)?.node ?? []));
    this.filter();
  }

  showPart(section, part) {
    const isNew = (piece) => Boolean(section.looks?.size) && !section.looks.has(piece.faces.join());
    const anyNew = part.pieces.some(isNew);
    section.part = part;
    section.heading.replaceChildren(part.title, element("span", {}, part.summary), ...(part.pieces.some((piece) => piece.has_record) ? [section.table] : []), ...(part.has_layout && part.pieces.length ? [section.layout] : []));
    section.layout.onclick = () => this.onArrange(part.name);
    section.table.onclick = () => this.onTable(part.name);
    section.problems.replaceChildren(...part.problems.map((problem) => problemNote(problem)));
    section.grid.className = `pieces ${part.noun}`;
    const tiles = part.pieces.map((piece) => {
      const tile = section.tiles.get(piece.key) ?? newTile(() => this.onSelect(part.name, piece.key));
      this.showPiece(tile, piece, part);
      // A mark stays with its card until something else in the part changes.
      if (anyNew || !section.looks) tile.node.classList.toggle("changed", isNew(piece));
      return [piece.key, tile];
    });
    section.tiles = new Map(tiles);
    section.looks = new Set(part.pieces.map((piece) => piece.faces.join()));
    arrange(section.grid, tiles.map(([, tile]) => tile.node));
  }

  showPiece(tile, piece, part) {
    const address = this.faceAddress(part.noun === "board" ? "large" : "small", piece.faces.at(this.backs ? -1 : 0));
    // A picture that failed while Woolpress was stopped is asked for again.
    if (tile.address !== address || tile.hasFailed) Object.assign(tile, { address, hasFailed: false }).picture.src = address;
    tile.picture.alt = `${part.title} ${piece.label}: ${piece.words.slice(0, 140)}`;
    frame(tile.button, piece.size, this.bleed);
    tile.button.style.maxWidth = part.noun === "card" ? `${piece.size[0] * 1.6}px` : "";
    const copies = piece.copies > 1 ? ` × ${piece.copies}` : "";
    tile.caption.replaceChildren(element("b", {}, piece.label + copies), element("span", {}, piece.source));
    tile.problems.replaceChildren(...piece.problems.map((problem) => problemNote(problem)));
    tile.node.classList.toggle("failed", piece.problems.some((problem) => problem.severity === "error"));
    tile.words = plain(`${part.title} ${piece.label} ${piece.words}`);
  }

  filter() {
    const wanted = plain(this.search).split(/\s+/).filter(Boolean);
    const sections = [...this.sections.values()];
    for (const { tiles, node } of sections) {
      for (const tile of tiles.values()) tile.node.hidden = !wanted.every((word) => tile.words.includes(word));
      node.hidden = wanted.length > 0 && [...tiles.values()].every((tile) => tile.node.hidden);
    }
    byId("no-match").hidden = !wanted.length || sections.some((section) => !section.node.hidden);
  }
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
  return { heading, problems, grid, table: button("Table"), layout: button("Layout"), node: element("section", {}, heading, problems, grid), tiles: new Map(), looks: null };
}

function newTile(onclick) {
  const tile = { caption: element("figcaption"), problems: element("div") };
  tile.picture = element("img", { loading: "lazy", onerror: () => (tile.hasFailed = true) });
  tile.button = element("button", { type: "button", className: "picture", onclick }, tile.picture);
  tile.node = element("figure", { className: "piece" }, tile.button, tile.caption, tile.problems);
  return tile;
}
