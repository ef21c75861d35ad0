// Where the cells of a board lie, in units of a cell. A cell that is a pair of numbers lies at its row and column.
// Numbered cells lie on a grid if the moves treat them as one. Any others are placed by springs along their links.
import { extent, range, sort } from "d3-array";
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { Board, Point } from "../engine/protocol";

type Link = [number, number];

export interface BoardLayout {
  centres: Point[];
  width: number;
  height: number;
  areSquares: boolean;
  links: Link[]; // those that are drawn
}

const mostLinksDrawn = 600;

/** Two cells are linked if a move's first cell is one of them, and it removes the other too. */
function linksOf({ cells, takes }: Board): Link[] {
  const links = new Map<number, Link>();
  for (const { needed, cleared } of takes) {
    for (const other of [...needed.slice(1), ...cleared]) {
      const [low, high] = sort([needed[0], other]);
      if (low !== high) links.set(low * cells.length + high, [low, high]);
    }
  }
  return Array.from(links.values());
}

function placesOfPairs(cells: string[]): Point[] | undefined {
  if (!cells.every((cell) => /^\[-?\d+,-?\d+\]$/.test(cell))) return undefined;
  const pairs = cells.map((cell) => JSON.parse(cell) as [number, number]);
  // One empty line stands for any number of them.
  const [rows, columns] = [0, 1].map((axis) => sort(new Set(pairs.flatMap((pair) => [pair[axis], pair[axis] + 1]))));
  return pairs.map(([row, column]) => ({ x: columns.indexOf(column), y: rows.indexOf(row) }));
}

function gap(a: Point, b: Point): Point {
  return { x: Math.abs(a.x - b.x), y: Math.abs(a.y - b.y) };
}

/** The squarest grid on which it depends only on the gap between two cells whether they are linked. */
function placesOnGrid(size: number, links: Link[]): Point[] | undefined {
  const widths = range(2, size + 1).filter((width) => size % width === 0);
  for (const width of sort(widths, (each) => Math.abs(each * each - size) + (each * each < size ? size : 0))) {
    const height = size / width;
    const places = range(size).map((cell) => ({ x: cell % width, y: Math.floor(cell / width) }));
    const gaps = new Map(
      links.map(([a, b]) => gap(places[a], places[b])).map((each) => [each.y * width + each.x, each]),
    );
    let pairs = 0;
    for (const { x, y } of gaps.values()) pairs += (width - x) * (height - y) * (x > 0 && y > 0 ? 2 : 1);
    const isPath = Array.from(gaps.keys()).every((key) => key === 1);
    if (pairs === links.length && (height > 1 || isPath)) return places;
  }
  return undefined;
}

function placesBySprings(size: number, links: Link[]): Point[] {
  const unit = 40;
  const radius = (unit * size) / 5;
  const nodes = range(size).map((cell) => {
    const angle = (2 * Math.PI * cell) / size;
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  });
  const springs = links.slice(0, 10 * mostLinksDrawn).map(([source, target]) => ({ source, target }));
  forceSimulation(nodes)
    .force("links", forceLink(springs).distance(1.3 * unit))
    .force("apart", forceManyBody().strength(-4 * unit))
    .force("room", forceCollide(0.6 * unit))
    .force("x", forceX().strength(0.02))
    .force("y", forceY().strength(0.04))
    .stop()
    .tick(Math.min(300, 40_000 / size));
  return nodes.map(({ x, y }) => ({ x: x / unit, y: y / unit }));
}

function framed(places: Point[], areSquares: boolean, links: Link[]): BoardLayout {
  const [left = 0, right = 0] = extent(places, ({ x }) => x);
  const [top = 0, bottom = 0] = extent(places, ({ y }) => y);
  const centres = places.map(({ x, y }) => ({ x: x - left + 0.5, y: y - top + 0.5 }));
  const drawn = links.length <= mostLinksDrawn ? links : [];
  return { centres, width: right - left + 1, height: bottom - top + 1, areSquares, links: drawn };
}

export function layOutBoard(board: Board): BoardLayout {
  const { cells } = board;
  const pairs = placesOfPairs(cells);
  if (pairs) return framed(pairs, true, []);
  const links = linksOf(board);
  const grid = cells.every((cell) => /^\d+$/.test(cell)) ? placesOnGrid(cells.length, links) : undefined;
  if (!grid) return framed(placesBySprings(cells.length, links), false, links);
  // A line between cells that are no neighbours would run through others.
  const areNeighbours = links.map(([a, b]) => gap(grid[a], grid[b])).every(({ x, y }) => x <= 1 && y <= 1);
  return framed(grid, !areNeighbours, areNeighbours ? links : []);
}
