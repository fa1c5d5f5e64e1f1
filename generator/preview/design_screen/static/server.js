// What the editor asks of Woolpress, the remedies for its refusals, and the Undo and Redo buttons.
import { button, byId, element, problemNote } from "./parts.js";

const NO_ANSWER = { refused: [{ severity: "error", code: "offline", message: "Woolpress did not answer. What you typed is still here." }] };
export const LARGEST_FILE = 11e6;
export const base64 = (file) =>
  new Promise((done, failed) => Object.assign(new FileReader(), { onload: ({ target }) => done(target.result.split(",")[1] ?? ""), onerror: failed }).readAsDataURL(file));
export const notice = (message) => problemNote({ severity: "notice", message });
// Where a message will be seen.
export const notes = () => byId(`${["editor", "arranger", "replace"].find((id) => byId(id).open) ?? "design"}-notes`);

export class Server {
  constructor(kitId, address, onCopied) {
    Object.assign(this, { kitId, address, onCopied, state: {} });
    for (const verb of ["undo", "redo"]) byId(verb).onclick = byId(`editor-${verb}`).onclick = byId(`arranger-${verb}`).onclick = () => this.reverse(verb);
  }

  async ask(verb, body = {}) {
    try {
      const response = await fetch(this.address(`edit/${verb}`), { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
      const answer = await response.json();
      if ("undo" in answer) this.follow(answer);
      return answer;
    } catch {
      return NO_ANSWER;
    }
  }

  // Saves a picture or a font in the kit. A file that is too large gets no answer, and so is not sent.
  async upload(file, name = file.name) {
    if (file.size > LARGEST_FILE) return { refused: [{ severity: "error", message: `${file.name} is larger than 11 MB`, hint: "Save a smaller one, or put it in the kit's templates/art folder." }] };
    return this.ask("upload", { upload: { name, data: await base64(file) } });
  }

  follow(state) {
    const { undo, redo, as_of } = state.as_of < this.state.as_of ? this.state : state;
    this.state = state = { ...this.state, ...state, undo, redo, as_of };
    for (const [verb, word] of [["undo", "Undo"], ["redo", "Redo"]]) {
      const words = state[verb] ? `${word} ${state[verb].label}` : "";
      for (const id of [verb, `editor-${verb}`, `arranger-${verb}`]) Object.assign(byId(id), { hidden: !words, textContent: words, title: words });
    }
  }

  async reverse(verb, { key } = this.state[verb]) {
    const answer = await this.ask(verb, { key });
    if (answer.refused) return this.refuse(answer);
    if (verb === "undo") this.onUndone(key);
    notes().replaceChildren(notice(`${verb === "undo" ? "Undone" : "Done again"}: ${answer.label}.`));
  }

  // A key can be pressed once too often, so it only asks.
  offer(verb) {
    const step = this.state[verb];
    if (!step) return notes().replaceChildren(notice(`There is nothing to ${verb}.`));
    const yes = button(`Yes, ${verb} it`, () => this.reverse(verb, step));
    notes().replaceChildren(problemNote({ severity: "warning", message: `${verb} ${step.label}?` }), yes, button("No", () => notes().replaceChildren()));
    yes.focus();
  }

  // `again` repeats the request, with more to it.
  refuse({ refused, clashes = [], version }, again) {
    const keep = (side) => () => again({ version }, { keep: side });
    const remedies = again && {
      conflict: [...clashes.map(bothTexts), button("Keep mine", keep("mine")), button("Keep theirs", keep("theirs"))],
      gone: [button("Add it back", () => again({}, { action: "restore" }))],
      encoding: [button("Save as UTF-8", () => again({ as_utf8: true }))],
      bundled: [button("Make a copy", () => this.copyKit(again))],
    };
    notes().replaceChildren(...refused.flatMap((problem) => [problemNote(problem), ...(remedies?.[problem.code] ?? [])]));
  }

  async copyKit(again) {
    notes().replaceChildren(notice("Making your copy…"));
    const answer = await this.ask("copy");
    if (answer.refused) return this.refuse(answer);
    await this.onCopied(answer.kit);
    await again({});
    notes().append(notice(`Your copy is in ${answer.folder}`));
  }
}

function bothTexts({ label, mine, theirs }) {
  const side = (whose, text) => element("p", { dir: "auto" }, element("b", {}, whose), text || "(nothing)");
  return element("div", { className: "clash" }, label && element("b", {}, label), side("Mine", mine), side("Theirs, now in the file", theirs));
}
