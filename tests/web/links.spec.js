// Links, and what the browser keeps.
import { atHome, expect, read, test } from "./harness";

const own = "param k = 2\nposition n\nmove (n - j) for j in 1..k # é & 100% + more\n";

test("a link gives another browser the same rules, question and answer", async ({ site, page, browser }) => {
  await site.open();
  await site.editor.fill(own);
  await site.field("k").fill("3");
  await site.field("n up to").fill("15");
  await site.field("Ending").selectOption("misere");
  await site.button("Link").click();
  const link = await page.getByRole("group", { name: "Link" }).textContent();
  const other = await browser.newPage();
  await other.goto(link);
  await expect(other.locator(".summary:visible")).toContainText("misère play: 4 P, 12 N");
  await expect(other.locator(".cm-line")).toHaveText(own.split("\n"));
  await other.close();
});

test("links of the first format keep their meaning", async ({ site, page }) => {
  const samples = read("tests/web/links-v1.txt")
    .split("\n")
    .filter((line) => line !== "" && !line.startsWith("# "));
  for (const [fragment, words] of samples.map((line) => line.split("\t"))) {
    await page.goto(site.address + fragment);
    await expect(site.summary).toContainText(words);
  }
});

test("a link that is cut off, or too new, shows no answer", async ({ site, page }) => {
  await page.goto(`${site.address}#v=1&text=position+n%0Amove+(n+-+1)`);
  await expect(site.notice).toContainText("its end is cut off");
  await page.goto(`${site.address}#v=2&end=1`);
  await expect(site.notice).toContainText("a later version");
  await expect(site.summary).toHaveCount(0);
  await site.button("Go on without it").click();
  await expect(site.summary).toBeVisible();
});

test("edits survive a reload, another link and the gallery", async ({ site, page }) => {
  await site.example("euclid.rules");
  await site.editor.fill(own);
  await site.field("n up to").fill("8");
  await page.reload();
  await expect(site.summary).toContainText("3 P, 6 N");
  await site.example("wythoff.rules");
  await site.editor.fill("position n\nmove (0) if n > 0\n");
  await site.fromGallery("Kayles");
  await site.fromGallery("euclid.rules");
  await expect(site.summary).toContainText("3 P, 6 N");
});

test("damaged storage does no harm", async ({ site, page }) => {
  await site.open();
  await page.evaluate(() => ["nimcert-last", "nimcert-edited"].forEach((key) => localStorage.setItem(key, "[[1]]")));
  await page.reload();
  await site.fromGallery("Kayles");
  await expect(site.summary).toContainText("period 12");
});

test("names and rule text stay text, on the page, in a picture and in a command", async ({ site, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await site.open({ name: `${markup}.game`, text: `"${markup}": "</text><b>"\n"</text><b>":\n` });
  await expect(page.locator(".sheet svg")).toContainText("</text><b>");
  expect(read(await site.download("SVG"))).toContain("&lt;/text&gt;&lt;b&gt;");
  await site.tab("Rows");
  expect((await site.cells())[1][0]).toBe(markup);
  await site.tab("Play");
  await expect(site.button("</text><b>")).toBeVisible();
  await expect(page.locator("main img")).toHaveCount(0);

  await site.open({ builtin: markup, text: markup });
  await expect(site.notice).toContainText(markup);

  const shell = "'$(touch marker)`touch marker`";
  await site.open({ name: `-${shell}.game`, text: `"${shell}":\n`, rows: "start", start: shell });
  await site.download("Save rules");
  const run = atHome(`${await site.command.textContent()}; ls`, site.folder);
  expect(run.stdout).toContain("1 P");
  expect(run.stdout).not.toMatch(/^marker$/m);
});
