// How a list was read: a menu over each column, a tick beside each row, and any question to settle.
import { counted, element } from "./parts.js";

// `settle` is given new roles for the columns, or answers for rows by their keys.
export function readingView(reading, noun, settle, undoButton) {
  const roles = Object.fromEntries(reading.columns.map((column) => [column.number, column.role]));
  // A column that had the role takes the other's, so one choice swaps two columns.
  const withRoles = (wanted) => {
    const columns = { ...roles };
    for (const [number, role] of Object.entries(wanted)) {
      const holder = Object.keys(columns).find((other) => other !== number && columns[other] === role && role !== "none");
      if (holder) columns[holder] = columns[number];
      columns[number] = role;
    }
    return { columns };
  };
  const isRoster = noun === "name";
  const classes = new Set(reading.rows.map((row) => row.class).filter(Boolean));
  // One column of names is shown as it prints. Beside several, the name has a column of its own.
  const hasOwnColumn = isRoster && reading.columns.length > 1;
  const menu = ({ number, heading, role }) => {
    const onchange = () => settle(withRoles({ [number]: select.value }));
    const select = element("select", { name: `column-${number}`, ariaLabel: `Column ${number} holds`, onchange }, ...reading.roles.map(([name, label]) => new Option(label, name)));
    select.value = role;
    return element("th", {}, select, heading && element("span", { dir: "auto" }, heading));
  };
  const line = (row) => {
    const words = row.prints || row.cells.find(Boolean) || `line ${row.line}`;
    const onchange = () => settle({ answers: { [row.key]: tick.checked ? "keep" : "leave-out" } });
    const tick = element("input", { type: "checkbox", name: `row-${row.key}`, checked: row.is_used, ariaLabel: `Use ${words}`, onchange });
    const cells = isRoster && !hasOwnColumn && row.is_used ? [row.prints] : row.cells;
    const why = row.why_not && row.why_not !== "unticked" && element("i", {}, ` (${row.why_not})`);
    return element(
      "tr",
      { className: !row.is_used ? "unused" : row.is_twin ? "twin" : "" },
      element("td", {}, tick),
      hasOwnColumn && element("td", { dir: "auto", className: "prints" }, row.prints, why),
      classes.size > 1 && element("td", {}, row.class),
      ...cells.map((cell, index) => element("td", { dir: "auto", className: reading.columns[index].role === "none" ? "spare" : "" }, cell, !hasOwnColumn && !index && why)),
    );
  };
  const question = ({ text, key, line, replies }) => {
    const reply = ([label, choice]) => {
      const onclick = () => settle(typeof choice === "string" ? { answers: { [key]: choice } } : withRoles(choice));
      return element("button", { type: "button", className: "small", dir: "auto", onclick }, label);
    };
    const unused = reading.rows.find((row) => row.key === key && !row.is_used)?.cells.find(Boolean);
    const where = unused ? `Line ${line}, “${unused}”` : `Line ${line}`;
    return element("div", { className: "question", role: "group", ariaLabel: text }, element("span", {}, `${where}: ${text}`), ...replies.map(reply));
  };
  const heads = [element("td"), hasOwnColumn && element("th", {}, "Prints as"), classes.size > 1 && element("th", {}, "Class"), ...reading.columns.map(menu)];
  const tally = counted(reading.count, noun) + (classes.size > 1 ? ` in ${classes.size} classes` : "");
  return [
    element("p", { className: "tally" }, element("b", { role: "status" }, tally), undoButton),
    element("div", { className: "rows" }, element("table", {}, element("thead", {}, element("tr", {}, ...heads)), element("tbody", {}, ...reading.rows.map(line)))),
    reading.has_more && element("p", { className: "help" }, "The rest of the list is used too, but is not shown."),
    ...reading.questions.map(question),
  ];
}
