// The colours of rule files and game files. certs/RULES.md defines the language.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { statementWord } from "../work/work";

const keywords = /^(?:and|or|not|if|else|for|in|where|iff|each|clearing)\b/;

const rules = StreamLanguage.define({
  languageData: { commentTokens: { line: "#" } },
  token(stream) {
    if (stream.eatSpace()) return null;
    const beginsLine = stream.string.slice(0, stream.pos).trim() === "";
    if (stream.match(/^#.*/)) return "comment";
    if (beginsLine && stream.match(statementWord)) return "definitionKeyword";
    if (stream.match(keywords)) return "keyword";
    if (stream.match(/^(?:\d[\d_]*|inf\b)/)) return "number";
    if (stream.match(/^\w+(?=\()/)) return "variableName.function";
    if (!stream.match(/^\w+/)) stream.next();
    return null;
  },
});

const graph = StreamLanguage.define({
  languageData: { commentTokens: { line: "#" } },
  token(stream) {
    if (stream.match(/^#.*/)) return "comment";
    if (stream.sol() && stream.match(/^(?:"[^"]*"|[^\s:=#]+)(?=\s*[:=])/)) return "definitionKeyword";
    if (!stream.match(/^"[^"]*"/)) stream.next();
    return null;
  },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, class: "code-comment" },
  { tag: tags.definitionKeyword, class: "code-statement" },
  { tag: tags.keyword, class: "code-keyword" },
  { tag: tags.number, class: "code-number" },
  { tag: tags.function(tags.variableName), class: "code-function" },
]);

export function languageOf(isGraph: boolean): Extension {
  return [isGraph ? graph : rules, syntaxHighlighting(colours)];
}
