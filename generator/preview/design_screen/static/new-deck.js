// The form that makes a kit from a spreadsheet and a folder of pictures.
import { byId, problemNote } from "./parts.js";
import { base64, LARGEST_FILE, notice } from "./server.js";

const PICTURE = /^[^.].*\.(svg|png|jpe?g|gif|webp)$/i;
const say = (...nodes) => byId("new-deck-notes").replaceChildren(...nodes);
// Within the chosen folder.
const pathOf = (file) => file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name;
const refuse = (message) => say(problemNote({ severity: "error", message }));

export function setUpNewDeck(server, openKit, onMade) {
  const dialog = byId("new-deck");
  byId("open-new-deck").onclick = () => {
    say();
    dialog.showModal();
  };
  byId("new-deck-close").onclick = () => dialog.close();
  byId("new-deck-form").onsubmit = async (event) => {
    event.preventDefault();
    byId("new-deck-make").disabled = true;
    try {
      const notes = await make(server, openKit);
      if (!notes) return;
      event.target.reset();
      dialog.close();
      await onMade();
      byId("arranger-notes").replaceChildren(...notes);
    } catch {
      refuse("Woolpress did not answer. Is it still running?");
    } finally {
      byId("new-deck-make").disabled = false;
    }
  };
}

// Gives what there is to say of the new kit, or nothing if there is none.
async function make(server, openKit) {
  const [sheet] = byId("new-deck-sheet").files;
  if (!sheet) return refuse("Choose your spreadsheet.");
  if (sheet.size > LARGEST_FILE) return refuse(`${sheet.name} is larger than 11 MB.`);
  const pictures = [...byId("new-deck-pictures").files].filter((file) => PICTURE.test(file.name));
  const asked = { title: byId("new-deck-name").value, size: byId("new-deck-size").value, sheet: { name: sheet.name, data: await base64(sheet) }, tab: byId("new-deck-tab").value, pictures: pictures.map(pathOf) };
  say(notice("Reading your spreadsheet…"));
  const made = await (await fetch("api/decks", { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(asked) })).json();
  if (made.refused) return say(...made.refused.map((problem) => problemNote(problem, "")));
  await openKit(made.kit);
  const notes = [notice(`Your kit is in ${made.folder}. Each change here is saved at once. For the PDF, press Close and then Print.`)];
  if (made.lacking.length) notes.push(problemNote({ severity: "warning", message: `These have no picture, and print without one: ${made.lacking.slice(0, 12).join(", ")}${made.lacking[12] ? " and more" : ""}.` }));
  for (const [index, file] of pictures.entries()) {
    say(notice(`Copying picture ${index + 1} of ${pictures.length}…`));
    const { refused = [] } = await server.upload(file, Object.hasOwn(made.names, pathOf(file)) ? made.names[pathOf(file)] : pathOf(file));
    notes.push(...refused.map((problem) => problemNote(problem, "")));
  }
  return notes;
}
