// A game between the user and nimcert, as the list of its turns.
import type { Judgement, Move } from "../engine/protocol";

export type Player = "you" | "nimcert";

export interface Turn {
  player: Player;
  /** As the game spells them, before the move. */
  tokens: string[];
  /** On a board, the live cells of each. */
  live: number[][];
  /** Which of them moves. */
  token: number;
  to: string[];
  words: string;
  /** The outcome was unknown, so nimcert chose by lot. */
  isGuess?: boolean;
}

export function playerAfter(turns: Turn[], first: Player): Player {
  const last = turns.at(-1);
  if (!last) return first;
  return last.player === "you" ? "nimcert" : "you";
}

export function tokensAfter(turns: Turn[], start: string[]): string[] {
  const last = turns.at(-1);
  return last ? last.tokens.toSpliced(last.token, 1, ...last.to) : start;
}

/** Without the user's last move, and what followed it. */
export function undone(turns: Turn[]): Turn[] {
  const last = turns.findLastIndex(({ player }) => player === "you");
  return last < 0 ? turns : turns.slice(0, last);
}

export function sumInWords(parts: string[]): string {
  return parts.length === 0 ? "nothing" : parts.join(" + ");
}

export function moveInWords({ from, to }: Move): string {
  return `${from} → ${sumInWords(to)}`;
}

export function standingInWords({ outcome }: Judgement, mover: Player, isOver: boolean): string {
  if (outcome === "?") return "Who is winning is unknown.";
  if (outcome === "D") return "It is a draw: with best play, the game never ends.";
  const areYouWinning = (outcome === "N") === (mover === "you");
  if (isOver) return areYouWinning ? "The game is over. You have won." : "The game is over. nimcert has won.";
  return areYouWinning ? "You are winning, if you make no mistake." : "nimcert is winning, whatever you do.";
}
