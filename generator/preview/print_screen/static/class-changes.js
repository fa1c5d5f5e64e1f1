// "Someone joins or leaves": carrying on the deal of a kit that has been printed.
import { byId, element } from "./parts.js";

const fresh = () => ({ isOn: false, joins: "", whole: [], joinClass: "", leaves: [], earlier: "", last: null, unsaved: null, declined: "" });

export class ClassChanges {
  constructor(saved, onChange) {
    // `last` is the kit that the class has, and `earlier` is the deal that it carried on, if any.
    this.state = { ...fresh(), ...saved };
    this.onChange = onChange;
    byId("has-changes").onchange = ({ target }) => this.set({ isOn: target.checked, declined: target.checked ? "" : this.who });
    byId("joins").oninput = ({ target }) => this.set({ joins: target.value });
    byId("are-whole").onchange = ({ target }) => this.set({ whole: target.checked ? this.joiners : [] });
    byId("join_class").onchange = ({ target }) => this.set({ joinClass: target.value });
    byId("leaves").onchange = ({ target }) => target.value && this.set({ leaves: [...this.state.leaves, target.value] });
    byId("joins").value = this.state.joins;
  }

  set(changes) {
    Object.assign(this.state, changes);
    this.onChange();
  }

  // Called when the list of names is replaced.
  forget() {
    this.state = fresh();
    byId("joins").value = "";
  }

  get joiners() {
    return this.state.joins.split("\n").map((line) => line.trim()).filter(Boolean);
  }

  // Everyone who is to be in the kit.
  get who() {
    const { isOn, joins, whole, joinClass, leaves } = this.state;
    return JSON.stringify([this.names, isOn && (joins.trim() || leaves.length) ? [joins.trim(), whole, joinClass, leaves] : []]);
  }

  // `deal` says which game and which deal number. The last kit counts only while they are the same.
  show(reading, kit, deal) {
    const { state } = this;
    const rows = reading?.rows.filter((row) => row.is_used) ?? [];
    this.names = rows.map((row) => `${row.prints} ${row.class}`).sort();
    this.isOffered = Boolean(kit.class?.has_list && rows.length);
    this.last = state.last?.deal === deal ? state.last : null;
    const hasChanged = this.last ? this.last.who !== this.who : reading?.has_newcomers;
    state.isOn ||= Boolean(this.isOffered && hasChanged && state.declined !== this.who);
    byId("changes-field").hidden = !this.isOffered;
    byId("has-changes").checked = state.isOn;
    byId("changes").hidden = !state.isOn;
    byId("are-whole").checked = this.joiners.every((line) => state.whole.includes(line));
    byId("are-whole").closest("label").hidden = !state.joins.trim();
    const classes = [...new Set(rows.map((row) => row.class).filter(Boolean))];
    byId("join_class").closest(".field").hidden = classes.length < 2;
    byId("join_class").replaceChildren(new Option("Choose a class", ""), ...classes.map((title) => new Option(title, title, false, title === state.joinClass)));
    const label = (row) => [row.prints || `Line ${row.line}`, row.class].filter(Boolean).join(", ");
    const isLeaving = (row) => state.leaves.includes(row.key);
    byId("leaves").replaceChildren(new Option("Choose a name", ""), ...rows.filter((row) => !isLeaving(row)).map((row) => new Option(label(row), row.key)));
    const stays = (row) => {
      const onclick = () => this.set({ leaves: state.leaves.filter((key) => key !== row.key) });
      return element("p", {}, element("b", { dir: "auto" }, `${label(row)} leaves`), element("button", { type: "button", className: "small", ariaLabel: `${row.prints} stays`, onclick }, "Stays"));
    };
    byId("leavers").replaceChildren(...rows.filter(isLeaving).map(stays));
  }

  answers() {
    const { isOn, joins, whole, joinClass, leaves, earlier } = this.state;
    if (!(isOn && this.isOffered)) return null;
    // Making the same class again, in another ink say, gives the same pages to reprint.
    const printed = !this.last ? "" : this.last.who === this.who ? earlier : this.last.list;
    return { earlier: printed, joins, whole, join_class: joinClass, leaves };
  }

  made(list, changes, deal, who) {
    this.state.unsaved = { earlier: changes ? changes.earlier : list, last: list ? { list, deal, who } : null };
    if (!changes) this.downloaded();
  }

  // Until pages to reprint are downloaded, the next ones must include them.
  downloaded() {
    Object.assign(this.state, this.state.unsaved, { unsaved: null });
  }
}
