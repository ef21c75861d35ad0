// The moves of a game that has no board.
import { group } from "d3-array";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useEngine, useReply } from "../engine/engine";
import type { GameText, Move, Moves } from "../engine/protocol";
import { Field } from "../parts/inputs";
import { Message } from "../parts/notices";
import { moveInWords, sumInWords } from "./match";

export const mostListed = 150;

interface MoveListProps {
  game: GameText;
  listed: Moves;
  hint?: Move;
  onMove: (move: Move) => void;
}

export function MoveList({ game, listed, hint, onMove }: MoveListProps): JSX.Element {
  const [typed, setTyped] = useState({ listed, text: "" });
  const text = typed.listed === listed ? typed.text : "";
  const filter = text.trim();
  const request = { ask: "moves", game, tokens: listed.tokens, most: mostListed, filter } as const;
  const found = useReply(useEngine(), filter === "" ? null : request, 150);
  const shown = filter === "" ? listed : found.reply;
  const isHint = (move: Move) => hint !== undefined && moveInWords(move) === moveInWords(hint);
  return (
    <div class="moves">
      {!listed.isWhole && (
        <Field
          label="There are more moves. Type where to go:"
          size="wide"
          value={text}
          onChange={(now) => setTyped({ listed, text: now })}
        />
      )}
      {found.failure && <Message text={found.failure.message} />}
      {shown?.moves.length === 0 && (
        <p class="aside">{shown.isWhole ? "No move goes there." : "None of the first million moves goes there."}</p>
      )}
      {found.reply?.moves.length === mostListed && <p class="aside">More moves may begin like that. Type on.</p>}
      {Array.from(
        group(shown?.moves ?? [], (move) => move.from),
        ([from, moves]) => (
          <div role="group" aria-label={`Moves from ${from}`}>
            <p class="aside">From {from}, move to</p>
            <div class="row">
              {moves.map((move) => (
                <button class={isHint(move) ? "main" : undefined} onClick={() => onMove(move)}>
                  {isHint(move) && "★ "}
                  {sumInWords(move.to)}
                </button>
              ))}
            </div>
          </div>
        ),
      )}
    </div>
  );
}
