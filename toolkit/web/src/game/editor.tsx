// CodeMirror, with the engine's errors and warnings marked where they are.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Compartment, type Text, Transaction } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { languageOf } from "./language";

export interface Mark {
  severity: "error" | "warning";
  /** Like "NAME:LINE:COLUMN: cause". The column counts bytes, and may be missing. */
  message: string;
}

interface EditorProps {
  name: string;
  text: string;
  marks: Mark[];
  onChange: (text: string) => void;
}

function diagnosticsOf({ severity, message }: Mark, name: string, text: Text): Diagnostic[] {
  const place = /^(?:warning: )?(.*?):(\d+)(?::(\d+))?: (.*)/.exec(message);
  if (place?.[1] !== name) return [];
  const line = text.line(Math.max(1, Math.min(Number(place[2]), text.lines)));
  if (!place[3]) return [{ severity, message: place[4], from: line.from, to: line.to }];
  const bytesBefore = new TextEncoder().encode(line.text).slice(0, Number(place[3]) - 1);
  const column = Math.min(new TextDecoder().decode(bytesBefore).length, line.length);
  const length = /^(?:\w+|.)/u.exec(line.text.slice(column))?.[0].length ?? 0;
  return [{ severity, message: place[4], from: line.from + column, to: line.from + column + length }];
}

const language = new Compartment();

export function Editor({ name, text, marks, onChange }: EditorProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>();
  const listener = useRef(onChange);
  listener.current = onChange;
  const isGraph = name.endsWith(".game");

  useLayoutEffect(() => {
    const view = new EditorView({
      parent: parent.current ?? undefined,
      extensions: [
        language.of([]),
        lineNumbers(),
        highlightSpecialChars(),
        history(),
        bracketMatching(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        // The page opens a dropped file. CodeMirror would splice its text in.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.contentAttributes.of({ "aria-label": "Rules", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const isTheUsers = !transactions.some((each) => each.annotation(Transaction.remote));
          if (docChanged && isTheUsers) listener.current(state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => editor.current?.dispatch({ effects: language.reconfigure(languageOf(isGraph)) }), [isGraph]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || view.state.toText(text).eq(view.state.doc)) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
  }, [text]);

  useEffect(() => {
    const view = editor.current;
    const diagnostics = marks.flatMap((mark) => (view ? diagnosticsOf(mark, name, view.state.doc) : []));
    view?.dispatch(setDiagnostics(view.state, diagnostics));
  }, [JSON.stringify(marks), name]);

  return <div class="editor" ref={parent} />;
}
