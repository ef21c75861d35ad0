// Each game of the gallery has the answer that its command gives at home, is accepted by the checker, and can be played.
import fs from "node:fs";
import path from "node:path";
import { atHome, expect, read, root, test } from "./harness";

const parts = 4;

async function compareWithHome(site) {
  const command = await site.command.textContent();
  if (/^nimcert (solve|sequence|monoid) /.test(command)) {
    await site.tab("Rows");
    expect(read(await site.download("CSV"))).toBe(atHome(`${command} --format csv`, site.folder).stdout);
  } else {
    const [headline] = atHome(command, site.folder).stdout.split("\n");
    await expect(site.summary.getByRole("heading")).toHaveText(headline);
  }
}

for (let part = 0; part < parts; ++part) {
  test(`the gallery, part ${part + 1}`, async ({ site, page }) => {
    await site.open();
    await site.button("Gallery").click();
    const titles = await page.locator(".shelf strong").allTextContents();
    await site.button("Close").click();
    expect(titles.length).toBeGreaterThan(parts);
    for (const title of titles.filter((_, index) => index % parts === part)) {
      await test.step(title, async () => {
        await site.tab("Explore");
        await site.fromGallery(title);
        await expect(site.summary).toBeVisible();
        await page.screenshot({ path: `${site.folder}/${title}.png` });
        await site.download("Save rules");
        await compareWithHome(site);
        const isSettled = !(await site.summary.textContent()).includes("Not settled");
        await site.button("Check this answer").click();
        await expect(site.banner).toHaveText(isSettled ? /^Verified(,|$)/ : /^Verified in part/);
        await site.tab("Play");
        await expect(site.summary).toContainText(/is winning, |are winning|a draw/);
        await expect(site.summary).toContainText("It is your move");
      });
    }
  });
}

test("the gallery has each game of the manual's", () => {
  const pages = fs.globSync(`${root}/docs/gallery{.md,/*.md}`).map(read);
  const games = new Set(
    pages
      .join("")
      .match(/examples\/[\w-]+\.rules/g)
      .map((file) => path.parse(file).name),
  );
  const entries = read("toolkit/web/src/game/entries.ts");
  expect(games.size).toBeGreaterThan(20);
  expect([...games].filter((name) => !entries.includes(`"${name}.rules"`) && !entries.includes(`"${name}"`))).toEqual(
    [],
  );
});
