// A board, whose cells are live or gone. Each further state of a cell has a sign as well as a colour.
import { leastIndex } from "d3-array";
import type { JSX } from "preact";
import type { Board, BoardMove } from "../engine/protocol";
import type { BoardLayout } from "./board-layout";
import { type Box, centred, type Drawing, type Palette, within } from "./drawing";

export type CellState = "live" | "gone" | "last" | "chosen" | "going";

export const cellWords: Record<CellState, string> = {
  live: "live",
  gone: "gone",
  last: "removed by the last move",
  chosen: "chosen",
  going: "goes with the move",
};

export interface BoardView {
  board: Board;
  layout: BoardLayout;
  unit: number;
  palette: Palette;
  stateOf: (cell: number) => CellState;
}

/** The side of a cell, in pixels. A board that does not fit with cells that a finger can hit is scrolled. */
export function unitFor(layout: BoardLayout, width: number): number {
  return Math.max(26, Math.min(68, width / layout.width, 520 / layout.height));
}

function boxOf({ layout, unit }: BoardView, cell: number): Box {
  const side = layout.areSquares ? unit - 4 : unit * 0.72;
  const { x, y } = layout.centres[cell];
  return { x: x * unit - side / 2, y: y * unit - side / 2, width: side, height: side };
}

export function Links({ layout, unit, palette, stateOf }: BoardView): JSX.Element {
  const isThere = (cell: number) => !["gone", "last"].includes(stateOf(cell));
  return (
    <g stroke-width={1.5}>
      {layout.links.map(([a, b]) => {
        const [from, to] = [layout.centres[a], layout.centres[b]];
        const stroke = isThere(a) && isThere(b) ? palette.muted : palette.faint;
        return <line x1={from.x * unit} y1={from.y * unit} x2={to.x * unit} y2={to.y * unit} stroke={stroke} />;
      })}
    </g>
  );
}

export function Cell({ view, cell }: { view: BoardView; cell: number }): JSX.Element {
  const { paper, ink, muted, faint, accent, outcomes } = view.palette;
  const name = view.board.cells[cell].replace(/^[[{](.+)[\]}]$/, "$1");
  const { fill, stroke, colour, sign } = {
    live: { fill: outcomes.N, stroke: accent, colour: ink, sign: name },
    gone: { fill: paper, stroke: faint, colour: muted, sign: "" },
    last: { fill: paper, stroke: muted, colour: muted, sign: "✕" },
    chosen: { fill: accent, stroke: accent, colour: paper, sign: "✓" },
    going: { fill: outcomes.P, stroke: outcomes.P, colour: paper, sign: "✕" },
  }[view.stateOf(cell)];
  const box = boxOf(view, cell);
  const fontSize = Math.min(box.width * (sign === name ? 0.3 : 0.42), (1.5 * box.width) / Math.max(1, sign.length));
  return (
    <>
      <rect
        {...box}
        rx={view.layout.areSquares ? 5 : box.width / 2}
        fill={fill}
        stroke={stroke}
        stroke-dasharray={fill === paper ? "3 3" : undefined}
      />
      <text x={box.x + box.width / 2} y={box.y + box.height / 2} {...centred} font-size={fontSize} fill={colour}>
        {sign}
      </text>
    </>
  );
}

export function drawBoard(
  board: Board,
  layout: BoardLayout,
  move: BoardMove,
  width: number,
  palette: Palette,
): Drawing {
  const [before, after] = [new Set(move.from), new Set(move.to)];
  const stateOf = (cell: number): CellState => {
    if (after.has(cell)) return "live";
    return before.has(cell) ? "going" : "gone";
  };
  const unit = unitFor(layout, width);
  const view = { board, layout, unit, palette, stateOf };
  return {
    width: layout.width * unit,
    height: layout.height * unit,
    body: [<Links {...view} />, board.cells.map((_, cell) => <Cell view={view} cell={cell} />)],
    items: board.cells.length,
    itemAt: (x, y) => leastIndex(layout.centres, (centre) => Math.hypot(centre.x * unit - x, centre.y * unit - y)),
    step: (item, right, down) => within(item + right + down, board.cells.length),
    boxOf: (cell) => boxOf(view, cell),
    wordsOf: (cell) => `cell ${board.cells[cell]}: ${cellWords[stateOf(cell)]}`,
  };
}
