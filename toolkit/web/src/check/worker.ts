// Runs nimcert-check, a new instance each time, on copies of the files.
import { sizeInWords } from "../parts/files";
import { Failure } from "../workers/failure";
import { load, type Module } from "../workers/module";
import { serve, showProgress } from "../workers/serve";
import type { CheckReply, CheckRequest } from "./case";

interface Checker extends Module {
  callMain(words: string[]): number;
}

/** Of all files together. The checker keeps more than this in the 2 GiB of its module. */
const mostBytes = 500_000_000;
const betweenReports = 1 << 20;

function reportReading(checker: Checker, name: string, size: number): void {
  const { node } = checker.FS.lookupPath(name);
  const operations = node.stream_ops;
  let next = betweenReports;
  node.stream_ops = {
    ...operations,
    read(stream, buffer, offset, length, position) {
      if (position >= Math.min(next, size)) {
        next = position + betweenReports;
        showProgress(position < size ? `reading ${name}: ${String(Math.floor((100 * position) / size))}%` : "checking");
      }
      return operations.read(stream, buffer, offset, length, position);
    },
  };
}

serve(async ({ words, files }: CheckRequest): Promise<CheckReply> => {
  const bytes = files.reduce((sum, [, file]) => sum + file.size, 0);
  if (bytes > mostBytes) {
    throw new Failure("limit", `the files have ${sizeInWords(bytes)}, and the page takes ${sizeInWords(mostBytes)}`);
  }
  if (new Set(files.map(([name]) => name)).size < files.length)
    throw new Failure("input", "two files have the same name");
  const lines: string[] = [];
  const checker = await load<Checker>("nimcert-check.js", (line) => lines.push(line));
  for (const [name, file] of files) {
    const content = await file.arrayBuffer().catch(() => {
      throw new Failure("input", `${name} cannot be read; if it has changed, choose it again`);
    });
    checker.FS.writeFile(name, new Uint8Array(content), { canOwn: true });
    reportReading(checker, name, file.size);
  }
  return { status: checker.callMain(words), lines };
});
