import { backend } from "./backend.js";
import { byId } from "./parts.js";
import { setUpPrinting } from "./print.js";

const kits = await backend.ask("kits");
// A site may offer nothing but ready-made files.
const chooseGame = kits.length && setUpPrinting(kits);

async function showView() {
  const view = location.hash === "#design" && byId("design-view") ? "design" : "print";
  for (const link of document.querySelectorAll("nav a")) {
    const isCurrent = link.hash === `#${view}`;
    link.ariaCurrent = isCurrent ? "page" : null;
    byId(`${link.hash.slice(1)}-view`).hidden = !isCurrent;
  }
  byId(`${view}-view`).hidden = false;
  if (view === "design") (await import("./design.js")).showDesign(kits, chooseGame);
}

if (kits.length) {
  addEventListener("hashchange", showView);
  showView();
}
