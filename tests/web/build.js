// Before any test, the page is built as the manual says: by ./run web, which must then serve it.
import { spawn } from "node:child_process";
import readline from "node:readline";
import { expect, read, root } from "./harness";

export default async function build() {
  const server = spawn(`${root}/run`, ["web", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    for await (const line of readline.createInterface({ input: server.stdout })) {
      const address = /^The page is at (\S+)/.exec(line)?.[1];
      if (address === undefined) continue;
      const response = await fetch(address);
      expect(await response.text()).toBe(read("toolkit/web/src/index.html"));
      return;
    }
    throw new Error("./run web ended, and served nothing");
  } finally {
    server.kill();
  }
}
