// The checker's report, sorted by what its lines say. No word of it is changed.
import type { CheckReply } from "./case";

export type Finding = "verified" | "partial" | "rejected" | "malformed" | "undecided";

export interface Verdict {
  finding: Finding;
  lastLine: string;
  warnings: string[];
  /** What is verified, or else why nothing is. */
  statements: string[];
  scope?: string;
  notCovered?: string;
  basis: string[];
  hashes: { name: string; hash: string }[];
}

/** The exit status and the last line must agree. */
function findingOf(status: number, lastLine: string): Finding {
  if (status === 0 && lastLine.startsWith("s VERIFIED "))
    return lastLine.includes(" partial-") ? "partial" : "verified";
  if (status === 1 && lastLine === "s REJECTED") return "rejected";
  if (status === 2 && lastLine === "s MALFORMED") return "malformed";
  return "undecided";
}

export function verdictOf({ status, lines }: CheckReply): Verdict {
  const lastLine = lines.at(-1) ?? "";
  const finding = findingOf(status, lastLine);
  const comments = lines.filter((line) => line.startsWith("c ")).map((line) => line.slice(2));
  const warnings = comments.filter((line) => line.startsWith("warning: "));
  const others = comments.filter((line) => !warnings.includes(line));
  const verdict: Verdict = { finding, lastLine, warnings, statements: others, basis: [], hashes: [] };
  if (finding !== "verified" && finding !== "partial") return verdict;

  // The report names the game, the scope and the kind; then what it rests on, up to what is not covered; then the
  // hashes and the results.
  const [game, scope, kind] = others;
  const limits = others.findIndex((line) => line.startsWith("not covered: "));
  const ending = others.slice(limits + 1);
  const hashes = ending.map((line) => /^SHA-256 (\w{64}) {2}(.*)/.exec(line));
  return {
    ...verdict,
    statements: [kind, ...ending.filter((_, index) => !hashes[index])],
    scope: scope.replace(/^scope: /, ""),
    notCovered: others[limits].replace(/^not covered: /, ""),
    basis: [game, ...others.slice(3, limits)],
    hashes: hashes.flatMap((found) => (found ? [{ hash: found[1], name: found[2] }] : [])),
  };
}
