// The files of an answer, and the way from it to the checker.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Engine } from "../engine/engine";
import type { Answer, Asked, FileFormat } from "../engine/protocol";
import { save } from "../parts/files";
import { Trouble, Working } from "../parts/notices";
import { pngOf, svgOf } from "../pictures/export";
import { stemOf } from "../work/work";
import { Failure } from "../workers/failure";
import type { Display } from "./displays";

interface DownloadsProps {
  engine: Engine;
  asked: Asked;
  answer: Answer;
  display?: Display;
  command: string;
  onCheck: (certificate: File) => void;
}

const tableFormats: [FileFormat, label: string, extension: string][] = [
  ["csv", "CSV", "csv"],
  ["latex", "LaTeX", "tex"],
  ["markdown", "Markdown", "md"],
  ["json", "JSON", "json"],
];

export function Downloads({ engine, asked, answer, display, command, onCheck }: DownloadsProps): JSX.Element {
  const [making, setMaking] = useState<{ progress?: string; failure?: Failure; command: string }>();
  const stem = stemOf(asked.game.name);
  const shownTable = display && "table" in display ? display.table.name : "rows";
  /** JSON would take the corner of a grid for the name of its first column. */
  const tableFor = (format: FileFormat) => (format === "json" && shownTable === "grid" ? "rows" : shownTable);

  const make = (format: FileFormat, use: (content: Blob) => void) => {
    const atHome = `${command} ${format === "certificate" ? `--cert ${stem}.cert` : `--format ${format}`}`;
    setMaking({ progress: "making the file", command: atHome });
    engine
      .run<Blob>({ ask: "file", ...asked, format, table: tableFor(format) }, (progress) =>
        setMaking({ progress, command: atHome }),
      )
      .then((content) => {
        setMaking(undefined);
        use(content);
      })
      .catch((error: unknown) => setMaking({ failure: Failure.from(error), command: atHome }));
  };
  const download = (format: FileFormat, label: string, name: string) => (
    <button onClick={() => make(format, (content) => save(content, name))}>{label}</button>
  );

  return (
    <>
      <div class="row spread downloads">
        <div class="row" role="group" aria-label="Download">
          <span class="aside">Download</span>
          {display && "draw" in display && (
            <>
              <button onClick={() => save(svgOf(display.draw), `${stem}.svg`)}>SVG</button>
              <button onClick={() => void pngOf(display.draw).then((png) => save(png, `${stem}.png`))}>PNG</button>
            </>
          )}
          {answer.tables.length > 0 &&
            tableFormats.map(([format, label, extension]) => download(format, label, `${stem}.${extension}`))}
          {answer.hasBFile && download("bfile", "b-file", `b-${stem}.txt`)}
          {answer.hasCertificate && download("certificate", "Certificate", `${stem}.cert`)}
        </div>
        {answer.hasCertificate && (
          <button
            class="main"
            onClick={() => make("certificate", (content) => onCheck(new File([content], `${stem}.cert`)))}
          >
            Check this answer
          </button>
        )}
      </div>
      {answer.hasCertificate && answer.nativeName !== "" && (
        <p class="aside">
          The certificate is of the checker's own game <b>{answer.nativeName}</b>. A referee enters that name in the
          place of a file of rules.
        </p>
      )}
      {making?.progress && <Working progress={making.progress} command={making.command} onStop={() => engine.stop()} />}
      {making?.failure && <Trouble failure={making.failure} command={making.command} />}
    </>
  );
}
