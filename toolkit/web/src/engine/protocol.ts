// What the page asks of the engine in ../../engine/, and what that replies.

export type Ending = "" | "normal" | "misere"; // the first is the game's own
export type Outcome = "P" | "N" | "D" | "?";
export type Kind = "table" | "period" | "search" | "quotient";

export interface GameText {
  name: string; // of a file, or of a built-in game
  isBuiltIn: boolean;
  text: string;
  settings: string[]; // each like "S=2,5,7"
}

/** The fields are those of the command line's flags. An empty one is not given. */
export interface Question {
  kind: Kind;
  upto?: string;
  start?: string;
  for?: string;
  at?: string;
  limit?: string;
  play?: Ending;
  outcomeOnly?: boolean;
}

/** Cells by their indices. */
export interface Take {
  needed: number[];
  cleared: number[];
}

export interface Board {
  cells: string[];
  takes: Take[];
}

export interface Description {
  text: string; // of a built-in game only
  isGraph: boolean;
  isHeapGame: boolean;
  hasMarks: boolean;
  coordinates: { name: string; isNumber: boolean }[];
  start: string;
  board: Board | null;
  warnings: string[];
}

export interface Points {
  kind: "points";
  axes: string[];
  places: number[][]; // for each axis, a number for each point
  positions: string[];
  values: string[]; // each is empty outside normal play
  outcomes: string;
  total: number; // of which these points are the first
  period?: { from: number; length: number };
}

export interface Point {
  x: number;
  y: number;
}

export interface Graph {
  kind: "graph";
  nodes: { position: string; outcome: Outcome; value: string }[];
  arcs: { from: number; to: number; isBest: boolean }[];
  layout: GraphLayout; // which the worker adds
}

export interface GraphLayout {
  width: number;
  height: number;
  nodes: (Point & { width: number; height: number; label: string })[];
  arcs: Point[][];
}

/** The live cells before and after a move. */
export interface BoardMove {
  kind: "board";
  from: number[];
  to: number[];
}

export type Picture = Points | Graph | BoardMove;
export type TableName = "grid" | "rows" | "products";

export interface TableSize {
  name: TableName;
  rows: number;
  columns: number;
}

export interface Answer {
  summary: string[];
  isSettled: boolean;
  tables: TableSize[];
  hasBFile: boolean;
  hasCertificate: boolean;
  nativeName: string; // what the checker calls the game, if it is not to read the text
  pictures: Picture[];
}

export interface Move {
  from: string;
  to: string[];
}

export interface Moves {
  tokens: string[];
  live: number[][]; // on a board, for each token
  moves: Move[];
  isWhole: boolean;
}

export interface Judgement {
  outcome: Outcome;
  value: string;
  move: Move | null;
}

export interface Asked {
  game: GameText;
  question: Question;
}

export type FileFormat = "certificate" | "bfile" | "csv" | "latex" | "markdown" | "json";

export type Request =
  | { ask: "describe"; game: GameText }
  | ({ ask: "answer" } & Asked)
  | ({ ask: "window"; table: TableName; top: number; left: number; height: number; width: number } & Asked)
  | ({ ask: "file"; format: FileFormat; table: TableName } & Asked)
  | { ask: "moves"; game: GameText; tokens: string[]; most: number; filter: string }
  | { ask: "judge"; game: GameText; tokens: string[]; play: Ending; seconds: number };

export interface Replies {
  describe: Description;
  answer: Answer;
  window: { titles: string[]; rows: string[][] };
  file: Blob;
  moves: Moves;
  judge: Judgement;
}
