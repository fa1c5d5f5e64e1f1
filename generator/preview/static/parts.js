// Small pieces that both views use. Text is only ever set as text, never as HTML.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export function problemNote(problem, where = problem.where) {
  return element(
    "div",
    { className: `problem ${problem.severity}` },
    where && element("b", {}, where),
    element("span", {}, problem.message[0].toUpperCase() + problem.message.slice(1)),
    problem.source && element("code", {}, problem.source),
    problem.hint && element("span", { className: "help" }, problem.hint),
  );
}

// A button with a small picture, which opens the large one. `address` takes the size.
export function zoomable(address, description) {
  const picture = element("img", { loading: "lazy", src: address("small"), alt: description });
  const button = element("button", { type: "button", className: "picture" }, picture);
  button.onclick = () => {
    Object.assign(byId("zoom").querySelector("img"), { src: address("large"), alt: picture.alt });
    byId("zoom").showModal();
  };
  return button;
}
