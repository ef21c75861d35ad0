// The view Play. One worker lists the moves and another judges, so that the user need not wait for a judgement.
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useEngine, useReply } from "../engine/engine";
import type { Description, Ending, GameText, Judgement, Move, Moves } from "../engine/protocol";
import type { ViewProps } from "../explore/explore";
import { EndingSelect } from "../explore/form";
import { Field, Select } from "../parts/inputs";
import { AtHome, Message, Trouble, Working } from "../parts/notices";
import { layOutBoard } from "../pictures/board-layout";
import { commandToMove } from "../work/commands";
import { gameOf, itemsIn } from "../work/work";
import { optionsOf, PlayedBoard, setOf } from "./board";
import {
  moveInWords,
  type Player,
  playerAfter,
  standingInWords,
  sumInWords,
  tokensAfter,
  type Turn,
  undone,
} from "./match";
import { mostListed, MoveList } from "./move-list";

const secondsToJudge = 20;
/** In milliseconds, so that the user sees her own move before the reply. */
const pause = 450;
const unknown: Judgement = { outcome: "?", value: "", move: null };

interface MatchProps {
  game: GameText;
  description: Description;
  start: string[];
  play: Ending;
  first: Player;
}

function wordsOf(move: Move, { board }: Description, listed: Moves): string {
  if (!board) return moveInWords(move);
  const live = listed.live[listed.tokens.indexOf(move.from)];
  const option = optionsOf(board, live, []).find(({ to }) => to === move.to[0]);
  return `remove ${setOf(board, option?.removed ?? [])}`;
}

