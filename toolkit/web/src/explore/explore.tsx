// The view Explore: a question about the game, and its answer.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Case, caseOfAnswer } from "../check/case";
import { type Engine, useEngine, useReply } from "../engine/engine";
import type { Answer, Asked, Description } from "../engine/protocol";
import { Tabs } from "../parts/inputs";
import { AtHome, Trouble, Working } from "../parts/notices";
import { Figure } from "../pictures/figure";
import { commandToAsk } from "../work/commands";
import { type Change, gameOf, questionOf, type Work } from "../work/work";
import { displaysOf } from "./displays";
import { Downloads } from "./downloads";
import { QuestionForm } from "./form";
import { Table } from "./table";

export interface ViewProps {
  work: Work;
  /** The latest that there is. It is of the present text only if `isRead`. */
  description: Description;
  isRead: boolean;
  change: Change;
}

interface ResultProps {
  engine: Engine;
  asked: Asked;
  answer: Answer;
  description: Description;
  command: string;
  chosen: string;
  onChoose: (title: string) => void;
  onCheck: (made: Case, isSettled: boolean) => void;
}

function Summary({ answer }: { answer: Answer }): JSX.Element {
  // A line that begins with a space goes on from the one before.
  const [headline, ...lines] = answer.summary.join("\n").replaceAll("\n  ", " ").split("\n");
  return (
    <div class="summary" role="status">
      <div class="row spread">
        <h2>{headline}</h2>
        <span class={answer.isSettled ? "badge" : "badge open"}>
          {answer.isSettled ? "Computed, not yet checked" : "? Not settled"}
        </span>
      </div>
      {lines.length > 0 && (
        <div class="lines" role="group" aria-label="Details" tabIndex={0}>
          {lines.map((line) => (
            <p>{line}</p>
          ))}
        </div>
      )}
    </div>
  );
}

function Result({ engine, asked, answer, description, command, chosen, onChoose, onCheck }: ResultProps): JSX.Element {
  const displays = useMemo(() => displaysOf(answer, description.board), [answer]);
  const display = displays.find(({ title }) => title === chosen) ?? displays.at(0);
  const titles = displays.map(({ title }) => [title, title] as const);
  const axes = answer.pictures.find((picture) => picture.kind === "points")?.axes;
  const check = (certificate: File) => onCheck(caseOfAnswer(asked, description, answer, certificate), answer.isSettled);
  return (
    <>
      <Summary answer={answer} />
      {description.hasMarks && asked.question.play !== "" && (
        <p class="warning">
          The game marks who wins at its ends. This answer ignores those marks: it is about{" "}
          {asked.question.play === "misere" ? "misère" : "normal"} play.
        </p>
      )}
      {!answer.isSettled && <AtHome command={command} />}
      {display && displays.length > 1 && (
        <Tabs label="Show" value={display.title} choices={titles} onChange={onChoose} />
      )}
      {display && "draw" in display && (
        <>
          <Figure draw={display.draw} label={`${display.title}. The arrow keys read it.`} />
          {display.note && <p class="aside">{display.note}</p>}
        </>
      )}
      {display && "table" in display && (
        <Table key={display.title} engine={engine} asked={asked} size={display.table} axes={axes} command={command} />
      )}
      <Downloads engine={engine} asked={asked} answer={answer} display={display} command={command} onCheck={check} />
      {description.isGraph && !answer.hasCertificate && (
        <p class="aside">For a certificate of a graph, ask about all its positions, under Table.</p>
      )}
      <p class="aside key">
        <b>P</b>: the player to move loses. <b>N</b>: she wins. <b>D</b>: a draw. <b>?</b>: unknown. A value is that of
        Sprague and Grundy; with cycles it may be infinite, and inf(0,1) has options of the values 0 and 1.
      </p>
      {answer.isSettled && (
        <details class="aside">
          <summary>The same on the command line</summary>
          <AtHome command={command} />
        </details>
      )}
    </>
  );
}

interface ExploreProps extends ViewProps {
  onCheck: (made: Case, isSettled: boolean) => void;
  /** Hears of a fault in the rules that shows only in play. */
  onFault: (message?: string) => void;
}

export function Explore({ work, description, isRead, change, onCheck, onFault }: ExploreProps): JSX.Element {
  const engine = useEngine();
  const [chosen, setChosen] = useState("");
  const asked = { game: gameOf(work), question: questionOf(work, description) };
  const command = commandToAsk(asked.game, description, asked.question);
  const task = useReply(engine, isRead ? { ask: "answer", ...asked } : null, 200);
  const { reply, failure } = task;
  useEffect(() => onFault(failure?.message), [failure]);
  // A file that is being made for the last question must not hold up this one.
  useEffect(() => () => engine.stop(), [JSON.stringify(asked)]);
  return (
    <>
      <QuestionForm work={work} description={description} change={change} />
      {task.isRunning && <Working progress={task.progress} command={command} onStop={task.stop} />}
      {failure && <Trouble failure={failure} command={command} onAgain={task.again} />}
      {reply && (
        <Result {...{ engine, asked, description, command, chosen, onCheck }} answer={reply} onChoose={setChosen} />
      )}
    </>
  );
}
