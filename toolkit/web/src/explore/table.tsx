// A table of the answer, a page at a time. The engine holds the rest.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Engine } from "../engine/engine";
import type { Asked, Replies, TableSize } from "../engine/protocol";
import { Trouble, Working } from "../parts/notices";
import { Failure } from "../workers/failure";

const height = 100;
const width = 50;

interface TableProps {
  engine: Engine;
  asked: Asked;
  size: TableSize;
  /** Of a grid: what goes down, and what across. */
  axes?: string[];
  command: string;
}

interface PagerProps {
  noun: string;
  first: number;
  step: number;
  total: number;
  onTurn: (first: number) => void;
}

function Pager({ noun, first, step, total, onTurn }: PagerProps): JSX.Element | null {
  if (total <= step) return null;
  const last = Math.floor((total - 1) / step) * step;
  const [from, to, all] = [first + 1, Math.min(total, first + step), total].map((number) =>
    number.toLocaleString("en"),
  );
  const button = (sign: string, word: string, target: number) => (
    <button aria-label={`${word} ${noun}`} aria-disabled={target === first} onClick={() => onTurn(target)}>
      {sign}
    </button>
  );
  return (
    <div class="row pager">
      {button("«", "First", 0)}
      {button("‹", "Earlier", Math.max(0, first - step))}
      <span>
        {noun} {from} to {to} of {all}
      </span>
      {button("›", "Later", Math.min(last, first + step))}
      {button("»", "Last", last)}
    </div>
  );
}

export function Table({ engine, asked, size, axes, command }: TableProps): JSX.Element {
  const [top, setTop] = useState(0);
  const [left, setLeft] = useState(0);
  const [page, setPage] = useState<Replies["window"] | Failure>();
  const [round, setRound] = useState(0);
  // There is progress only if the engine was stopped, and must find the answer again.
  const [progress, setProgress] = useState<string>();
  useEffect(() => {
    const request = { ask: "window", ...asked, table: size.name, top, left: left + 1, height, width } as const;
    void engine
      .run<Replies["window"]>(request, setProgress)
      .then(setPage, (error: unknown) => setPage(Failure.from(error)))
      .finally(() => setProgress(undefined));
  }, [top, left, round]);
  if (progress !== undefined) return <Working progress={progress} command={command} onStop={() => engine.stop()} />;
  if (page instanceof Failure) return <Trouble failure={page} command={command} onAgain={() => setRound(round + 1)} />;
  const { titles, rows } = page ?? { titles: [], rows: [] };

  const isGrid = size.name === "grid";
  const [down, across] = axes ?? ["first", "second"];
  const hintOf = (row: string[], column: number) =>
    isGrid ? `${down} = ${row[0]}, ${across} = ${titles[column]}: ${titles[0]} ${row[column]}` : undefined;
  const isLost = (cell: string) => cell === "P" || (isGrid && cell === "0");
  return (
    <>
      <div class="scroller" role="region" aria-label="Table" tabIndex={0}>
        {page && (
          <table class={size.name}>
            {isGrid && (
              <caption>
                The {titles[0]}s: {down} goes down, and {across} across.
              </caption>
            )}
            <thead>
              <tr>
                {titles.map((title) => (
                  <th scope="col">{title}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr>
                  <th scope="row">{row[0]}</th>
                  {row.slice(1).map((cell, index) => (
                    <td class={isLost(cell) ? "lost" : undefined} title={hintOf(row, index + 1)}>
                      {cell}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
      <Pager noun="rows" first={top} step={height} total={size.rows} onTurn={setTop} />
      <Pager noun="columns" first={left} step={width} total={size.columns - 1} onTurn={setLeft} />
    </>
  );
}
