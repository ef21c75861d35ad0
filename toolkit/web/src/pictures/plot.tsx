// A sequence: the value or the outcome at each place. What is no number has a line of its own.
import { extent, leastIndex, max, range } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { Points } from "../engine/protocol";
import { Axes, type Axis, marginFor } from "./axes";
import { type Drawing, factsOf, type Palette, raster, type Shows, within } from "./drawing";

const mostElements = 2000;
const lineGap = 28;

function lineOf(value: string): string | undefined {
  if (value.startsWith("inf")) return "∞";
  return /^\d+$/.test(value) ? undefined : "?";
}

export function drawPlot(points: Points, shows: Shows, width: number, palette: Palette): Drawing {
  const { positions, values, outcomes, period } = points;
  const [places] = points.places;
  const lineAt = shows === "values" ? values.map(lineOf) : Array.from(outcomes);
  const lines = ["?", "∞", "D", "N", "P"].filter((line) => lineAt.includes(line));
  const greatest = max(values, (value, item) => (lineAt[item] ? undefined : Number(value)));

  const heightOfValues = greatest === undefined ? 0 : Math.min(300, width * 0.55, 50 * (greatest + 1));
  const left = marginFor([String(greatest ?? 0)]);
  const frame = { x: left, y: 22, width: width - left - 20, height: lines.length * lineGap + heightOfValues };
  const bottom = frame.y + frame.height;
  const [first = 0, last = 0] = extent(places);
  const x = scaleLinear([first, last], [frame.x + 8, frame.x + frame.width - 8]);
  const y = scaleLinear([0, Math.max(1, greatest ?? 0)], [bottom - 10, bottom - heightOfValues + 10]);
  const yOfLine = (line: string) => frame.y + (lines.indexOf(line) + 0.5) * lineGap;
  const xs = places.map(x);
  const ys = lineAt.map((line, item) => (line ? yOfLine(line) : y(Number(values[item]))));

  const ticksOf = (scale: typeof x, count: number): Axis["ticks"] =>
    scale
      .ticks(count)
      .filter(Number.isInteger)
      .map((number) => [scale(number), number.toLocaleString("en")]);
  const yTicks = [
    ...(greatest === undefined ? [] : ticksOf(y, 6)),
    ...lines.map((line): [number, string] => [yOfLine(line), line]),
  ];
  const xTicks = ticksOf(x, frame.width / (40 + 12 * String(last).length));

  const radius = Math.max(0.5, Math.min(3.5, 40 / Math.sqrt(places.length)));
  const paint = (context: CanvasRenderingContext2D) => {
    context.fillStyle = palette.accent;
    xs.forEach((across, item) => context.fillRect(across - radius, ys[item] - radius, 2 * radius, 2 * radius));
  };
  const dots =
    places.length > mostElements ? (
      <image {...frame} href={raster(frame, paint)} />
    ) : (
      xs.map((across, item) => <circle cx={across} cy={ys[item]} r={radius} fill={palette.accent} />)
    );

  const band =
    period &&
    period.from <= last &&
    [period.from, period.from + period.length - 1].map((place) => x(Math.min(place, last)));
  const body = (
    <>
      {band && (
        <>
          <rect {...frame} x={band[0] - radius} width={band[1] - band[0] + 2 * radius} fill={palette.faint} />
          <text
            x={band[0] < width / 2 ? band[0] - radius : band[1]}
            y={14}
            text-anchor={band[0] < width / 2 ? "start" : "end"}
            fill={palette.muted}
          >
            the first period
          </text>
        </>
      )}
      {yTicks.map(([place]) => (
        <line x1={frame.x} x2={frame.x + frame.width} y1={place} y2={place} stroke={palette.faint} />
      ))}
      <line x1={frame.x} x2={frame.x + frame.width} y1={bottom} y2={bottom} stroke={palette.muted} />
      {dots}
      <Axes
        frame={frame}
        x={{ name: points.axes[0], ticks: xTicks }}
        y={{ name: shows === "values" ? "value" : "outcome", ticks: yTicks }}
        palette={palette}
      />
    </>
  );

  const items = range(places.length);
  return {
    width,
    height: bottom + 46,
    body,
    items: places.length,
    itemAt: (across, down) => leastIndex(items, (item) => Math.hypot(xs[item] - across, (ys[item] - down) / 4)),
    step: (item, right, down) => within(item + right - 10 * down, places.length),
    boxOf: (item) => ({ x: xs[item] - 6, y: ys[item] - 6, width: 12, height: 12 }),
    wordsOf: (item) => placeWords(points, item) + factsOf(positions[item], outcomes[item], values[item]),
  };
}

/** Like "n = 4, ", where the place is not the position itself. */
export function placeWords({ axes, places, positions }: Points, item: number): string {
  const numbers = places.map((axis) => axis[item]);
  if (numbers.join(",") === positions[item]) return "";
  return axes.map((name, axis) => `${name} = ${String(numbers[axis])}, `).join("");
}
