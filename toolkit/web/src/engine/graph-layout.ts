// Where the positions and moves of a graph are drawn. This can take a second, so the worker does it.
import dagre from "@dagrejs/dagre";
import type { Graph, GraphLayout, Point } from "./protocol";

const longestLabel = 22;
const letterWidth = 7.8;

function shortened(name: string): string {
  const letters = Array.from(name);
  return letters.length <= longestLabel ? name : letters.slice(0, longestLabel - 1).join("") + "…";
}

export function layOut({ nodes, arcs }: Graph): GraphLayout {
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ nodesep: 18, edgesep: 8, ranksep: 34, marginx: 8, marginy: 8 });
  const placed = nodes.map(({ position, value }) => {
    const label = shortened(position);
    const letters = Math.max(label.length, Math.min(value.length, longestLabel) + 2);
    return { label, width: 22 + letterWidth * letters, height: 42, x: 0, y: 0 };
  });
  const routes = arcs.map(() => ({ points: [] as Point[] }));
  placed.forEach((node, index) => graph.setNode(String(index), node));
  arcs.forEach(({ from, to }, index) => graph.setEdge(String(from), String(to), routes[index], String(index)));
  dagre.layout(graph);
  const { width, height } = graph.graph() as { width: number; height: number };
  return { width, height, nodes: placed, arcs: routes.map((route) => route.points) };
}
