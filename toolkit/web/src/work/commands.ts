// The commands that do at home what the page does.
import type { Description, Ending, GameText, Question } from "../engine/protocol";
import { fileName } from "./work";

export function shellLine(words: string[]): string {
  return words.map((word) => (/^[\w.,:=@/+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}

/** Those that have a value, each after its flag. */
export function flags(values: Record<string, string | undefined>): string[] {
  return Object.entries(values).flatMap(([flag, value]) => (value ? [`--${flag}`, value] : []));
}

/** The page names the positions of a built-in board as its text does, and the command line as numbers. */
function gameWords(game: GameText, description?: Description): string[] {
  const isKnownByName = game.isBuiltIn && !description?.board && /^[a-z]/i.test(game.name);
  const name = isKnownByName ? game.name : fileName(game.name, description?.isGraph);
  return [name, ...game.settings.flatMap((setting) => ["--set", setting])];
}

export function commandToRead(game: GameText): string {
  return shellLine(["nimcert", "solve", ...gameWords(game)]);
}

export function commandToAsk(game: GameText, description: Description, question: Question): string {
  const { kind, outcomeOnly, ...values } = question;
  const isSequence = kind === "table" && description.isHeapGame && values.upto && values.play !== "misere";
  const command = { table: "solve", period: "period", search: "search", quotient: "monoid" }[kind];
  return shellLine([
    "nimcert",
    isSequence ? "sequence" : command,
    ...gameWords(game, description),
    ...flags(isSequence ? { upto: values.upto } : values),
    ...(outcomeOnly ? ["--outcome"] : []),
  ]);
}

export function commandToMove(game: GameText, description: Description, tokens: string[], play: Ending): string {
  const end = tokens.some((token) => token.startsWith("-")) ? ["--"] : [];
  return shellLine(["nimcert", "move", ...gameWords(game, description), ...flags({ play }), ...end, ...tokens]);
}
