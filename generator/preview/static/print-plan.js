// A kit that has been made: its downloads, its print plan and its pages.
import { backend } from "./backend.js";
import { byId, counted, element, problemNote } from "./parts.js";

const INKS = { color: "full colour", light: "light colour", bw: "black ink" };
const sides = (job) => (job.screen ? "On a screen" : job.flip ? `Two-sided, ${job.flip} edge` : "One-sided");
const titleOf = (job) => [job.class, job.title].filter(Boolean).join(": ");
const inPath = (file) => file.split("/").map(encodeURIComponent).join("/");

// `heldKit` gives the kit's path, and makes the kit again if it has expired.
export function planOf(result, choices, notes, heldKit) {
  const link = (path, text, className = "") => downloadLink(result, path, text, className, heldKit);
  const file = (job) => `files/${inPath(job.file)}`;
  const row = (tag, ...cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, ...[cell].flat())));
  const remarks = (job) => [job.screen ? "to project" : job.optional && "optional", job.audience === "teacher" && "teacher only"].filter(Boolean);
  const all = result.everything;
  const look = `${INKS[choices.ink]}, ${choices.large_print ? "large print" : "ordinary type size"}`;
  const jobRows = result.jobs.map((job) => {
    const name = [link(file(job), titleOf(job)), element("span", { className: "help" }, ` ${remarks(job).join(", ")}`)];
    return row("td", name, job.copies, sides(job), job.screen ? "" : job.stock, job.sheets);
  });
  const lists = result.class_lists.map((each) =>
    element("p", { className: "help" }, link(file(each), titleOf({ ...each, title: "Class list" })), ". Keep it: given as the names, it keeps everyone in place when someone joins."),
  );
  return [
    element("h2", {}, result.title + (result.students ? ` for ${result.students} students` : "")),
    element("p", {}, `${counted(result.sheets, "sheet")} of ${result.paper} paper, in ${look}. Print at actual size, not “fit to page”.`),
    element(
      "div",
      { className: "actions" },
      all && link(file(all), "Download it all as one PDF", "button big"),
      link("all.zip", "Download the files, zipped", all ? "button" : "button big"),
    ),
    element("p", { className: "help" }, all && `The one PDF holds every copy that you need, but not the files marked optional. Print it once: ${sides(all).toLowerCase()}.`),
    ...notes,
    element("table", {}, element("thead", {}, row("th", "File", "Copies", "Sides", "On", "Sheets")), element("tbody", {}, ...jobRows)),
    ...lists,
    element("h2", {}, "The pages"),
    ...result.jobs.map((job, index) => pagesOf(job, index < 2, heldKit)),
  ];
}

function downloadLink(result, path, text, className, heldKit) {
  const onclick = async (event) => {
    event.preventDefault();
    try {
      const { address, name } = await backend.file(`${await heldKit()}/${path}`);
      element("a", { href: address, download: name }).click();
    } catch {
      byId("plan").prepend(problemNote({ severity: "error", message: "That could not be fetched. Make your kit again." }));
    }
  };
  return element("a", { href: `api/printed/${result.token}/${path}`, className, onclick }, text);
}

// A page is drawn only when it comes into sight.
const waiting = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    waiting.unobserve(target);
    target.draw();
  }
}, { rootMargin: "200px" });

function pagesOf(job, open, heldKit) {
  const pages = Array.from({ length: job.pages }, (_, index) => {
    const alt = `${titleOf(job)}, page ${index + 1}`;
    const draw = async (picture, size) => {
      const found = await heldKit().then((kit) => backend.file(`${kit}/pages/${size}/${index + 1}/${inPath(job.file)}`)).catch(() => null);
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
