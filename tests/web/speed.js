// node tests/web/speed.js: Cram in the page's worker and natively on one thread, in turn.
// It needs what tests/run --web builds, and prints the medians.
const { execFileSync, spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const path = require("node:path");

const root = path.resolve(__dirname, "../..");
const { chromium } = require(`${root}/toolkit/web/node_modules/@playwright/test`);
const nimcert = `${process.env.NIMCERT_BUILD ?? `${root}/build`}/bin/nimcert`;
const rules = `${root}/examples/dominoes.rules`;
const questions = [
  { kind: "search", command: ["search"], rows: 5, cols: 6, runs: 9 },
  { kind: "search", command: ["search"], rows: 5, cols: 8, runs: 3 },
  { kind: "table", command: ["solve", "--quiet"], rows: 5, cols: 6, runs: 3 },
];

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

function natively(command, settings) {
  const start = performance.now();
  execFileSync(nimcert, [...command, rules, ...settings.flatMap((each) => ["--set", each]), "--threads", "1"]);
  return performance.now() - start;
}

/** Runs in the page. Like the page, it has the game read before it asks the question. */
async function inAWorker({ game, question }) {
  const start = performance.now();
  const worker = new Worker("engine-worker.js", { type: "module" });
  const ask = (request) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => {
        if (data.failure) reject(new Error(data.failure.message));
        if (data.reply) resolve(data.reply);
      };
      worker.postMessage(request);
    });
  await ask({ ask: "describe", game });
  const loaded = performance.now();
  const { isSettled } = await ask({ ask: "answer", game, question });
  if (!isSettled) throw new Error("the answer is not settled");
  const end = performance.now();
  worker.terminate();
  return { loading: loaded - start, answering: end - loaded };
}

async function measure(address, { kind, command, rows, cols, runs }) {
  const settings = [`rows=${rows}`, `cols=${cols}`];
  const game = { name: "cram.rules", isBuiltIn: false, text: fs.readFileSync(rules, "utf8"), settings };
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const times = [];
  for (let run = 0; run < runs; ++run) {
    // A new browser has compiled nothing yet. Its first moments go to starting itself.
    const browser = await chromium.launch({ executablePath });
    const page = await browser.newPage();
    await page.goto(`${address}licences.txt`);
    await page.waitForTimeout(1000);
    const own = await page.evaluate(inAWorker, { game, question: { kind } });
    await browser.close();
    times.push({ ...own, native: natively(command, settings) });
  }
  const of = (figure) => median(times.map(figure));
  return {
    question: `${kind} ${rows}×${cols}`,
    "native, ms": Math.round(of(({ native }) => native)),
    "page, ms": Math.round(of(({ answering }) => answering)),
    ratio: of(({ answering, native }) => answering / native).toFixed(1),
    "loading, ms": Math.round(of(({ loading }) => loading)),
  };
}

async function main() {
  const serving = ["-u", `${root}/toolkit/web/serve.py`, `${root}/build/web`, "0"];
  const server = spawn("python3", serving, { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const [greeting] = await once(server.stdout, "data");
    for (const question of questions) console.log(await measure(/http:\S+/.exec(greeting)[0], question));
  } finally {
    server.kill();
  }
}

main();
