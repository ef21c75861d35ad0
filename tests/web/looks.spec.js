// Each view, light and dark, wide and narrow: it fits, and it passes axe's rules for accessibility.
// The screenshots are left in build/web-tests/, to be looked at.
import AxeBuilder from "@axe-core/playwright";
import fs from "node:fs";
import zlib from "node:zlib";
import { expect, read, root, test } from "./harness";

const corpus = "tests/checker/corpus";

async function answered(site, title) {
  await site.fromGallery(title);
  await expect(site.summary).toBeVisible();
}

const scenes = {
  async first(site) {
    await expect(site.page.locator(".sheet svg")).toBeVisible();
  },
  async grid(site) {
    await site.tab("Grid");
    await site.cells();
  },
  period: (site) => answered(site, "Kayles"),
  quotient: (site) => answered(site, "Misère Kayles"),
  graph: (site) => answered(site, "Detour"),
  unsettled: (site) => answered(site, "Epstein's game"),
  search: (site) => answered(site, "Cram"),
  async error(site) {
    await site.editor.fill("position n\nmove (n - k) for j in 1..3\n");
    await expect(site.page.locator(".cm-lintRange-error")).toBeVisible();
  },
  async board(site) {
    await site.tab("Play");
    await answered(site, "Cram");
    await site.button("cell [0,0]: live").click();
    await site.button("cell [0,1]: live").click();
    await expect(site.page.locator(".turns li")).toHaveCount(2);
    await site.button("cell [3,4]: live").or(site.button("cell [3,0]: live")).first().click();
  },
  async moves(site) {
    await answered(site, "Wythoff's game");
    await site.button("Hint").click();
    await expect(site.page.locator(".hint")).toBeVisible();
  },
  async "no-files"(site) {
    await site.tab("Check");
  },
  async verified(site) {
    await site.check(`${corpus}/v2/lctr.rules`, `${corpus}/v2/lctr.gamma.cert`);
    await expect(site.banner).toHaveText(/^Verified/);
  },
  async partial(site) {
    await site.check(`${corpus}/v1/climb.rules`, `${corpus}/v1/climb.partial-gamma.cert`);
    await expect(site.banner).toHaveText(/^Verified in part/);
  },
  async rejected(site) {
    await site.field("Up to").fill("1000");
    await expect(site.banner).toHaveText("Rejected");
  },
  async undecided(site) {
    await site.field("Up to").fill("");
    await site.check(`${corpus}/v1/cycle.game`, [
      "later.cert",
      read(`${corpus}/v1/cycle.gamma.cert`).replace("nimcert 1", "nimcert 99"),
    ]);
    await expect(site.banner).toHaveText("Undecided");
  },
  async malformed(site) {
    await site.check(`${corpus}/v1/cycle.game`, `${corpus}/certificate/end-missing.cert`);
    await expect(site.banner).toHaveText("Not readable");
  },
  async gallery(site) {
    await site.tab("Explore");
    await site.button("Gallery").click();
  },
};

for (const [colorScheme, width, height] of [
  ["light", 1360, 900],
  ["dark", 360, 740],
]) {
  test(`every view, ${colorScheme}, ${width} pixels wide`, async ({ site, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await site.open();
    for (const [name, reach] of Object.entries(scenes)) {
      await reach(site);
      await page.screenshot({ path: `${site.folder}/${name}.png`, fullPage: name !== "gallery" });
      const overflow = await page.evaluate(
        () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
      );
      expect.soft(overflow, name).toBeLessThanOrEqual(0);
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .exclude(".sheet[role=img] svg")
        .withTags(["wcag2a", "wcag2aa", "wcag21aa"])
        .analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          name,
        )
        .toEqual([]);
    }
  });
}

test("the chosen theme stays", async ({ site, page }) => {
  await site.open();
  const paper = () => page.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
  const light = await paper();
  await site.button("Use the dark theme").click();
  await page.reload();
  await expect(site.button("Use the light theme")).toBeVisible();
  expect(await paper()).not.toBe(light);
});

test("the whole folder is at most 3 MB, compressed", () => {
  const sizes = fs.globSync(`${root}/build/web/*`).map((file) => zlib.gzipSync(fs.readFileSync(file)).length);
  expect(sizes.length).toBeGreaterThan(5);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(3_000_000);
});
