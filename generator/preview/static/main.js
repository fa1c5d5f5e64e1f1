import { showDesign } from "./design.js";
import { byId } from "./parts.js";
import { setUpPrinting } from "./print.js";

const kits = await (await fetch("/api/kits")).json();
setUpPrinting(kits);

function showView() {
  const view = location.hash === "#design" ? "design" : "print";
  for (const link of document.querySelectorAll("nav a")) {
    const isCurrent = link.hash === `#${view}`;
    link.ariaCurrent = isCurrent ? "page" : null;
    byId(`${link.hash.slice(1)}-view`).hidden = !isCurrent;
  }
  if (view === "design") showDesign(kits);
}

addEventListener("hashchange", showView);
showView();
