// The game that Explore and Play share: its name, its text and its parameters.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Description } from "../engine/protocol";
import { save, sizeInWords, useDroppedFiles } from "../parts/files";
import { Field, FileButton } from "../parts/inputs";
import { AtHome, Message, Notice } from "../parts/notices";
import { shellLine } from "../work/commands";
import { blankWork, type Change, fileName, parametersIn, type View, type Work } from "../work/work";
import { Editor, type Mark } from "./editor";

const largestFile = 1_000_000;
const gameFile = /\.(rules|game)$/;

interface PanelProps {
  work: Work;
  description?: Description;
  /** The message of whatever failed on this game. */
  fault?: string;
  change: Change;
  onOpen: (work: Work) => void;
  onGallery: () => void;
}

function Parameters({ work, text, change }: { work: Work; text: string; change: Change }): JSX.Element | null {
  const parameters = Array.from(parametersIn(text));
  if (parameters.length === 0) return null;
  const settings = new Map(work.settings);
  return (
    <fieldset>
      <legend>Parameters</legend>
      {parameters.map(([name, own]) => {
        const value = settings.get(name) ?? own;
        return (
          <Field
            key={name}
            label={name}
            value={value}
            placeholder={own}
            size={own.length <= 4 ? "narrow" : "wide"}
            note={[own, ""].includes(value.trim()) ? undefined : `replaces ${own}`}
            onChange={(setting) => change({ settings: Array.from(settings.set(name, setting)) })}
          />
        );
      })}
    </fieldset>
  );
}

/** Other files that are dropped go to Check. */
export function isForTheEditor(files: File[], view: View): boolean {
  return view !== "check" && files.length === 1 && gameFile.test(files[0].name);
}

/** Saved again, it has the same bytes, and so the same hash. */
async function textOf(file: File): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error("it is no text in UTF-8");
  }
}

function refusalOf(file: File): string | undefined {
  if (!gameFile.test(file.name)) return "the page reads only files whose names end in .rules or .game";
  if (file.size <= largestFile) return undefined;
  return `it has ${sizeInWords(file.size)}, and the editor takes ${sizeInWords(largestFile)}`;
}

export function GamePanel({ work, description, fault, change, onOpen, onGallery }: PanelProps): JSX.Element {
  const [refused, setRefused] = useState<{ name: string; cause: string }>();
  const text = work.isBuiltIn ? (description?.text ?? "") : work.text;
  const name = fileName(work.name, work.isBuiltIn ? description?.isGraph : undefined);
  const warnings = description?.warnings ?? [];
  const marks: Mark[] = warnings.map((message) => ({ severity: "warning", message }));
  if (fault) marks.push({ severity: "error", message: fault });

  const open = ([file]: File[]) => {
    const cause = refusalOf(file);
    setRefused(cause ? { name: file.name, cause } : undefined);
    if (cause) return;
    textOf(file).then(
      (content) => onOpen({ ...blankWork, view: work.view, name: file.name, text: content }),
      (error: Error) => setRefused({ name: file.name, cause: error.message }),
    );
  };
  useDroppedFiles((files) => {
    if (isForTheEditor(files, work.view)) open(files);
  });

  return (
    <section class="card game" aria-label="Game">
      <div class="row spread">
        <input
          class="name"
          aria-label="Name of the game"
          value={work.name}
          readOnly={work.isBuiltIn}
          spellcheck={false}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
        <div class="row">
          <button class="main" onClick={onGallery}>
            Gallery
          </button>
          <FileButton onFiles={open}>Open</FileButton>
          <button onClick={() => save(text, name)}>Save rules</button>
        </div>
      </div>
      {refused && (
        <Notice title="The file was not opened">
          <Message text={`${refused.name}: ${refused.cause}`} />
          <AtHome command={shellLine(["nimcert", "solve", `./${refused.name}`])} />
        </Notice>
      )}
      <Editor
        name={name}
        text={text}
        marks={marks}
        onChange={(edited) => change(work.isBuiltIn ? { text: edited, isBuiltIn: false, name } : { text: edited })}
      />
      {work.isBuiltIn && <p class="aside">This game is built in. If you edit it, it becomes a file of your own.</p>}
      {warnings.map((warning) => (
        <div class="warning">
          <Message text={warning} />
        </div>
      ))}
      <Parameters work={work} text={text} change={change} />
      <details class="aside">
        <summary>How to state a game</summary>
        <dl class="language">{lessons.map(([code, meaning]) => [<dt>{code}</dt>, <dd>{meaning}</dd>])}</dl>
      </details>
    </section>
  );
}

const lessons = [
  ["position a, b", "A position is two natural numbers. Write p: list or s: set for others."],
  ["move (a - k, b) for k in 1..a", "An option for each k. A range includes both ends."],
  ["move (a - 2, b) if b > 0", "A move with a condition. One that goes below 0 does not exist."],
  ["move (k) + (n - k) for k in 1..n - 1", "An option may be a sum of positions."],
  ["param S = {1, 3, 4}", "A parameter, which gets an input here."],
  ["start (3, 5)", "Where play begins."],
  ["board {1..9}", "In the place of position: a set of cells, all live at first."],
  ["take {c} clearing {c + 1} for c in board", "On a board: remove live cells, and any others with them."],
  ["a: b c", "Or list a graph, a position and its options on each line. Then its name, above, must end in .game."],
];
