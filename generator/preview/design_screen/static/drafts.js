// Typing that has not been saved. The browser keeps it until it is saved or thrown away.
import { remember, remembered } from "./parts.js";

const PREFIX = "draft:";
export const newId = () => crypto.randomUUID();
export const tab = remembered("tab") ?? newId();
remember("tab", tab);

// False if the browser has no room for it.
export function keepDraft(draft) {
  try {
    localStorage.setItem(PREFIX + draft.id, JSON.stringify({ ...draft, tab }));
    return true;
  } catch {
    return false;
  }
}

export const dropDraft = (id) => localStorage.removeItem(PREFIX + id);

export function draftsOf(kit) {
  const drafts = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => JSON.parse(localStorage.getItem(key)));
  return drafts.filter((draft) => draft?.kit === kit);
}
