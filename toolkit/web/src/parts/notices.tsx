// What a view shows in the place of an answer: progress, or a failure, with the command to run at home.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Failure, FailureKind } from "../workers/failure";

const patience = 5; // seconds

export function Copyable({ text, label }: { text: string; label: string }): JSX.Element {
  const [copied, setCopied] = useState("");
  const copy = () => void navigator.clipboard.writeText(text).then(() => setCopied(text));
  return (
    <div class="copyable">
      <pre role="group" tabIndex={0} aria-label={label}>
        {text}
      </pre>
      {isSecureContext && <button onClick={copy}>{copied === text ? "Copied" : "Copy"}</button>}
    </div>
  );
}

export function AtHome({ command }: { command: string }): JSX.Element {
  return (
    <div class="at-home">
      <p>At home, nimcert has every core and all your memory. In the folder of your saved files, run:</p>
      <Copyable text={command} label="Command" />
    </div>
  );
}

interface WorkingProps {
  progress?: string;
  onStop: () => void;
  command: string;
}

export function Working({ progress, onStop, command }: WorkingProps): JSX.Element {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    setSeconds(0);
    const start = performance.now();
    const timer = setInterval(() => setSeconds(Math.round((performance.now() - start) / 1000)), 1000);
    return () => clearInterval(timer);
  }, [command]);
  return (
    <div class="working">
      <div class="row">
        <progress aria-label="Working" />
        <span class="progress">
          {progress ?? "working"}
          {seconds > 0 && `, ${String(seconds)} s`}
        </span>
        <button onClick={onStop}>Stop</button>
      </div>
      {seconds >= patience && <AtHome command={command} />}
    </div>
  );
}

export function Notice({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="notice" role="alert">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

const titles: Record<FailureKind, string> = {
  input: "This cannot be answered as it stands",
  limit: "No answer: a limit was reached",
  memory: "No answer: the browser has too little memory",
  stopped: "No answer: you stopped the work",
  internal: "No answer: the program failed",
};

interface TroubleProps {
  failure: Failure;
  command: string;
  onAgain?: () => void;
}

export function Trouble({ failure, command, onAgain }: TroubleProps): JSX.Element {
  const { kind, message } = failure;
  return (
    <Notice title={titles[kind]}>
      {kind !== "stopped" && <Message text={message} />}
      {kind !== "input" && <AtHome command={command} />}
      {onAgain && (kind === "stopped" || kind === "internal") && <button onClick={onAgain}>Run again</button>}
    </Notice>
  );
}

/** Its later lines quote the rules, with a mark below the place, and so must not be wrapped. */
export function Message({ text }: { text: string }): JSX.Element {
  const [first, ...quoted] = text.trimEnd().split("\n");
  return (
    <div class="message">
      <p>{first}</p>
      {quoted.length > 0 && <pre tabIndex={0}>{quoted.join("\n")}</pre>}
    </div>
  );
}
