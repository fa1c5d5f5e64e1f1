// The games and sheets that can be ticked, each with its picture, and its count for the list in hand.
import { backend } from "./backend.js";
import { byId, counted, element, oneAtATime } from "./parts.js";

const PAUSE_MS = 700;

export class Ticks {
  // `question` gives the kit's number and the answers on which the counts depend, or nothing while a kit is being made.
  constructor(question) {
    const ask = oneAtATime(() => this.ask(question()));
    this.follow = () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(ask, this.asked ? PAUSE_MS : 0);
    };
  }

  show(ticks) {
    Object.assign(this, { ticks, asked: "" });
    const tile = ({ name, title, is_ticked }) =>
      element(
        "label",
        { className: "sample", id: `sample-${name}` },
        element("input", { type: "checkbox", id: `tick-${name}`, checked: is_ticked, ariaLabel: title }),
        element("img", { alt: "", hidden: true }),
        element("b", {}, title),
        element("span", { className: "help" }),
      );
    byId("ticks").replaceChildren(...ticks.map(tile));
  }

  get chosen() {
    return this.ticks.map(({ name }) => name).filter((name) => byId(`tick-${name}`).checked);
  }

  async ask(question) {
    const [asked, { ticks }] = [JSON.stringify(question), this];
    if (!question || !ticks.length || asked === this.asked) return;
    byId("ticks").ariaBusy = true;
    const answer = await backend.samples(...question).catch(() => null);
    if (ticks !== this.ticks) return;
    byId("ticks").ariaBusy = false;
    this.asked = answer ? asked : "";
    for (const { name } of ticks) showSample(byId(`sample-${name}`), answer?.samples?.[name] ?? {});
  }
}

function showSample(tile, { picture, sheets, pieces, why_not }) {
  const image = tile.querySelector("img");
  if (picture) {
    URL.revokeObjectURL(image.src);
    image.src = URL.createObjectURL(new Blob([Uint8Array.from(atob(picture), (sign) => sign.charCodeAt(0))], { type: "image/png" }));
  }
  image.hidden = !picture;
  tile.classList.toggle("unsuited", Boolean(why_not));
  const count = picture ? `${counted(sheets, "sheet")}, ${pieces ? `${pieces} to cut` : "no cutting"}` : "";
  tile.lastChild.textContent = why_not ? `Not for this list: ${why_not}.` : count;
}
