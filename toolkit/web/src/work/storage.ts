// What the browser keeps: each tab's work, the last work of any tab, and the games that were edited.
// A work is stored as its link, whose format lasts.
import { fragmentOf, workIn } from "./link";
import type { Work } from "./work";

const mostDrafts = 20;

/** `id` stays the same while one game is edited. */
export interface Draft {
  id: string;
  work: Work;
}

type Store = "sessionStorage" | "localStorage";

/** A browser may forbid its storage, and what is in it may be damaged. */
function read(store: Store, key: string): Draft[] {
  try {
    const stored = JSON.parse(window[store].getItem(key) ?? "[]") as [id: string, fragment: string][];
    return stored.map(([id, fragment]) => ({ id, work: workIn(fragment) }));
  } catch {
    return [];
  }
}

function write(store: Store, key: string, drafts: Draft[]): void {
  window[store].setItem(key, JSON.stringify(drafts.map(({ id, work }) => [id, fragmentOf(work)])));
}

export function lastDraft(): Draft | undefined {
  return read("sessionStorage", "nimcert-last").at(0) ?? read("localStorage", "nimcert-last").at(0);
}

/** The latest first. */
export function editedDrafts(): Draft[] {
  return read("localStorage", "nimcert-edited");
}

/** Returns whether the browser took it. */
export function keep(draft: Draft, hasNewText: boolean): boolean {
  try {
    write("sessionStorage", "nimcert-last", [draft]);
    write("localStorage", "nimcert-last", [draft]);
    const edited = editedDrafts();
    const others = edited.filter(({ id }) => id !== draft.id);
    if (hasNewText || others.length < edited.length) {
      write("localStorage", "nimcert-edited", [draft, ...others].slice(0, mostDrafts));
    }
    return true;
  } catch {
    return false;
  }
}
