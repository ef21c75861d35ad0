// A cell for each position on two axes, coloured by its value or its outcome. Where there is room, it says so in letters.
import { max, range, sort, ticks } from "d3-array";
import type { JSX } from "preact";
import type { Outcome, Points } from "../engine/protocol";
import { Axes, type Axis, marginFor } from "./axes";
import { type Box, centred, type Drawing, factsOf, type Palette, raster, type Shows } from "./drawing";
import { placeWords } from "./plot";

const mostElements = 2500;
const greatestCell = 44;
const greatestHeight = 560;

interface Look {
  fill: string;
  ink: string;
  label: string;
}

/** The numbers that occur on an axis stand side by side, however far apart they are. */
function scaleOf(places: number[]): { numbers: number[]; slots: number[] } {
  const numbers = sort(new Set(places));
  const slotOf = new Map(numbers.map((number, slot) => [number, slot]));
  return { numbers, slots: places.map((number) => slotOf.get(number) ?? 0) };
}

function lookOfOutcome(outcome: Outcome, label: string, palette: Palette): Look {
  return { fill: palette.outcomes[outcome], ink: outcome === "P" ? palette.paper : palette.ink, label };
}

function lookOfValue(value: string, greatest: number, palette: Palette): Look {
  if (value === "0") return lookOfOutcome("P", value, palette);
  if (value.startsWith("inf")) return lookOfOutcome("D", "∞", palette);
  if (!/^\d+$/.test(value)) return lookOfOutcome("?", "?", palette);
  const fraction = (Number(value) - 1) / Math.max(1, greatest - 1);
  return { fill: palette.ramp(fraction), ink: palette.isDark(fraction) ? "#ffffff" : "#10151c", label: value };
}

function Legend({ looks, x, y, palette }: { looks: Look[]; x: number; y: number; palette: Palette }): JSX.Element {
  const gap = 24 + 8 * Math.max(...looks.map(({ label }) => label.length));
  return (
    <g transform={`translate(${String(x)} ${String(y)})`}>
      {looks.map(({ fill, label }, index) => (
        <>
          <rect x={index * gap} width={14} height={14} fill={fill} stroke={palette.faint} />
          <text x={index * gap + 18} y={7} dominant-baseline="central" fill={palette.ink}>
            {label}
          </text>
        </>
      ))}
    </g>
  );
}

export function drawMap(points: Points, shows: Shows, width: number, palette: Palette): Drawing {
  const { positions, values, outcomes } = points;
  const [across, up] = points.places.map(scaleOf);
  const left = marginFor([up.numbers[0], up.numbers.at(-1)].map(String));
  const widest = (width - left - 16) / across.numbers.length;
  const tallest = greatestHeight / up.numbers.length;
  const side = Math.min(widest, tallest, greatestCell);
  // Cells are squares, unless that would make the map a sliver.
  const cellWidth = Math.max(side, Math.min(widest, greatestCell, 120 / across.numbers.length));
  const cellHeight = Math.max(side, Math.min(tallest, greatestCell, 120 / up.numbers.length));
  const frame = { x: left, y: 8, width: cellWidth * across.numbers.length, height: cellHeight * up.numbers.length };
  const bottom = frame.y + frame.height;
  const boxOf = (item: number): Box => ({
    x: frame.x + across.slots[item] * cellWidth,
    y: bottom - (up.slots[item] + 1) * cellHeight,
    width: cellWidth,
    height: cellHeight,
  });

  const greatest = max(values, Number) ?? 0;
  const keys = shows === "values" ? values : Array.from(outcomes);
  const lookOf = (key: string) =>
    shows === "values" ? lookOfValue(key, greatest, palette) : lookOfOutcome(key as Outcome, key, palette);
  const looks = new Map(Array.from(new Set(keys), (key) => [key, lookOf(key)]));
  const lookAt = (item: number) => looks.get(keys[item]) as Look;
  const letters = max(looks.values(), ({ label }) => label.length) ?? 1;
  const fontSize = Math.min(14, cellHeight * 0.62, (cellWidth * 1.3) / letters);

  // P-positions come last, so that they show where cells are smaller than pixels.
  const items = sort(range(positions.length), (item) => outcomes[item] === "P");
  const paint = (context: CanvasRenderingContext2D) => {
    for (const item of items) {
      const { x, y } = boxOf(item);
      context.fillStyle = lookAt(item).fill;
      context.fillRect(x, y, cellWidth + 0.4, cellHeight + 0.4);
    }
  };
  const cellAt = (item: number) => {
    const box = boxOf(item);
    const centre = { x: box.x + cellWidth / 2, y: box.y + cellHeight / 2 };
    const { fill, ink, label } = lookAt(item);
    const dot = outcomes[item] === "P" && <circle cx={centre.x} cy={centre.y} r={side / 6} fill={ink} />;
    return (
      <>
        <rect {...box} fill={fill} stroke={palette.paper} stroke-width={side > 12 ? 1 : 0.3} />
        {fontSize < 7 ? (
          dot
        ) : (
          <text {...centre} {...centred} font-size={fontSize} fill={ink}>
            {label}
          </text>
        )}
      </>
    );
  };

  const axis = (name: string, numbers: number[], count: number, placeOf: (slot: number) => number): Axis => {
    const slots = ticks(0, numbers.length - 1, count).filter(Number.isInteger);
    return { name, ticks: slots.map((slot) => [placeOf(slot + 0.5), String(numbers[slot])]) };
  };
  const xCount = Math.max(1, frame.width / (24 + 12 * String(across.numbers.at(-1)).length));
  const steps = ticks(0, greatest, 4).filter((value) => Number.isInteger(value) && value > 0);
  const explained = shows === "values" ? ["0", ...steps.map(String)] : ["P", "N"];
  const others = new Map(Array.from(looks.values(), (look) => [look.label, look]));
  const legend = [...explained.map(lookOf), ...["∞", "D", "?"].flatMap((label) => others.get(label) ?? [])];

  const body = (
    <>
      {items.length > mostElements ? <image {...frame} href={raster(frame, paint)} /> : items.map(cellAt)}
      <Axes
        frame={frame}
        x={axis(points.axes[0], across.numbers, xCount, (slot) => frame.x + slot * cellWidth)}
        y={axis(points.axes[1], up.numbers, Math.max(1, frame.height / 45), (slot) => bottom - slot * cellHeight)}
        palette={palette}
      />
      <Legend looks={legend} x={width < 480 ? 2 : frame.x} y={bottom + 50} palette={palette} />
    </>
  );

  const rows = up.numbers.length;
  const itemsByCell = new Map(items.map((item) => [across.slots[item] * rows + up.slots[item], item]));
  const itemIn = (column: number, row: number) =>
    row >= 0 && row < rows ? itemsByCell.get(column * rows + row) : undefined;
  return {
    width: Math.min(width, Math.max(frame.x + frame.width + 16, 360)),
    height: bottom + 72,
    body,
    items: items.length,
    itemAt: (x, y) => itemIn(Math.floor((x - frame.x) / cellWidth), Math.floor((bottom - y) / cellHeight)),
    step: (item, right, down) => itemIn(across.slots[item] + right, up.slots[item] - down) ?? item,
    boxOf,
    wordsOf: (item) => placeWords(points, item) + factsOf(positions[item], outcomes[item], values[item]),
  };
}
