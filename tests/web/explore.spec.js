import fs from "node:fs";
import { atHome, expect, read, test } from "./harness";

const valuesOf = (cells) =>
  cells
    .slice(1)
    .map((row) => row[cells[0].indexOf("value")])
    .join(" ");

test("it opens on Wythoff's table, OEIS A004481", async ({ site, page }) => {
  await site.open();
  await expect(page.locator(".code-statement").first()).toHaveText("position");
  await site.tab("Grid");
  const cells = await site.cells();
  expect(cells[4].slice(0, 9).join(" ")).toBe("3 3 4 5 6 2 0 1 9");
  await expect(page.getByTitle("a = 3, b = 5: value 0")).toHaveText("0");
});

test("the pointer and the arrow keys read a map, a plot and a graph", async ({ site, page }) => {
  const readout = page.locator(".readout");
  await site.example("wythoff.rules", { upto: ["3", "5"] });
  await page.locator(".sheet text").getByText("6", { exact: true }).first().hover();
  await expect(readout).toHaveText(/^position (3,3|2,[45]): value 6, outcome N$/);
  await page.mouse.move(0, 0);
  await page.locator(".sheet").focus();
  for (const key of ["Right", ...Array(3).fill("Right"), ...Array(5).fill("Up")])
    await page.keyboard.press(`Arrow${key}`);
  await expect(readout).toHaveText("position 3,5: value 0, outcome P");

  await site.example("fibonacci-nim.rules", { rows: "family", for: "n in 1..21", at: "(n, n - 1)" });
  await page.locator(".sheet circle").last().hover();
  await expect(readout).toHaveText("n = 21, position 21,20: value 0, outcome P");

  await site.open({ name: "loop.game", text: "a: b\nb: a\n" });
  await page.locator(".sheet text").getByText("b", { exact: true }).hover();
  await expect(readout).toHaveText("position b: value inf(), outcome D");
});

test("a parameter and a range have inputs, OEIS A014586", async ({ site }) => {
  await site.example("subtraction.rules");
  await site.field("S").fill("{k**2 for k in 1..5}");
  await site.field("n up to").fill("9");
  await expect(site.summary).toContainText("10 positions");
  await site.tab("Rows");
  expect(valuesOf(await site.cells())).toBe("0 1 0 1 2 0 1 0 1 2");
  await site.field("Ending").selectOption("misere");
  await expect(site.summary).toContainText("misère play");
  expect((await site.cells())[1].slice(0, 2)).toEqual(["0", "N"]);
});

test("an error is marked where it is, and takes the answer away", async ({ site, page }) => {
  await site.open();
  await expect(site.summary).toBeVisible();
  await site.editor.fill("# é\nposition n\nmove (n - kk) for k in 1..3\n");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("kk");
  await expect(site.notice).toContainText("wythoff.rules:3:11");
  await expect(site.summary).toHaveCount(0);
  await site.editor.fill("position n\nmove (n - 6 // (5 - n)) if n > 0\n");
  await expect(site.notice).toContainText("zero");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("/");
  await site.editor.fill("position n\nmove (n - k^2) for k in 1..3\n");
  await expect(page.locator(".cm-lintRange-warning")).toHaveCount(1);
  await expect(page.locator(".cm-lintRange-error")).toHaveCount(0);
});

test("periods, searches and quotients have the published answers", async ({ site }) => {
  await site.open({ builtin: "octal:0.137", kind: "period" }); // Winning Ways
  await expect(site.summary).toContainText("period 34 from heap 52 on, proved");
  await site.open({ builtin: "cram:5x6", kind: "search" }); // Lemoine and Viennot
  await expect(site.summary).toContainText("value 2, outcome N");
  await site.button("Check this answer").click();
  await expect(site.banner).toHaveText("Verified");
  await site.example("notakto.rules", { kind: "quotient" }); // Plambeck and Whitehead
  await expect(site.summary).toContainText("order 18");
  await site.tab("Products");
  expect(await site.cells()).toHaveLength(19);
});

test("a pattern that is not proved does not look settled", async ({ site }) => {
  await site.example("lasker.rules", { kind: "period", limit: "200" });
  await expect(site.summary).toContainText("only observed");
  await expect(site.summary).toContainText("Not settled");
  await expect(site.button("Certificate")).toHaveCount(0);
});

test("a long table is turned page by page", async ({ site, page }) => {
  await site.open({ builtin: "subtraction:1,2", upto: "10**6" });
  await expect(page.getByText("The plot has the first 300,000 of 1,000,001 rows.")).toBeVisible();
  await site.tab("Rows");
  await site.button("Last rows").click();
  await expect(page.locator("tbody tr")).toHaveText(["10000001"]);
});

