// The view Check: a game, a certificate and the referee's demands, and the verdict of nimcert-check on them.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { sizeInWords } from "../parts/files";
import { Field, FileButton, Select } from "../parts/inputs";
import { AtHome, Copyable, Message, Notice, Working } from "../parts/notices";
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
  unusedFiles,
  withFile,
} from "./case";
import { Banner, Report } from "./report";

const longestShown = 20_000;

const tableKinds = ["gamma", "outcome-normal", "outcome-misere", "outcome-mixed"];
const otherKinds = ["search", "sequence", "period", "monoid", "quotient", "map"];
const kinds = [...tableKinds, ...otherKinds, ...tableKinds.map((kind) => `partial-${kind}`)];

const demandFields: [Demand, label: string, example: string][] = [
  ["set", "Parameters", "like a=5; b=6"],
  ["upto", "Up to", "like 20,20"],
  ["start", "Position", "like 3,5"],
  ["for", "For", "like n in 1..9"],
  ["at", "At", "like (n, 2*n)"],
  ["tokens", "State the value of", "like 3,5"],
  ["target", "Target of a map", "a further file"],
];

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

interface CaseProps {
  given: Case;
  onChange: (given: Case) => void;
}

function Unused({ file, given, onChange }: CaseProps & { file: File }): JSX.Element {
  const further = given.further.filter((other) => other !== file);
  return (
    <Notice title={`No verdict yet: what is ${file.name}?`}>
      <p>If it is the target of a map, or the graph of a parameter as in G=@{file.name}, name it under Demands.</p>
      <div class="row">
        <button onClick={() => onChange(withFile(given, "certificate", file))}>It is the certificate</button>
        <button onClick={() => onChange(withFile(given, "game", file))}>It is the game</button>
        <button onClick={() => onChange({ ...given, further })}>Leave it out</button>
      </div>
    </Notice>
  );
}

function Inputs({ given, onChange }: CaseProps): JSX.Element {
  const { game, nativeName, certificate, further, demands } = given;
  return (
    <section class="card" aria-label="Files and demands">
      <div class="slots">
        <Slot label="Game" file={game} onFile={(file) => onChange(withFile(given, "game", file))} />
        <Slot
          label="Certificate"
          file={certificate}
          onFile={(file) => onChange(withFile(given, "certificate", file))}
        />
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
        <Select
          label="Kind"
          value={demands.expect}
          choices={["", ...kinds].map((kind) => [kind, kind || "any"] as const)}
          onChange={(expect) => onChange({ ...given, demands: { ...demands, expect } })}
        />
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

export function Check({ given, onChange }: CaseProps): JSX.Element {
  const runner = useMemo(() => new Runner<CheckRequest>("check-worker.js"), []);
  const isProof = /\.v$/i.test(given.certificate?.name ?? "");
  const unused = unusedFiles(given);
  const request = isProof ? null : requestOf(given);
  const { reply, failure, ...task } = useTask<CheckRequest, CheckReply>(runner, request, given, 250);
  const command = commandToCheck(given);
  return (
    <>
      <Inputs given={given} onChange={onChange} />
      <section class="card" aria-label="Verdict">
        {unused.map((file) => (
          <Unused {...{ file, given, onChange }} />
        ))}
        {!request && !isProof && unused.length === 0 && (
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
        {reply && <Report reply={reply} command={command} isOfAPart={given.origin?.isSettled === false} />}
        {given.game && <GameText file={given.game} />}
      </section>
    </>
  );
}
