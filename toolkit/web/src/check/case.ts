// What a referee gives the checker, and the words with which it is run.
import type { Answer, Asked, Description } from "../engine/protocol";
import { flags, shellLine } from "../work/commands";
import { fileName, itemsIn } from "../work/work";

export interface Case {
  game?: File;
  /** In the place of a file, a game that the checker knows. */
  nativeName: string;
  certificate?: File;
  /** The target of a map, and the graphs that settings name. */
  further: File[];
  demands: Record<Demand, string>;
  /** If the files are those of an answer in Explore: the work that asked for it, and whether it was settled. */
  origin?: { question: string; isSettled: boolean };
}

export type Demand = "expect" | "set" | "upto" | "start" | "for" | "at" | "tokens" | "target";

export interface CheckRequest {
  words: string[];
  files: [name: string, content: File][];
}

export interface CheckReply {
  status: number;
  lines: string[];
}

export const emptyCase: Case = {
  nativeName: "",
  further: [],
  demands: { expect: "", set: "", upto: "", start: "", for: "", at: "", tokens: "", target: "" },
};

/** The checker prints a file's name at the start of a line. This one cannot pass for its own words, or for a flag. */
export function plainName(name: string): string {
  return name.replace(/[^\p{L}\p{N}._+=,()-]|^-/gu, "_");
}

function wordsOf({ game, nativeName, certificate, demands }: Case, nameOf: (name: string) => string): string[] {
  const { set, tokens, target, ...others } = demands;
  const settings = itemsIn(set).map((setting) => setting.replace(/(?<==@).*/, nameOf));
  const asked = itemsIn(tokens);
  return [
    game ? nameOf(game.name) : nameOf(nativeName.trim().split(":")[0]) + nativeName.trim().replace(/^[^:]*/, ""),
    nameOf(certificate?.name ?? "CERT"),
    ...settings.flatMap((setting) => ["--set", setting]),
    ...flags(Object.fromEntries(Object.entries(others).map(([flag, value]) => [flag, value.trim()]))),
    ...flags({ target: target.trim() && nameOf(target.trim()) }),
    ...(asked.length > 0 ? ["--tokens", "--", ...asked] : []),
  ];
}

/** Puts a file in a place, from among the further ones or from outside. */
export function withFile(given: Case, place: "game" | "certificate", file?: File): Case {
  return { ...given, [place]: file, further: given.further.filter((other) => other !== file), origin: undefined };
}

/** Each file goes where its name says, or else to the first place that is free. */
export function withFiles(given: Case, files: File[]): Case {
  const rest = [...files];
  const take = (pattern: RegExp) => {
    const index = rest.findIndex(({ name }) => pattern.test(name));
    return index < 0 ? undefined : rest.splice(index, 1)[0];
  };
  let game = take(/\.rules$/i) ?? take(/\.game$/i) ?? given.game;
  let certificate = take(/\.(cert|v)$/i) ?? given.certificate;
  if (given.nativeName === "") game ??= rest.shift();
  certificate ??= rest.shift();
  const further = [...given.further.filter(({ name }) => !rest.some((file) => file.name === name)), ...rest];
  return { ...given, game, certificate, further, origin: undefined };
}

/** The further files that no demand names. A verdict beside one of these would pass for a verdict on it. */
export function unusedFiles({ further, demands }: Case): File[] {
  const graphs = itemsIn(demands.set).map((setting) => /=@(.*)/.exec(setting)?.[1]);
  return further.filter(({ name }) => name !== demands.target.trim() && !graphs.includes(name));
}

/** None until there is a game and a certificate, and every other file has its use. */
export function requestOf(given: Case): CheckRequest | null {
  const { game, nativeName, certificate, further } = given;
  if (!certificate || (!game && nativeName.trim() === "") || unusedFiles(given).length > 0) return null;
  const files = [...(game ? [game] : []), certificate, ...further];
  return { words: wordsOf(given, plainName), files: files.map((file) => [plainName(file.name), file]) };
}

export function commandToCheck(given: Case): string {
  return shellLine(["nimcert-check", ...wordsOf(given, (name) => (name.startsWith("-") ? `./${name}` : name))]);
}

/** An answer of Explore. If it is settled, the checker must find all that was asked for. */
export function caseOfAnswer(
  { game, question }: Asked,
  description: Description,
  answer: Answer,
  certificate: File,
): Case {
  const text = game.isBuiltIn ? description.text : game.text;
  const {
    upto = "",
    start = "",
    for: clauses = "",
    at = "",
  } = answer.isSettled && !description.isGraph ? question : {};
  return {
    game: answer.nativeName === "" ? new File([text], fileName(game.name, description.isGraph)) : undefined,
    nativeName: answer.nativeName,
    certificate,
    further: [],
    demands: { ...emptyCase.demands, set: game.settings.join("; "), upto, start, for: clauses, at },
  };
}
