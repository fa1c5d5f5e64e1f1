// The ready-made PDFs. With no scripts they are plain links, above the form.
import { byId, element, problemNote } from "./parts.js";

const section = byId("ready");
const games = [...section.querySelectorAll("details")];

function goToHash() {
  const target = [section, ...games].find(({ id }) => location.hash === `#${id}`);
  for (const game of games) game.open ||= target === game || target === section;
  target?.scrollIntoView();
}

// The form has no place in the page until it is shown, so a link to the PDFs must wait for that.
new MutationObserver((_, observer) => {
  observer.disconnect();
  byId("ready-place").append(section);
  for (const game of games) game.open = !document.querySelector(`.game a[href="#${game.id}"]`);
  goToHash();
}).observe(byId("print-view"), { attributeFilter: ["hidden"] });

// The form's own scripts cannot say that they failed to load.
document.querySelector('script[src$="main.js"]').onerror = () => {
  byId("trouble").hidden = false;
  byId("trouble").lastElementChild.onclick = () => location.reload();
};

addEventListener("hashchange", goToHash);
addEventListener("click", ({ target }) => target.hash && target.hash === location.hash && goToHash());

// A browser saves a link's file without asking the service worker, which alone has it offline.
section.onclick = async (event) => {
  const link = event.target.closest("a[download]");
  if (!link || !navigator.serviceWorker?.controller) return;
  event.preventDefault();
  section.querySelector(".problem")?.remove();
  link.ariaBusy = true;
  try {
    const response = await fetch(link.href);
    if (!response.ok) throw response;
    const download = decodeURIComponent(link.pathname.split("/").pop());
    element("a", { href: URL.createObjectURL(await response.blob()), download }).click();
  } catch {
    link.closest("ul").after(problemNote({ severity: "error", message: "That could not be fetched. Check the connection, and try again." }));
  }
  link.ariaBusy = false;
};