test("what is downloaded serves at home", async ({ site }) => {
  await site.example("grundy.rules", { upto: "13" });
  const values = "0 0 0 1 0 2 1 0 2 1 0 2 1 3".split(" "); // OEIS A002188
  expect(read(await site.download("b-file"))).toBe(values.map((value, heap) => `${heap} ${value}\n`).join(""));
  expect(read(await site.download("Save rules"))).toBe(read("examples/grundy.rules"));
  await site.download("Certificate");
  expect(atHome("nimcert-check grundy.rules grundy.cert --upto 13", site.folder).stdout).toMatch(/s VERIFIED gamma\n$/);
  for (const format of ["LaTeX", "Markdown", "JSON"]) {
    const own = atHome(`nimcert solve grundy.rules --upto 13 --format ${format.toLowerCase()}`, site.folder);
    expect(read(await site.download(format))).toBe(own.stdout);
  }
  expect(read(await site.download("SVG")).match(/<circle/g)).toHaveLength(14);
  const png = fs.readFileSync(await site.download("PNG"));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1720]);
});

test("a built-in game becomes the user's own when she edits it", async ({ site, page }) => {
  await site.open({ builtin: "subtraction:1", upto: "5" });
  await expect(site.summary).toContainText("3 P, 3 N");
  await site.editor.press("Control+End");
  await page.keyboard.type("move (n - 2)");
  await expect(site.summary).toContainText("2 P, 4 N");
  await expect(site.field("Name of the game")).toHaveValue("subtraction-1.rules");
});

test("a file is opened, with any line ends", async ({ site }) => {
  await site.open();
  const buffer = Buffer.from("position n\r\nmove (n - 1)\r\n");
  await site.field("Open").setInputFiles({ name: "my game.rules", mimeType: "text/plain", buffer });
  await expect(site.summary).toContainText("21 P, 20 N");
  expect(fs.readFileSync(await site.download("Save rules"))).toEqual(buffer);
});

test("numbers beyond 32 bits are not cut", async ({ site }) => {
  const outcomeOf = async (text, start) => {
    await site.open({ text, rows: "start", start });
    return site.summary.or(site.notice);
  };
  await expect(await outcomeOf("position p: list\nmove (p[:2**32][1:]) if p != []", "[1, 2]")).toContainText(
    "outcome P",
  );
  await expect(await outcomeOf("position p: list\nmove (p[2**32:]) if p != []", "[1, 2]")).toContainText("outcome N");
  await expect(await outcomeOf("position n\nmove (n - 2**32)", "3 * 2**32 + 1")).toContainText(
    "value 1 at 12884901889",
  );
  await expect(await outcomeOf("position n\nmove (len([0] * 2**16 * 2**16)) if n > 0", "1")).toContainText("limit");
  await site.open({ text: "position x, y\nmove (x - 1, y)", rows: "family", for: "x in 0..1, y in {0, 2**32}" });
  await site.tab("Grid");
  expect(await site.cells()).toEqual([
    ["value", "0", "4294967296"],
    ["0", "0", "0"],
    ["1", "1", "1"],
  ]);
  await site.open({
    text: "position x, y where y % 2**32 == 0\nmove (x - 1, y)\nmove (x, y - 2**32)",
    rows: "start",
    start: "1, 2**32",
  });
  await expect(site.summary).toContainText("value 0 at 1,4294967296");
});

test("a table of two coordinates downloads as rows, unless its grid is shown", async ({ site }) => {
  await site.example("wythoff.rules", { upto: ["2", "3"] });
  const own = (flags) => atHome(`nimcert solve wythoff.rules --upto 2,3 ${flags}`, site.folder).stdout;
  await site.download("Save rules");
  expect(read(await site.download("CSV"))).toBe(own("--format csv"));
  await site.tab("Grid");
  expect(read(await site.download("CSV"))).toBe(own("--grid value --format csv"));
  expect(read(await site.download("JSON"))).toBe(own("--format json"));
});

test("an answer that ignores the marks says so", async ({ site, page }) => {
  const warning = page.getByText("This answer ignores those marks");
  await site.open({ text: "position n\nmove (n - 1)\nmove (n - 2)\nterminal N if n == 0" });
  await expect(site.summary).toContainText("mixed play");
  await expect(warning).toHaveCount(0);
  await site.tab("Period");
  await expect(warning).toContainText("normal play");
  await site.tab("Misère quotient");
  await expect(warning).toContainText("misère play");
});

test("a parameter may take several lines", async ({ site }) => {
  await site.open({
    text: "param k = 2 # or\n  if 1 > 2 else 3\n\nposition n\nmove (n - j) for j in 1..k",
    upto: "11",
  });
  await expect(site.field("k")).toHaveValue("2 if 1 > 2 else 3");
  await expect(site.summary).toContainText("3 P");
  await site.field("k").fill("2");
  await expect(site.summary).toContainText("4 P");
});
