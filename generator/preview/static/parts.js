// Small pieces that both views use. Text is only ever set as text, never as HTML.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

export const button = (text, onclick = null) => element("button", { type: "button", onclick }, text);

export const titleOf = (kit) => (kit.copy ? `${kit.title} (your copy: ${kit.copy})` : kit.title);

export const counted = (number, noun) => `${number} ${number === 1 ? noun : `${noun.replace(/y$/, "ie")}s`}`;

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

// What this tab remembers. The browser forgets it when the tab closes.
export const remembered = (key) => JSON.parse(sessionStorage.getItem(key) ?? "null");

export function remember(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    sessionStorage.removeItem(key); // It is too large, and an older value would mislead.
  }
}

// Runs `work` now or, if it is running, once more when it ends. So the last call always counts, and can be awaited.
export function oneAtATime(work) {
  let running = null;
  let wanted = false;
  const run = async () => {
    try {
      while (wanted) {
        wanted = false;
        await work();
      }
    } finally {
      running = null;
    }
  };
  return () => {
    wanted = true;
    return (running ??= run());
  };
}

export function settingField(setting, prefix) {
  const id = `${prefix}-${setting.name}`;
  const help = element("p", { className: "help" }, setting.help);
  if (setting.type === "boolean") {
    const tick = element("input", { id, type: "checkbox", checked: setting.value });
    return element("div", { className: "field" }, element("label", { className: "tick" }, tick, setting.label), help);
  }
  const control = element(setting.type === "choice" ? "select" : "input", { id, dir: "auto" });
  control.append(...setting.choices.map((choice) => new Option(choice[0].toUpperCase() + choice.slice(1), choice)));
  control.value = setting.value;
  return element("div", { className: "field" }, element("label", { htmlFor: id }, setting.label), control, help);
}

export const valueOf = (control) => (control.type === "checkbox" ? control.checked : control.value);

export function setValue(control, value) {
  if (control.type === "checkbox") control.checked = value;
  else if (!control.options || [...control.options].some((option) => option.value === value)) control.value = value;
}

export const settingValues = (kit, prefix) =>
  Object.fromEntries(kit.settings.map(({ name }) => [name, String(valueOf(byId(`${prefix}-${name}`)))]));

// Why a request failed, in words.
export const unanswered = (fault) => (fault instanceof Error ? "Woolpress did not answer. Is it still running?" : fault.message);
