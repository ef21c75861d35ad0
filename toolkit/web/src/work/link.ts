// A work as the fragment of an address, which a browser sends to no server. docs/web.md gives the format.
// Papers cite such links, so one that has ever been made must keep its meaning.
import { blankWork, endings, kinds, rowChoices, views, type Work } from "./work";

const version = "1";
const lines = ["start", "for", "at", "limit", "tokens"] as const;

export function fragmentOf(work: Work): string {
  const fields = new URLSearchParams({ v: version });
  fields.set(work.isBuiltIn ? "builtin" : "name", work.name);
  for (const field of ["view", "kind", "rows", "play", ...lines] as const) {
    if (work[field] !== blankWork[field]) fields.set(field, work[field]);
  }
  for (const bound of work.upto) fields.append("upto", bound);
  for (const [name, value] of work.settings) fields.append("set", `${name}=${value}`);
  if (work.outcomeOnly) fields.set("outcome", "only");
  if (!work.isBuiltIn) fields.set("text", work.text);
  // Mail programs and typesetters break long lines, and half a game may still be a game.
  fields.set("end", "1");
  return fields.toString();
}

/** Without the characters that an input would not show. */
function visible(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}]/gu, " ");
}

/** Throws an Error that says what is wrong. */
export function workIn(fragment: string): Work {
  const fields = new URLSearchParams(fragment);
  if (!fields.has("v")) throw new Error("it is no link of this page");
  if (fields.get("v") !== version) throw new Error("it was made by a later version of this page");
  // The full stop of a sentence may be copied with it.
  if (!/^1\W*$/.test(fields.get("end") ?? "")) throw new Error("its end is cut off");
  const oneOf = <T extends string>(field: string, choices: readonly T[]): T => {
    const choice = choices.find((each) => each === (fields.get(field) ?? choices[0]));
    if (choice === undefined) throw new Error(`its “${field}” is none that this page knows`);
    return choice;
  };
  const work: Work = {
    ...blankWork,
    view: oneOf("view", views),
    name: visible(fields.get("builtin") ?? fields.get("name") ?? blankWork.name),
    isBuiltIn: fields.has("builtin"),
    text: fields.get("text") ?? "",
    settings: fields.getAll("set").map((setting) => {
      const [name, ...value] = visible(setting).split("=");
      return [name, value.join("=")];
    }),
    kind: oneOf("kind", kinds),
    rows: oneOf("rows", rowChoices),
    upto: fields.getAll("upto").map(visible),
    play: oneOf("play", endings),
    outcomeOnly: fields.has("outcome"),
  };
  for (const field of lines) work[field] = visible(fields.get(field) ?? "");
  return work;
}
