// A board on which a move is made by choosing the cells that it needs.
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Board, Take } from "../engine/protocol";
import { CurrentTheme } from "../parts/theme";
import { type BoardView, Cell, type CellState, cellWords, Links, unitFor } from "../pictures/board";
import type { BoardLayout } from "../pictures/board-layout";
import { font, palettes } from "../pictures/drawing";
import { useWidth } from "../pictures/figure";

interface PlayedBoardProps {
  board: Board;
  layout: BoardLayout;
  live: number[];
  /** What was live before the last move. */
  before: number[];
  /** The position that a hint leads to. */
  hinted?: string;
  /** Missing while it is not the user's turn. */
  onMove?: (to: string) => void;
}

/** A take as it would be made now. */
export interface BoardOption {
  needed: number[];
  removed: number[];
  to: string;
}

export function setOf(board: Board, cells: number[]): string {
  return `{${cells.map((cell) => board.cells[cell]).join(",")}}`;
}

function optionOf(board: Board, live: number[], { needed, cleared }: Take): BoardOption {
  const going = new Set([...needed, ...cleared]);
  const left = live.filter((cell) => !going.has(cell));
  return { needed, removed: live.filter((cell) => going.has(cell)), to: setOf(board, left) };
}

/** Those that need all of these cells. */
export function optionsOf(board: Board, live: number[], chosen: number[]): BoardOption[] {
  const isLive = new Set(live);
  return board.takes
    .filter(({ needed }) => chosen.every((cell) => needed.includes(cell)) && needed.every((cell) => isLive.has(cell)))
    .map((take) => optionOf(board, live, take));
}

export function PlayedBoard({ board, layout, live, before, hinted, onMove }: PlayedBoardProps): JSX.Element {
  const [element, width] = useWidth();
  const palette = palettes[useContext(CurrentTheme)];
  const [choice, setChoice] = useState({ live, cells: [] as number[] });
  const [pointed, setPointed] = useState<number>();
  const chosen = choice.live === live && onMove ? choice.cells : [];

  /** What choosing a further cell comes to. One that goes with none of the others starts afresh. */
  const after = (cell: number) => {
    const attempts = chosen.includes(cell) ? [chosen.filter((other) => other !== cell)] : [[...chosen, cell], [cell]];
    const cells = attempts.find((attempt) => optionsOf(board, live, attempt).length > 0) ?? chosen;
    const options = cells.includes(cell) ? optionsOf(board, live, cells) : [];
    const isDecided =
      options.length > 0 && options.every(({ to, needed }) => to === options[0].to && needed.length === cells.length);
    return { cells, move: isDecided ? options[0] : undefined };
  };
  const choose = (cell: number) => {
    const { cells, move } = after(cell);
    setPointed(undefined);
    setChoice({ live, cells });
    if (move) onMove?.(move.to);
  };

  const options = onMove ? optionsOf(board, live, []) : [];
  const usable = new Set(options.flatMap(({ needed }) => needed));
  const complete =
    chosen.length === 0 ? [] : optionsOf(board, live, chosen).filter(({ needed }) => needed.length === chosen.length);
  const preview = pointed !== undefined && usable.has(pointed) ? after(pointed).move : undefined;
  const going = new Set((preview ?? options.find(({ to }) => to === hinted))?.removed);
  const [isLive, wasLive] = [new Set(live), new Set(before)];
  const stateOf = (cell: number): CellState => {
    if (!isLive.has(cell)) return wasLive.has(cell) ? "last" : "gone";
    if (chosen.includes(cell)) return "chosen";
    return going.has(cell) ? "going" : "live";
  };
  const unit = unitFor(layout, width);
  const view: BoardView = { board, layout, unit, palette, stateOf };

  const button = (name: string, cell: number) => (
    <g
      key={cell}
      role="button"
      tabindex={usable.has(cell) ? 0 : -1}
      aria-label={`cell ${name}: ${cellWords[stateOf(cell)]}`}
      aria-disabled={!usable.has(cell)}
      onClick={() => {
        if (usable.has(cell)) choose(cell);
      }}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        if (usable.has(cell)) choose(cell);
      }}
      onPointerEnter={(event) => {
        if (event.pointerType === "mouse") setPointed(cell);
      }}
      onPointerLeave={() => setPointed(undefined)}
    >
      <Cell view={view} cell={cell} />
    </g>
  );
  return (
    <div ref={element} class="board">
      <div class="sheet">
        <svg role="group" aria-label="Board" width={layout.width * unit} height={layout.height * unit} {...font}>
          <Links {...view} />
          {board.cells.map(button)}
        </svg>
      </div>
      <div class="row readout">
        {Array.from(new Map(complete.map((option) => [option.to, option])).values(), ({ removed, to }) => (
          <button onClick={() => onMove?.(to)}>Remove {setOf(board, removed)}</button>
        ))}
        {options.length > 0 && (
          <span class="aside">
            {chosen.length === 0
              ? "Choose the cells of your move."
              : "Choose another cell, or the same one to let it go."}
          </span>
        )}
      </div>
    </div>
  );
}
