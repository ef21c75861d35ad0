// The work of this tab: from its link, else as it was left, else the first of the gallery.
import { useEffect, useRef, useState } from "preact/hooks";
import { gallery } from "../game/entries";
import { workIn } from "./link";
import { type Draft, keep, lastDraft } from "./storage";
import type { Change, Work } from "./work";

interface Desk {
  draft: Draft;
  /** A link that could not be read leaves no work, since another game's answer would pass for the one it cites. */
  brokenLink?: string;
  isUnsaved?: boolean;
}

export function newDraft(work: Work): Draft {
  return { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), work };
}

function deskOfAddress(): Desk {
  const draft = lastDraft() ?? newDraft(gallery[0].work);
  if (location.hash.length <= 1) return { draft };
  try {
    return { draft: newDraft(workIn(location.hash.slice(1))) };
  } catch (error) {
    return { draft, brokenLink: (error as Error).message };
  }
}

export function useWork(): Desk & { change: Change; open: (draft: Draft) => void } {
  const [desk, setDesk] = useState(deskOfAddress);
  const latest = useRef(desk);
  latest.current = desk;

  useEffect(() => {
    const follow = () => setDesk(deskOfAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const set = (draft: Draft, hasNewText: boolean) => {
    latest.current = { draft, isUnsaved: !keep(draft, hasNewText) };
    setDesk(latest.current);
    // The address no longer says what is on the page.
    if (location.hash !== "") history.replaceState(null, "", location.pathname + location.search);
  };
  const change: Change = (changes) => {
    const { id, work } = latest.current.draft;
    set({ id, work: { ...work, ...changes } }, changes.text !== undefined);
  };
  return { ...desk, change, open: (draft) => set(draft, false) };
}
