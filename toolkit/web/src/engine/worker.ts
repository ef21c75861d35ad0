// Hands each request to the engine, through the files of its module.
import { Failure } from "../workers/failure";
import { load, type Module } from "../workers/module";
import { serve, showProgress } from "../workers/serve";
import { layOut } from "./graph-layout";
import type { Answer, Request } from "./protocol";

interface EngineModule extends Module {
  _nimcert_ask(): void;
}

async function start(): Promise<EngineModule> {
  const engine = await load<EngineModule>("nimcert-engine.js", showProgress);
  // The engine reads this as on Linux, and refuses at once what cannot fit into a module's 2 GiB.
  engine.FS.writeFile("/proc/meminfo", "MemTotal: 2097152 kB\nMemAvailable: 1835008 kB\nSwapFree: 0 kB\n");
  return engine;
}

const started = start();

serve(async (request: Request) => {
  const engine = await started;
  const files = engine.FS;
  files.writeFile("/tmp/request", JSON.stringify(request));
  engine._nimcert_ask();
  const { reply, failure } = JSON.parse(files.readFile("/tmp/reply", { encoding: "utf8" })) as {
    reply: unknown;
    failure?: Failure;
  };
  if (failure) throw new Failure(failure.kind, failure.message);
  if (request.ask === "file") {
    const content = new Blob([files.readFile(reply as string)]);
    files.unlink(reply as string);
    return content;
  }
  for (const picture of request.ask === "answer" ? (reply as Answer).pictures : []) {
    if (picture.kind === "graph") picture.layout = layOut(picture);
  }
  return reply;
});
