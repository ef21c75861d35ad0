// What ../bundle.js provides.

/** The text of each game of the folder examples/, by its file's name. */
declare module "examples" {
  const texts: Record<string, string>;
  export default texts;
}

declare const VERSION: string;
