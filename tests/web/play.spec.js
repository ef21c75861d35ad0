import { expect, test } from "./harness";

const standing = (site) => site.summary.getByRole("heading");
const turns = (site) => site.page.locator(".turns li");

/** By the hints, until the game is over. */
async function playOut(site) {
  for (let count = await turns(site).count(); ; count += 2) {
    await expect(site.summary).toContainText(/It is your move|is over/);
    if ((await site.summary.textContent()).includes("is over")) return;
    await site.button("Hint").click();
    await site.page.locator(".hint button").click();
    await expect(
      turns(site)
        .nth(count + 1)
        .or(site.summary.getByText("is over"))
        .first(),
    ).toBeVisible();
  }
}

test("a mistake at Nim is punished, and can be undone", async ({ site, page }) => {
  await site.example("bouton.rules", { view: "play", tokens: "3, 4, 5" });
  await expect(standing(site)).toHaveText(/^You are winning/);
  await site.button("Hint").click();
  await expect(page.locator(".hint")).toHaveText("This move wins: 3,4,5 → 1,4,5"); // Bouton
  await site.button("0,4,5").click();
  await expect(turns(site)).toHaveText(["You: 3,4,5 → 0,4,5", "nimcert: 0,4,5 → 0,4,4"]);
  await expect(standing(site)).toHaveText(/^nimcert is winning/);
  await site.button("Hint").click();
  await expect(page.locator(".hint")).toHaveText("Every move loses against best play.");
  await site.button("Undo").click();
  await expect(turns(site)).toHaveCount(0);
  await playOut(site);
  await expect(standing(site)).toHaveText("The game is over. You have won.");
});

test("the ending and the first player decide who wins", async ({ site }) => {
  await site.open({ view: "play", builtin: "nim", tokens: "1; 1", play: "misere" });
  await playOut(site);
  await expect(standing(site)).toHaveText("The game is over. You have won.");
  await site.field("First move").selectOption("nimcert");
  await expect(standing(site)).toHaveText(/^nimcert is winning/);
  await site.button("0").click();
  await expect(standing(site)).toHaveText("The game is over. nimcert has won.");
});

test("a move may leave a sum, or nothing", async ({ site }) => {
  await site.open({ view: "play", text: "position n\nmove (1) + (n - 1) if n > 1\nmove () if n == 1", tokens: "2" });
  await site.button("1 + 1").click();
  await site.button("nothing").click();
  await expect(standing(site)).toHaveText("The game is over. You have won.");
  await site.field("Ending").selectOption("misere");
  await expect(site.summary.or(site.notice)).not.toContainText("You are winning");
  await site.button("1 + 1").click();
  await site.button("nothing").click();
  await expect(standing(site)).toHaveText("The game is over. nimcert has won.");
});

test("a draw is called one, and the marks of a game count", async ({ site }) => {
  await site.example("detour.game", { view: "play", tokens: "ring" });
  await expect(standing(site)).toHaveText(/^It is a draw/);
  await site.button("detour").click();
  await expect(turns(site).last()).toHaveText("nimcert: detour → ring");
  await site.open({ view: "play", name: "marked.game", text: "a: b\nb = N\n" });
  await site.button("b").click();
  await expect(standing(site)).toHaveText("The game is over. nimcert has won.");
});

test("a board is played by pointer and by keyboard", async ({ site, page }) => {
  await site.example("dominoes.rules", { view: "play", set: ["rows=1", "cols=4"] });
  await site.button("cell [0,3]: live").click();
  await site.button("cell [0,1]: live").click(); // no neighbour, so the choice starts afresh
  await expect(site.button("cell [0,3]: live")).toBeVisible();
  await site.button("cell [0,1]: chosen").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(turns(site)).toHaveText(["You: remove {[0,1],[0,2]}"]);
  await expect(standing(site)).toHaveText("The game is over. You have won.");
});

test("a choice that fits two moves is asked about", async ({ site }) => {
  await site.example("remove-a-square.rules", { view: "play", set: "cols=2" });
  await site.button("cell [1,1]: live").click();
  await expect(site.button("Remove {[1,1]}")).toBeVisible();
  for (const cell of ["1,2", "2,1", "2,2"]) await site.page.getByRole("button", { name: `cell [${cell}]` }).click();
  await expect(standing(site)).toHaveText("The game is over. You have won.");
});

test("a vertex goes with its neighbours, on any graph", async ({ site, page }) => {
  await site.example("node-kayles.rules", { view: "play", set: "G=petersen(5, 2)" });
  await site.button("cell 0: live").hover();
  await expect(page.getByRole("button", { name: "goes with the move" })).toHaveCount(4);
  await page.screenshot({ path: `${site.folder}/petersen.png` });
  await playOut(site);
  await expect(standing(site)).toHaveText("The game is over. You have won."); // OEIS A316533
});

test("of very many moves, any can be typed", async ({ site }) => {
  await site.open({ view: "play", builtin: "nim", tokens: "100000; 4321" });
  await site.field("There are more moves. Type where to go:").fill("4321");
  await site.button("4321").click();
  await expect(turns(site).first()).toHaveText("You: 100000 → 4321");
  await expect(standing(site)).toHaveText(/^You are winning/);
});

test("a typed move is found behind all that begin like it, and may be a sum", async ({ site }) => {
  const typed = site.field("There are more moves. Type where to go:");
  await site.open({ view: "play", text: "position n\nmove (n - k) for k in 1..n", tokens: "2000" });
  await typed.fill("1");
  await site.button("1").click();
  await expect(turns(site).first()).toHaveText("You: 2000 → 1");
  await site.open({ view: "play", text: "position n\nmove (k) + (n - k) for k in 1..n - 1", tokens: "1000" });
  await typed.fill("(300) + (700)");
  await site.button("300 + 700").click();
  await expect(turns(site).first()).toHaveText("You: 1000 → 300 + 700");
});

test("a hole in a board is drawn", async ({ site }) => {
  await site.open({ view: "play", text: "board {(0, 0), (0, 1), (0, 5)}\ntake {c} for c in board" });
  const leftOf = async (column) => (await site.button(`cell [0,${column}]: live`).boundingBox()).x;
  expect((await leftOf(5)) - (await leftOf(1))).toBeCloseTo(2 * ((await leftOf(1)) - (await leftOf(0))), 0);
});

test("a position that is too hard is unknown, and nimcert says that it guesses", async ({ site }) => {
  await site.open({ view: "play", builtin: "cram:9x9" });
  await expect(site.summary).toContainText("It is your move");
  await site.button("Stop").click();
  await expect(standing(site)).toHaveText("Who is winning is unknown.");
  await expect(site.command).toContainText("nimcert move cram-9x9.rules");
  await site.button("cell [0,0]: live").click();
  await site.button("cell [0,1]: live").click();
  await expect(site.summary).toContainText("nimcert is to move");
  await site.button("Stop").click();
  await expect(turns(site).last()).toContainText("(a guess)");
});

test("a start that is no position is refused", async ({ site }) => {
  await site.example("euclid.rules", { view: "play", tokens: "0, 3" });
  await expect(site.notice).toContainText("0,3 is not a position");
});
