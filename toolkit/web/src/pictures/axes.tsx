import type { JSX } from "preact";
import { type Box, centred, type Palette } from "./drawing";

export interface Axis {
  name: string;
  ticks: [place: number, label: string][];
}

/** How far from the picture's left edge a frame must begin, to leave room for these labels. */
export function marginFor(labels: string[]): number {
  return 34 + 7.5 * Math.max(1, ...labels.map((label) => label.length));
}

export function Axes({ frame, x, y, palette }: { frame: Box; x: Axis; y: Axis; palette: Palette }): JSX.Element {
  const bottom = frame.y + frame.height;
  return (
    <g fill={palette.muted}>
      {x.ticks.map(([place, label]) => (
        <>
          <path d={`M${String(place)} ${String(bottom)}v4`} stroke={palette.muted} />
          <text x={place} y={bottom + 14} {...centred}>
            {label}
          </text>
        </>
      ))}
      {y.ticks.map(([place, label]) => (
        <>
          <path d={`M${String(frame.x)} ${String(place)}h-4`} stroke={palette.muted} />
          <text x={frame.x - 8} y={place} text-anchor="end" dominant-baseline="central">
            {label}
          </text>
        </>
      ))}
      <g fill={palette.ink} font-size={14} font-style="italic">
        <text x={frame.x + frame.width / 2} y={bottom + 33} {...centred}>
          {x.name}
        </text>
        <text
          transform={`translate(11 ${String(frame.y + frame.height / 2)}) rotate(${y.name.length > 1 ? "-90" : "0"})`}
          {...centred}
        >
          {y.name}
        </text>
      </g>
    </g>
  );
}
