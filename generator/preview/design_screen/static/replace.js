// Find and replace through the whole kit. Every place is shown before any is changed.
import { button, byId, counted, element, oneAtATime } from "./parts.js";
import { notice } from "./server.js";

const CONTEXT = 60;
const dialog = byId("replace");
const chosen = () => [...byId("replace-places").querySelectorAll("input:checked")].map((tick) => tick.value);
const search = () => ({ find: byId("replace-find").value, replace: byId("replace-with").value, match_case: byId("replace-case").checked, whole_words: byId("replace-whole").checked });

export function setUpReplacing(server) {
  // The places that have been unticked stay so while the new words are typed.
  const spared = new Set();
  const look = oneAtATime(async () => {
    const asked = search();
    const answer = await server.ask("find", { search: asked });
    if (JSON.stringify(asked) !== JSON.stringify(search())) return;
    const empty = element("p", { className: "empty" }, asked.find.trim() ? "No place would change." : "Type the words to find in cards, keywords and documents.");
    const unsearched = (answer.workbooks ?? []).map((name) => notice(`${name} is a workbook, and is not searched. Change it in your spreadsheet.`));
    byId("replace-places").replaceChildren(...unsearched, ...(answer.places?.length ? answer.places.map((place) => placeRow(place, spared)) : [empty]));
    if (answer.refused) server.refuse(answer);
    showCount();
  });
  const replace = async (more) => {
    byId("replace-go").disabled = true;
    const answer = await server.ask("replace", { search: search(), places: chosen(), ...more });
    if (answer.refused) server.refuse(answer, replace);
    else byId("replace-notes").replaceChildren(notice(`Done: ${answer.label}.`), button("Undo", () => server.reverse("undo", answer.undo).then(look)));
    await look();
  };
  byId("open-replace").onclick = () => {
    byId("replace-notes").replaceChildren();
    dialog.showModal();
    look();
  };
  byId("replace-search").oninput = () => {
    byId("replace-go").disabled = true;
    byId("replace-notes").replaceChildren();
    look();
  };
  byId("replace-places").onchange = showCount;
  byId("replace-go").onclick = () => replace();
  byId("replace-close").onclick = () => dialog.close();
  addEventListener("hashchange", () => dialog.close());
}

function showCount() {
  const { length } = chosen();
  Object.assign(byId("replace-go"), { disabled: !length, textContent: `${search().replace ? "Replace" : "Remove"} in ${counted(length, "place")}` });
}

function placeRow({ key, file, line, label, before, changes }, spared) {
  const name = JSON.stringify([file, line, label, before]);
  const tick = element("input", { type: "checkbox", value: key, checked: !spared.has(name), onchange: () => spared[tick.checked ? "delete" : "add"](name) });
  // Woolpress counts characters, where a browser would count some twice.
  const letters = [...before];
  const between = (start, end) => letters.slice(start, end).join("");
  const shortened = (start, end) => (end - start > 2 * CONTEXT ? `${between(start, start + CONTEXT)} … ${between(end - CONTEXT, end)}` : between(start, end));
  const pieces = changes.flatMap(([start, end, words], index) => [shortened(changes[index - 1]?.[1] ?? 0, start), element("del", {}, between(start, end)), element("ins", {}, words)]);
  return element("label", {}, tick, element("span", { className: "help" }, `${file}:${line} ${label}`), element("span", { dir: "auto" }, ...pieces, shortened(changes.at(-1)[1], letters.length)));
}