function Match({ game, description, start, play, first }: MatchProps): JSX.Element {
  const [turns, setTurns] = useState<Turn[]>([]);
  const [hintedAt, setHintedAt] = useState<Turn[]>();
  const tokens = tokensAfter(turns, start);
  const mover = playerAfter(turns, first);
  const listing = useReply(
    useEngine(),
    { ask: "moves", game, tokens, most: mostListed, filter: "" },
    turns.length > 0 ? 0 : 200,
  );
  const listed = listing.reply;
  const judging = useReply(useEngine(), listed ? { ask: "judge", game, tokens, play, seconds: secondsToJudge } : null);
  const judgement = judging.failure ? unknown : judging.reply;
  const isOver = listed?.moves.length === 0;
  const command = commandToMove(game, description, tokens, play);
  const status = useRef<HTMLDivElement>(null);

  const make = (move: Move, token = listed?.tokens.indexOf(move.from) ?? 0) => {
    if (!listed) return;
    const isGuess = mover === "nimcert" && !judgement?.move && judgement?.outcome !== "P";
    const words = wordsOf(move, description, listed);
    setTurns([
      ...turns,
      { player: mover, tokens: listed.tokens, live: listed.live, token, to: move.to, words, isGuess },
    ]);
  };
  /** The button that was pressed is about to go, and the keyboard must not lose its place. */
  const makeByButton = (move: Move) => {
    status.current?.focus({ preventScroll: true });
    make(move);
  };
  useEffect(() => {
    if (mover !== "nimcert" || !listed || !judgement || isOver) return;
    const byLot = listed.moves[Math.floor(Math.random() * listed.moves.length)];
    const timer = setTimeout(() => make(judgement.move ?? byLot), pause);
    return () => clearTimeout(timer);
  }, [turns, listed, judgement]);

  const { board } = description;
  const layout = useMemo(() => board && layOutBoard(board), [board]);
  // While the moves are listed, the last board stays, and with it the focus.
  const shown = useRef<{ listed: Moves; last?: Turn }>();
  if (listed) shown.current = { listed, last: turns.at(-1) };
  const isYourTurn = mover === "you" && listed !== undefined && !isOver;
  const wantsHint = isYourTurn && hintedAt === turns && judgement !== undefined;
  const hint = (wantsHint && judgement.move) || undefined;
  const noHint = judgement?.outcome === "P" ? "Every move loses against best play." : "No good move is known.";

  return (
    <>
      <div class="summary" role="status" tabIndex={-1} ref={status}>
        <h2>{judgement ? standingInWords(judgement, mover, isOver) : "…"}</h2>
        {listed && (
          <p>
            {!isOver && (mover === "you" ? "It is your move. " : "nimcert is to move. ")}
            {!board && `The position is ${sumInWords(listed.tokens)}. `}
            {judgement?.value && `The value is ${judgement.value}.`}
          </p>
        )}
      </div>
      <div class="row">
        <button disabled={!isYourTurn} onClick={() => setHintedAt(turns)}>
          Hint
        </button>
        <button disabled={undone(turns) === turns} onClick={() => setTurns(undone(turns))}>
          Undo
        </button>
        <button disabled={turns.length === 0} onClick={() => setTurns([])}>
          New game
        </button>
      </div>
      {wantsHint && (
        <p class="hint" role="status">
          {hint ? (
            <>
              This move {judgement.outcome === "N" ? "wins" : "holds the draw"}:{" "}
              <button onClick={() => makeByButton(hint)}>{wordsOf(hint, description, listed)}</button>
            </>
          ) : (
            noHint
          )}
        </p>
      )}
      {listing.failure && <Trouble failure={listing.failure} command={command} onAgain={listing.again} />}
      {board && layout
        ? shown.current?.listed.live.map((live, token) => {
            const from = setOf(board, live);
            const isHinted = hint && listed?.tokens.indexOf(hint.from) === token;
            return (
              <PlayedBoard
                {...{ board, layout, live }}
                before={shown.current?.last?.live[token] ?? live}
                hinted={isHinted ? hint.to[0] : undefined}
                onMove={isYourTurn ? (to) => make({ from, to: [to] }, token) : undefined}
              />
            );
          })
        : isYourTurn && <MoveList game={game} listed={listed} hint={hint} onMove={makeByButton} />}
      {[listing, judging].map(
        (task) => task.isRunning && <Working progress={task.progress} command={command} onStop={task.stop} />,
      )}
      {judging.failure && judging.failure.kind !== "stopped" && <Message text={judging.failure.message} />}
      {judgement?.outcome === "?" && <AtHome command={command} />}
      {turns.length > 0 && (
        <ol class="turns" aria-label="Moves so far" aria-live="polite">
          {turns.map(({ player, words, isGuess }) => (
            <li>
              <b>{player === "you" ? "You" : "nimcert"}</b>: {words} {isGuess && <em>(a guess)</em>}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

/** Where the rules have no start, small numbers will do. */
function usualStart({ start, board, coordinates }: Description): string {
  if (board) return "board";
  if (start !== "" || !coordinates.every(({ isNumber }) => isNumber)) return start;
  return coordinates.map((_, index) => (coordinates.length === 1 ? 20 : 5 + 2 * index)).join(",");
}

export function Play({ work, description, isRead, change }: ViewProps): JSX.Element {
  const [first, setFirst] = useState<Player>("you");
  const usual = usualStart(description);
  const typed = itemsIn(work.tokens);
  const start = typed.length > 0 || usual === "" ? typed : [usual];
  const match = { game: gameOf(work), start, play: work.play, first };
  return (
    <>
      <div class="fields question">
        <Field
          label="Start at"
          size="wide"
          value={work.tokens}
          placeholder={usual}
          note="For a sum, put ; between positions."
          onChange={(tokens) => change({ tokens })}
        />
        <EndingSelect work={work} description={description} change={change} />
        <Select<Player>
          label="First move"
          value={first}
          choices={[
            ["you", "you"],
            ["nimcert", "nimcert"],
          ]}
          onChange={setFirst}
        />
      </div>
      {start.length === 0 && <p>These rules have no start. Say at which position to begin.</p>}
      {start.length > 0 && isRead && <Match key={JSON.stringify(match)} description={description} {...match} />}
    </>
  );
}
