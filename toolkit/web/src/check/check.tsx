// The view Check: a game, a certificate and the referee's demands, and the verdict of nimcert-check on them.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { sizeInWords } from "../parts/files";
import { Field, FileButton } from "../parts/inputs";
import { AtHome, Copyable, Message, Working } from "../parts/notices";
import { Runner } from "../workers/runner";
import { useTask } from "../workers/task";
import {
  type Case,
  type CheckReply,
  type CheckRequest,
  commandToCheck,
  type Demand,
  emptyCase,
  requestOf,
} from "./case";
import { Banner, Report } from "./report";

const longestShown = 20_000;

const demandFields: [Demand, label: string, example: string][] = [
  ["expect", "Kind", "like gamma"],
  ["set", "Parameters", "like a=5; b=6"],
  ["upto", "Up to", "like 20,20"],
  ["start", "Position", "like 3,5"],
  ["for", "For", "like n in 1..9"],
  ["at", "At", "like (n, 2*n)"],
  ["tokens", "State the value of", "like 3,5"],
  ["target", "Target of a map", "a further file"],
];

/** Each file goes where its name says, or else to the first place that is free. */
export function withFiles(given: Case, files: File[]): Case {
  const rest = [...files];
  const take = (pattern: RegExp) => {
    const index = rest.findIndex(({ name }) => pattern.test(name));
    return index < 0 ? undefined : rest.splice(index, 1)[0];
  };
  let game = take(/\.rules$/) ?? take(/\.game$/);
  let certificate = take(/\.(cert|v)$/);
  if (!game && !given.game && given.nativeName === "") game = rest.shift();
  if (!certificate && !given.certificate) certificate = rest.shift();
  const further = [...given.further.filter(({ name }) => !rest.some((file) => file.name === name)), ...rest];
  return { ...given, game: game ?? given.game, certificate: certificate ?? given.certificate, further };
}

interface SlotProps {
  label: string;
  file?: File;
  onFile: (file?: File) => void;
}

function Slot({ label, file, onFile }: SlotProps): JSX.Element {
  const onDrop = (event: DragEvent) => {
    const files = event.dataTransfer?.files;
    if (files?.length !== 1) return; // the page sorts several
    event.preventDefault();
    event.stopPropagation();
    onFile(files[0]);
  };
  return (
    <div class={file ? "slot filled" : "slot"} role="group" aria-label={label} onDrop={onDrop}>
      <h3>{label}</h3>
      <p>{file ? `${file.name}, ${sizeInWords(file.size)}` : "Drop the file here."}</p>
      <div class="row">
        <FileButton onFiles={([chosen]) => onFile(chosen)}>Choose the {label.toLowerCase()}</FileButton>
        {file && <button onClick={() => onFile()}>Remove</button>}
      </div>
    </div>
  );
}

/** No program can tell whether the file states the paper's game, so the referee must read it. */
function GameText({ file }: { file: File }): JSX.Element {
  const [text, setText] = useState("");
  useEffect(() => void file.slice(0, longestShown).text().then(setText, String), [file]);
  return (
    <details class="aside" open>
      <summary>Is this the paper's game?{file.size > longestShown && " (Only its beginning is shown.)"}</summary>
      <Copyable text={text} label="Text of the game" />
    </details>
  );
}

function Inputs({ given, onChange }: { given: Case; onChange: (given: Case) => void }): JSX.Element {
  const { game, nativeName, certificate, further, demands } = given;
  return (
    <section class="card" aria-label="Files and demands">
      <div class="slots">
        <Slot label="Game" file={game} onFile={(file) => onChange({ ...given, game: file })} />
        <Slot label="Certificate" file={certificate} onFile={(file) => onChange({ ...given, certificate: file })} />
      </div>
      {!game && (
        <Field
          label="Or a game that the checker knows"
          size="wide"
          value={nativeName}
          placeholder="octal:0.137, subtraction:1,3,4 or grundy"
          onChange={(name) => onChange({ ...given, nativeName: name })}
        />
      )}
      <fieldset class="demands">
        <legend>Demands</legend>
        <p class="aside">A true certificate of a weaker statement is verified too. Enter here what the paper claims.</p>
        {demandFields.map(([demand, label, example]) => (
          <Field
            label={label}
            value={demands[demand]}
            placeholder={example}
            onChange={(value) => onChange({ ...given, demands: { ...demands, [demand]: value } })}
          />
        ))}
      </fieldset>
      <div class="row">
        <FileButton takesSeveral onFiles={(files) => onChange({ ...given, further: files })}>
          Further files
        </FileButton>
        <button onClick={() => onChange(emptyCase)}>Clear all</button>
        <span class="aside">{further.map(({ name }) => name).join(", ")}</span>
      </div>
    </section>
  );
}

export function Check({ given, onChange }: { given: Case; onChange: (given: Case) => void }): JSX.Element {
  const runner = useMemo(() => new Runner<CheckRequest>("check-worker.js"), []);
  const isProof = given.certificate?.name.endsWith(".v") ?? false;
  const request = isProof ? null : requestOf(given);
  const { reply, failure, ...task } = useTask<CheckRequest, CheckReply>(runner, request, given, 250);
  const command = commandToCheck(given);
  return (
    <>
      <Inputs given={given} onChange={onChange} />
      <section class="card" aria-label="Verdict">
        {!request && !isProof && (
          <div class="summary">
            <h2>Check a certificate</h2>
            <p>Drop a game and its certificate anywhere on this page. They stay in your browser.</p>
            <p>The verdict is that of nimcert-check, which shares no code with the solver.</p>
          </div>
        )}
        {isProof && (
          <>
            <Banner finding="undecided" />
            <Message text="This is a proof in Coq, and only Coq can check it." />
            <AtHome command={command.replace("nimcert-check", "nimcert verify")} />
          </>
        )}
        {task.isRunning && <Working progress={task.progress ?? "checking"} command={command} onStop={task.stop} />}
        {failure && (
          <>
            <Banner finding={failure.kind === "input" ? "malformed" : "undecided"} />
            <Message text={failure.message} />
            <AtHome command={command} />
            {failure.kind === "stopped" && <button onClick={task.again}>Run again</button>}
          </>
        )}
        {reply && <Report reply={reply} command={command} />}
        {given.game && <GameText file={given.game} />}
      </section>
    </>
  );
}
