// node bundle.js PROGRAMS SITE TOOLS: makes the folder SITE from src/, and from the WebAssembly programs in PROGRAMS,
// which were compiled with what is in TOOLS.
import { build } from "esbuild";
import fs from "node:fs";
import path from "node:path";
import process from "node:process";

const [programs, site, tools] = process.argv.slice(2).map((folder) => path.resolve(folder));
process.chdir(import.meta.dirname);
const read = (file) => fs.readFileSync(file, "utf8");

const games = fs.readdirSync("../../examples").filter((name) => /\.(rules|game)$/.test(name));
const texts = Object.fromEntries(games.map((name) => [name, read(`../../examples/${name}`)]));
const examples = {
  name: "examples",
  setup(bundler) {
    bundler.onResolve({ filter: /^examples$/ }, () => ({ path: "examples", namespace: "examples" }));
    bundler.onLoad({ filter: /./, namespace: "examples" }, () => ({ contents: JSON.stringify(texts), loader: "json" }));
  },
};

// The folder itself stays, since a server may be running in it.
fs.mkdirSync(site, { recursive: true });
const { metafile } = await build({
  entryPoints: [
    { in: "src/main.tsx", out: "page" },
    { in: "src/style/page.css", out: "page" },
    { in: "src/engine/worker.ts", out: "engine-worker" },
    { in: "src/check/worker.ts", out: "check-worker" },
  ],
  absWorkingDir: import.meta.dirname,
  outdir: site,
  bundle: true,
  minify: true,
  format: "esm",
  metafile: true,
  plugins: [examples],
  define: { VERSION: JSON.stringify(/project\(nimcert VERSION (\S+)/.exec(read("../../CMakeLists.txt"))[1]) },
});

const compiled = ["nimcert-engine", "nimcert-check"].flatMap((name) => [
  `${programs}/${name}.js`,
  `${programs}/${name}.wasm`,
]);
for (const file of ["src/index.html", "src/icon.svg", ...compiled])
  fs.copyFileSync(file, path.join(site, path.basename(file)));

// Whoever serves the folder hands on all that is compiled into it, and with it must go each licence.
const packages = new Set(
  Object.keys(metafile.inputs).flatMap((input) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
);
const licences = [["nimcert", "../../LICENSE"]];
for (const folder of packages)
  licences.push([folder.replace("node_modules/", ""), fs.globSync(`${folder}/LICENSE*`)[0]]);
const [emscripten] = fs.globSync(`${tools}/compiler/lib/emscripten-*`);
licences.push(
  ["Emscripten", `${emscripten}/LICENSE`],
  ["musl", `${emscripten}/system/lib/libc/musl/COPYRIGHT`],
  ["libc++", `${emscripten}/system/lib/libcxx/LICENSE.TXT`],
);
const notices = licences.map(([name, file]) => [name, read(file)]);
const jsonHeader = read(`${tools}/json/include/nlohmann/json.hpp`);
notices.push(["nlohmann/json", jsonHeader.match(/SPDX.*/g).join("\n")]);
fs.writeFileSync(`${site}/licences.txt`, notices.map(([name, text]) => `==== ${name} ====\n\n${text}\n`).join("\n"));
