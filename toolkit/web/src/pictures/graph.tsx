// The positions of a small game, and its moves. An outcome has its own shape, and a best move a heavy arrow.
import type { JSX } from "preact";
import type { Graph, Point } from "../engine/protocol";
import { type Box, centred, type Drawing, factsOf, type Palette, within } from "./drawing";

/** Rounds each corner of a line, from the middle of one stretch to that of the next. */
function curveThrough(points: Point[]): string {
  const pair = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const between = (a: Point, b: Point) => pair({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  const corners = points.slice(1, -1).map((corner, index) => `Q${pair(corner)} ${between(corner, points[index + 2])}`);
  return `M${pair(points[0])}L${between(points[0], points[1])}${corners.join("")}L${pair(points[points.length - 1])}`;
}

function Arrowhead({ id, colour }: { id: string; colour: string }): JSX.Element {
  return (
    <marker
      id={id}
      viewBox="0 0 10 10"
      refX={10}
      refY={5}
      markerWidth={9}
      markerHeight={9}
      markerUnits="userSpaceOnUse"
      orient="auto"
    >
      <path d="M0 1L10 5L0 9z" fill={colour} />
    </marker>
  );
}

export function drawGraph({ nodes, arcs, layout }: Graph, palette: Palette): Drawing {
  const boxOf = (item: number): Box => {
    const { x, y, width, height } = layout.nodes[item];
    return { x: x - width / 2, y: y - height / 2, width, height };
  };
  const body = (
    <>
      <defs>
        <Arrowhead id="move" colour={palette.muted} />
        <Arrowhead id="best-move" colour={palette.accent} />
      </defs>
      {arcs.map(({ isBest }, index) => (
        <path
          d={curveThrough(layout.arcs[index])}
          fill="none"
          stroke={isBest ? palette.accent : palette.muted}
          stroke-width={isBest ? 2.4 : 0.7}
          marker-end={isBest ? "url(#best-move)" : "url(#move)"}
        />
      ))}
      {nodes.map(({ outcome, value }, item) => {
        const { x, y, label } = layout.nodes[item];
        return (
          <g fill={outcome === "P" ? palette.paper : palette.ink}>
            <rect
              {...boxOf(item)}
              rx={outcome === "P" ? 2 : 12}
              fill={palette.outcomes[outcome]}
              stroke={outcome === "P" ? "none" : palette.muted}
              stroke-dasharray={outcome === "D" ? "4 3" : undefined}
            />
            <text x={x} y={y - 8} {...centred} font-weight="bold">
              {label}
            </text>
            <text x={x} y={y + 9} {...centred}>
              {value === "" ? outcome : `${outcome} · ${value.replace("inf", "∞")}`}
            </text>
          </g>
        );
      })}
    </>
  );
  const itemAt = (x: number, y: number) => {
    const item = layout.nodes.findIndex(
      (node) => 2 * Math.abs(x - node.x) <= node.width && 2 * Math.abs(y - node.y) <= node.height,
    );
    return item < 0 ? undefined : item;
  };
  return {
    width: layout.width,
    height: layout.height,
    body,
    items: nodes.length,
    itemAt,
    step: (item, right, down) => within(item + right + down, nodes.length),
    boxOf,
    wordsOf: (item) => factsOf(nodes[item].position, nodes[item].outcome, nodes[item].value),
  };
}
