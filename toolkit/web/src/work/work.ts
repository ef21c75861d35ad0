// All that the user has stated: a game, and what she asks of it. A link holds one, and so does the browser's storage.
import type { Description, Ending, GameText, Kind, Question } from "../engine/protocol";

export const views = ["explore", "play", "check"] as const;
export const kinds = ["table", "period", "search", "quotient"] as const satisfies Kind[];
export const rowChoices = ["box", "start", "family"] as const;
export const endings = ["", "normal", "misere"] as const satisfies Ending[];

/** At the start of a line of rules. Any other line goes on from the one before. */
export const statementWord = /^(?:nimcert|param|let|def|position|board|take|move|start|terminal|claim|counter|reply)\b/;

export type View = (typeof views)[number];
export type Rows = (typeof rowChoices)[number];

export interface Work {
  view: View;
  name: string;
  isBuiltIn: boolean;
  text: string;
  settings: [name: string, value: string][];
  kind: Kind;
  rows: Rows;
  upto: string[];
  start: string;
  for: string;
  at: string;
  limit: string;
  play: Ending;
  outcomeOnly: boolean;
  tokens: string; // where Play begins, with ";" between
}

export type Change = (changes: Partial<Work>) => void;

/** Links leave out what is as here, so none of this may change. */
export const blankWork: Work = {
  view: "explore",
  name: "game.rules",
  isBuiltIn: false,
  text: "",
  settings: [],
  kind: "table",
  rows: "box",
  upto: [],
  start: "",
  for: "",
  at: "",
  limit: "",
  play: "",
  outcomeOnly: false,
  tokens: "",
};

/** A plain name that no shell or program takes for anything else. A built-in game gets one too. */
export function fileName(name: string, isGraph = name.endsWith(".game")): string {
  const stem = name
    .replace(/\.(rules|game)$/, "")
    .replace(/[^\p{L}\p{N}._]+/gu, "-")
    .replace(/^[-.]+/, "");
  return (Array.from(stem).slice(0, 60).join("") || "game") + (isGraph ? ".game" : ".rules");
}

export function stemOf(name: string): string {
  return fileName(name).replace(/\.\w+$/, "");
}

/** Each `param` of a rule text, with its value in one line. They are needed even if the text has a fault. */
export function parametersIn(text: string): Map<string, string> {
  const parameters = new Map<string, string>();
  let current: string | undefined;
  for (const line of text.split("\n").map((each) => each.split("#")[0].trim())) {
    const [, name, value] = /^param\s+(\w+)\s*=\s*(.*)/.exec(line) ?? [];
    if (statementWord.test(line)) current = name;
    if (current !== undefined) parameters.set(current, value ?? `${parameters.get(current) ?? ""} ${line}`.trim());
  }
  return parameters;
}

export function gameOf({ name, isBuiltIn, text, settings }: Work): GameText {
  const own = parametersIn(text);
  const replacing = settings.filter(
    ([parameter, value]) => (isBuiltIn || own.has(parameter)) && ![own.get(parameter), ""].includes(value.trim()),
  );
  return {
    name: isBuiltIn ? name : fileName(name),
    isBuiltIn,
    text,
    settings: replacing.map(([parameter, value]) => `${parameter}=${value.trim()}`),
  };
}

/** The ways to choose positions that go with this game and this kind of question. */
export function rowChoicesFor(kind: Kind, game: Description): Rows[] {
  if (kind === "search" || game.isGraph) return ["start"];
  const hasBox = game.coordinates.every((coordinate) => coordinate.isNumber);
  if (kind === "period") return hasBox && game.coordinates.length === 1 ? ["box", "family"] : ["family"];
  return hasBox ? ["box", "start", "family"] : ["start", "family"];
}

export function rowsOf(work: Work, game: Description): Rows {
  const choices = rowChoicesFor(work.kind, game);
  return choices.includes(work.rows) ? work.rows : choices[0];
}

/** A bound for each coordinate: the user's, or else one that is quickly done. */
export function cornerOf(work: Work, game: Description): string[] {
  const usual = ["40", "12", "6"].at(game.coordinates.length - 1) ?? "2";
  return game.coordinates.map((_, index) => work.upto.at(index) ?? usual);
}

/** Of the inputs, only those that the form shows. */
export function questionOf(work: Work, game: Description): Question {
  const { kind } = work;
  const question: Question = { kind };
  const rows = rowsOf(work, game);
  if (rows === "start") question.start = work.start.trim();
  if (rows === "family") Object.assign(question, { for: work.for.trim(), at: work.at.trim() });
  if (rows === "box" && kind !== "period")
    question.upto = cornerOf(work, game)
      .join(",")
      .replace(/^[ ,]*$/, "");
  if (kind === "search" && game.isGraph) question.start ||= game.start;
  if (kind === "search") question.outcomeOnly = work.outcomeOnly;
  if (hasLimit(kind, game)) question.limit = work.limit.trim();
  if (kind !== "period") question.play = kind === "quotient" ? "misere" : work.play;
  return question;
}

export function hasLimit(kind: Kind, game: Description): boolean {
  return kind === "quotient" || (kind !== "search" && !game.isGraph);
}

/** Of a text with ";" between them. */
export function itemsIn(text: string): string[] {
  return text
    .split(";")
    .map((item) => item.trim())
    .filter((item) => item !== "");
}
