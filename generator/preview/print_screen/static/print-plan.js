// A kit that has been made: its downloads, its print plan and its pages.
import { backend } from "./backend.js";
import { byId, counted, element, problemNote } from "./parts.js";

const INKS = { color: "full colour", light: "light colour", bw: "black ink" };
const sides = (job) => (job.screen ? "On a screen" : job.flip ? `Two-sided, ${job.flip} edge` : "One-sided");
const titleOf = (job) => [job.class, job.title].filter(Boolean).join(": ");
const inPath = (file) => file.split("/").map(encodeURIComponent).join("/");

const file = (job) => `files/${inPath(job.file)}`;

// `held` finds the kit, makes it again if it has expired, and makes the files that were left for later.
export function planOf(result, choices, notes, held) {
  const link = (path, text, className = "") => fetchLink(text, className, async () => `${await held.address()}/${path}`);
  const zip = (className) => fetchLink("Download the files, zipped", className, async () => `printed/${(await held.completed()).token}/all.zip`);
  // A part that has a file for each class is then chosen from the table.
  const unmade = ({ part, title }) =>
    fetchLink(title, "", async () => {
      const whole = await held.completed();
      const [job, ...others] = [...whole.guides, ...whole.jobs].filter((each) => each.part === part);
      return job && !others.length && `printed/${whole.token}/${file(job)}`;
    });
  const row = (tag, ...cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, ...[cell].flat())));
  const all = result.everything;
  const look = `${INKS[choices.ink]}, ${choices.large_print ? "large print" : "ordinary type size"}`;
  const table = (jobs, ...foot) => {
    const rows = jobs.map((job) => {
      const name = [link(file(job), titleOf(job)), job.audience === "teacher" && element("span", { className: "help" }, " teacher only")];
      return row("td", name, job.copies, sides(job), job.screen ? "" : job.stock, job.screen ? "" : job.sheets);
    });
    return element("table", {}, element("thead", {}, row("th", "File", "Copies", "Sides", "On", "Sheets")), element("tbody", {}, ...rows), ...foot);
  };
  const others = [...result.guides, ...result.jobs.filter((job) => job.optional)];
  const lists = result.class_lists.map((each) =>
    element("p", { className: "help" }, link(file(each), titleOf({ ...each, title: "Class list" })), ". Keep it. If someone joins or leaves, give it as the names, and nobody else moves."),
  );
  return [
    result.reprint && reprintOf(result.reprint, link),
    element("h2", {}, result.title + (result.students ? ` for ${result.students} students` : "")),
    element("p", {}, `${counted(result.sheets, "sheet")} of ${result.paper} paper, in ${look}. Print at actual size, not “fit to page”.`),
    element(
      "div",
      { className: "actions" },
      all && link(file(all), "Download it all as one PDF", "button big"),
      zip(all ? "button" : "button big"),
    ),
    element("p", { className: "help" }, all && `The one PDF holds every copy that you need, but not the other files below. Print it once: ${sides(all).toLowerCase()}.`),
    ...notes,
    table(result.jobs.filter((job) => !job.optional), element("tfoot", {}, row("td", "Total", "", "", "", result.sheets))),
    others.length + result.unmade.length > 0 && element("h3", {}, "Other files: to read, to project, or to print if you like"),
    others.length > 0 && table(others),
    result.unmade.length > 0 && element("ul", { className: "unmade" }, ...result.unmade.map((part) => element("li", {}, unmade(part)))),
    result.unmade.length > 0 && element("p", { className: "help" }, "These are made when you click one, or ", fetchLink("make them all now", "", () => held.completed().then(() => null)), "."),
    ...lists,
    element("h2", {}, "The pages"),
    ...[...result.guides, ...result.jobs].map((job, index) => pagesOf(job, index < 2, held)),
  ].filter(Boolean);
}

function reprintOf({ news, sheets, jobs, everything }, link) {
  const printed = jobs.filter((job) => !job.optional).map((job) => `${titleOf(job)} (${job.sheets})`);
  const others = jobs.filter((job) => job.optional).map(titleOf);
  return element(
    "div",
    { className: "reprint" },
    element("h2", {}, "The pages to reprint"),
    element("p", {}, `${news.join(" ")} Nobody else moves.`),
    everything ? element("div", { className: "actions" }, link("reprint.pdf", "Download the pages to reprint", "button big")) : element("p", {}, "No page needs reprinting."),
    everything && element("p", { className: "help" }, `${counted(sheets, "sheet")}, ${sides(everything).toLowerCase()}. ${printed.join("; ")}. Each is new, or replaces an older one.`),
    element("p", { className: "help" }, others.length > 0 && `These other files have changed too, and are below. ${others.join("; ")}. `, "Keep the new class list for next time."),
  );
}

// `pathOf` gives the path of the file to save, if there is one.
function fetchLink(text, className, pathOf) {
  const onclick = async (event) => {
    event.preventDefault();
    try {
      const path = await pathOf();
      const { address, name } = path ? await backend.file(path) : {};
      if (address) element("a", { href: address, download: name }).click();
      if (address && !name.endsWith(".csv")) byId("plan").dispatchEvent(new Event("downloaded"));
    } catch (fault) {
      const problems = fault.problems ?? [{ severity: "error", message: fault.status === 503 ? fault.message : "That could not be fetched. Make your kit again." }];
      if (!fault.isCancelled) byId("plan").prepend(...problems.map((problem) => problemNote(problem)));
      byId("plan").querySelector(".problem.error")?.scrollIntoView({ block: "nearest" });
    }
  };
  return element("a", { href: "#", className, onclick }, text);
}

// A page is drawn only when it comes into sight.
const waiting = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    waiting.unobserve(target);
    target.draw();
  }
}, { rootMargin: "200px" });

function pagesOf(job, open, held) {
  const pages = Array.from({ length: job.pages }, (_, index) => {
    const alt = `${titleOf(job)}, page ${index + 1}`;
    // Scrolling never starts a build, but a click may.
    const draw = async (picture, size) => {
      const found = await (size === "small" ? held.find() : held.address()).then((kit) => kit && backend.file(`${kit}/pages/${size}/${index + 1}/${inPath(job.file)}`)).catch(() => null);
      if (found) picture.src = found.address;
    };
    const picture = element("img", { alt, draw: () => draw(picture, "small") });
    waiting.observe(picture);
    const onclick = () => {
      draw(Object.assign(byId("zoom").querySelector("img"), { src: picture.src, alt }), "large");
      byId("zoom").showModal();
    };
    return element("button", { type: "button", className: "picture", onclick }, picture);
  });
  const summary = element("summary", {}, `${titleOf(job)}: ${counted(job.pages, "page")}`);
  return element("details", { open }, summary, element("div", { className: "pages" }, ...pages));
}
