// The inputs of a question.
import type { JSX } from "preact";
import type { Description, Ending, Kind } from "../engine/protocol";
import { Field, Select, Tabs } from "../parts/inputs";
import { type Change, cornerOf, hasLimit, rowChoicesFor, rowsOf, type Work } from "../work/work";

interface FormProps {
  work: Work;
  description: Description;
  change: Change;
}

const kindChoices = [
  ["table", "Table"],
  ["period", "Period"],
  ["search", "Search"],
  ["quotient", "Misère quotient"],
] as const;

const purposes: Record<Kind, string> = {
  table: "Who wins, and with what value, at each of many positions?",
  period: "Do the values in normal play repeat for ever?",
  search: "Who wins this one hard position, and how?",
  quotient: "Which monoid decides every sum of these positions, when the last player to move loses?",
};

const limitMeanings: Record<Kind, string> = {
  table: "How many positions to explore beyond those asked for",
  period: "The last heap or row to compute",
  search: "",
  quotient: "The greatest order to look for",
};

export function EndingSelect({ work, description, change }: FormProps): JSX.Element {
  const own: [Ending, string][] = description.hasMarks ? [["", "as the game marks it"]] : [];
  const normal = description.hasMarks ? "normal" : "";
  return (
    <Select<Ending>
      label="Ending"
      value={work.play === "normal" ? normal : work.play}
      choices={[...own, [normal, "normal: last move wins"], ["misere", "misère: last move loses"]]}
      onChange={(play) => change({ play })}
    />
  );
}

function Positions({ work, description, change }: FormProps): JSX.Element | null {
  const rows = rowsOf(work, description);
  if (rows === "start") {
    const isWholeGraph = description.isGraph && work.kind !== "search";
    const usual = description.board ? "board" : description.start;
    const placeholder = isWholeGraph ? "all of them" : usual;
    return (
      <Field label="Position" value={work.start} placeholder={placeholder} onChange={(start) => change({ start })} />
    );
  }
  if (rows === "family") {
    const example = work.kind === "period" ? "n in 0.." : "n in 1..20";
    return (
      <>
        <Field
          label="For"
          size="wide"
          value={work.for}
          placeholder={example}
          onChange={(clauses) => change({ for: clauses })}
        />
        <Field label="At" value={work.at} placeholder="the variables" onChange={(at) => change({ at })} />
      </>
    );
  }
  if (work.kind === "period") return null;
  const corner = cornerOf(work, description);
  return (
    <>
      {description.coordinates.map(({ name }, index) => (
        <Field
          key={index}
          label={`${name} up to`}
          size="narrow"
          value={corner[index]}
          placeholder={work.kind === "quotient" && description.isHeapGame ? "all" : undefined}
          onChange={(bound) => change({ upto: corner.with(index, bound) })}
        />
      ))}
    </>
  );
}

export function QuestionForm(props: FormProps): JSX.Element {
  const { work, description, change } = props;
  const { kind } = work;
  const rowWords = {
    box: kind === "period" ? "every heap" : "up to a bound",
    start: "from one position",
    family: "a family",
  };
  const rowChoices = rowChoicesFor(kind, description).map((rows) => [rows, rowWords[rows]] as const);
  return (
    <div class="question">
      <Tabs
        label="Question"
        value={kind}
        choices={kindChoices}
        onChange={(chosen) => change({ kind: chosen, limit: "" })}
      />
      <p class="aside">{purposes[kind]}</p>
      <div class="fields">
        {rowChoices.length > 1 && (
          <Select
            label="Positions"
            value={rowsOf(work, description)}
            choices={rowChoices}
            onChange={(rows) => change({ rows })}
          />
        )}
        <Positions {...props} />
        {(kind === "table" || kind === "search") && <EndingSelect {...props} />}
        {kind === "search" && work.play !== "misere" && (
          <Select
            label="Find"
            value={work.outcomeOnly ? "outcome" : "value"}
            choices={[
              ["value", "the value"],
              ["outcome", "only who wins"],
            ]}
            onChange={(goal) => change({ outcomeOnly: goal === "outcome" })}
          />
        )}
        {hasLimit(kind, description) && (
          <Field
            label="Limit"
            value={work.limit}
            size="narrow"
            placeholder="usual"
            title={limitMeanings[kind]}
            onChange={(limit) => change({ limit })}
          />
        )}
      </div>
    </div>
  );
}
