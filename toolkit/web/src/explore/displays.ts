// The ways in which one answer can be shown: its pictures, and then its tables.
import type { Answer, Board, Picture, TableSize } from "../engine/protocol";
import { drawBoard } from "../pictures/board";
import { layOutBoard } from "../pictures/board-layout";
import type { Draw, Shows } from "../pictures/drawing";
import { drawGraph } from "../pictures/graph";
import { drawMap } from "../pictures/map";
import { drawPlot } from "../pictures/plot";

export type Display = { title: string; draw: Draw; note?: string } | { title: string; table: TableSize };

const tableTitles = { grid: "Grid", rows: "Rows", products: "Products" };

function displaysOfPicture(picture: Picture, board: Board | null): Display[] {
  if (picture.kind === "graph") {
    const note = "A heavy arrow is a move that wins, or that holds a draw.";
    return [{ title: "Graph", note, draw: (_, palette) => drawGraph(picture, palette) }];
  }
  if (picture.kind === "board") {
    if (!board) return [];
    const layout = layOutBoard(board);
    const note =
      picture.to.length < picture.from.length ? "The winning move removes the cells with a cross." : undefined;
    return [{ title: "Board", note, draw: (width, palette) => drawBoard(board, layout, picture, width, palette) }];
  }
  const { axes, positions, values, total } = picture;
  if (positions.length === 0) return [];
  const isMap = axes.length === 2;
  const [shown, all] = [positions.length, total].map((number) => number.toLocaleString("en"));
  const note = shown === all ? undefined : `The plot has the first ${shown} of ${all} rows.`;
  // A plot of finite values shows the outcomes too: its lowest points are P.
  const needsOutcomes = isMap || values.some((value) => !/^\d+$/.test(value));
  const choices: Shows[] = values[0] === "" ? [] : ["values"];
  if (needsOutcomes) choices.push("outcomes");
  return choices.map((shows) => ({
    title: `${isMap ? "Map" : "Plot"} of ${shows}`,
    note,
    draw: (width, palette) => (isMap ? drawMap : drawPlot)(picture, shows, width, palette),
  }));
}

export function displaysOf(answer: Answer, board: Board | null): Display[] {
  return [
    ...answer.pictures.flatMap((picture) => displaysOfPicture(picture, board)),
    ...answer.tables.map((table) => ({ title: tableTitles[table.name], table })),
  ];
}
