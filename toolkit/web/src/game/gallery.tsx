import { group } from "d3-array";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../parts/dialog";
import { Field } from "../parts/inputs";
import { type Draft, editedDrafts } from "../work/storage";
import { newDraft } from "../work/use-work";
import { blankWork } from "../work/work";
import { gallery } from "./entries";

function lastLineOf(text: string): string {
  return text.trim().split("\n").at(-1) ?? "";
}

export function Gallery({ onOpen, onClose }: { onOpen: (draft: Draft) => void; onClose: () => void }): JSX.Element {
  const [builtIn, setBuiltIn] = useState("");
  const shelves = Array.from(
    group(gallery, (entry) => entry.group),
    ([heading, entries]) => ({ heading, items: entries.map((entry) => ({ ...entry, draft: newDraft(entry.work) })) }),
  );
  const edited = editedDrafts().map((draft) => ({ title: draft.work.name, about: lastLineOf(draft.work.text), draft }));
  const openBuiltIn = (event: Event) => {
    event.preventDefault();
    onOpen(newDraft({ ...blankWork, name: builtIn.trim(), isBuiltIn: true }));
  };
  return (
    <Dialog title="Gallery" onClose={onClose}>
      {[...(edited.length > 0 ? [{ heading: "Your edits", items: edited }] : []), ...shelves].map(
        ({ heading, items }) => (
          <section>
            <h3>{heading}</h3>
            <div class="shelf">
              {items.map(({ title, about, draft }) => (
                <button onClick={() => onOpen(draft)}>
                  <strong>{title}</strong> <small>{about}</small>
                </button>
              ))}
            </div>
          </section>
        ),
      )}
      <h3>Any built-in game</h3>
      <form class="row bottom" onSubmit={openBuiltIn}>
        <Field label="Its name" size="wide" value={builtIn} placeholder="octal:0.137" onChange={setBuiltIn} />
        <button disabled={builtIn.trim() === ""}>Open it</button>
      </form>
      <p class="aside">Such as octal:0.137, subtraction:2,5,7, cram:5x6, chomp:4x7, nim:3,4,5 or fair-shares:10.</p>
    </Dialog>
  );
}
