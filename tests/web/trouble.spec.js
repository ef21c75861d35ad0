// Work that cannot be done here gives a message and a command, and the page goes on.
import { atHome, expect, test } from "./harness";

async function expectToGoOn(site) {
  await site.fromGallery("Kayles");
  await expect(site.summary).toContainText("period 12");
}

test("a long search shows progress, and stops", async ({ site, page }) => {
  await site.example("dominoes.rules", { kind: "search", set: ["rows=9", "cols=9"] });
  await expect(page.locator(".progress:visible")).toContainText(/nodes, \d+ MiB/);
  await site.button("Stop").click();
  await expect(site.notice).toContainText("you stopped");
  await expect(site.command).toHaveText("nimcert search dominoes.rules --set rows=9 --set cols=9");
  await site.button("Run again").click();
  await expect(page.locator(".progress:visible")).toContainText("nodes");
  await site.field("rows").fill("2");
  await site.field("cols").fill("2");
  await expect(site.summary).toContainText("value 0");
});

test("an endless game is left open", async ({ site }) => {
  await site.open({ text: "position n\nmove (n + 1)", upto: "3" });
  await expect(site.summary).toContainText("4 of 4 rows left open");
  await expect(site.summary).toContainText("Not settled");
  await site.download("Save rules");
  expect(atHome(await site.command.textContent(), site.folder).status).toBe(3);
  await site.tab("Search");
  await site.field("Position").fill("0");
  await expect(site.notice).toContainText("No answer");
  await expect(site.command).toHaveText("nimcert search game.rules --start 0");
  await expectToGoOn(site);
});

test("an endless recursion is a limit", async ({ site }) => {
  await site.open({ text: "def f(n) = f(n + 1) + 1\nposition n\nmove (f(n))", upto: "3" });
  await expect(site.notice.or(site.summary)).toContainText(/No answer|Not settled/);
  await expect(site.command).toContainText("nimcert solve");
  await expectToGoOn(site);
});

test("what cannot fit into memory is refused", async ({ site }) => {
  await site.open({ builtin: "kayles", upto: "10**9" });
  await expect(site.notice).toContainText("too little memory");
  await expect(site.command).toHaveText("nimcert sequence kayles --upto '10**9'");
  await site.example("wythoff.rules", { upto: ["65535", "65535"] });
  await expect(site.notice).toContainText("No answer");
  await expectToGoOn(site);
});

test("memory that runs out on the way is reported", async ({ site }) => {
  await site.open({ text: "position n\nmove (n + 1)", rows: "start", start: "0", limit: "10**9" });
  await expect(site.notice).toContainText("too little memory");
  await expect(site.command).toContainText("nimcert solve");
  await expectToGoOn(site);
});

test("a huge file, or one of another format, is not opened", async ({ site }) => {
  await site.open();
  await site
    .field("Open")
    .setInputFiles({ name: "big.game", mimeType: "text/plain", buffer: Buffer.alloc(3e6, "a:\n") });
  await expect(site.notice).toContainText("it has 3 MB");
  await expect(site.notice).toContainText("nimcert solve ./big.game");
  await site.field("Open").setInputFiles({ name: "x.dot", mimeType: "text/plain", buffer: Buffer.from("digraph {}") });
  await expect(site.notice).toContainText("only files whose names end in");
  await expect(site.editor).toContainText("Wythoff");
});
