import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { atHome, expect, read, root, test } from "./harness";

const corpus = `${root}/tests/checker/corpus`;
const rules = "position n\nmove (n - 1)\nclaim value = n % 2\n";

function certified(site, flags) {
  fs.writeFileSync(`${site.folder}/x.rules`, rules);
  expect(atHome(`nimcert solve x.rules ${flags} --cert x.cert`, site.folder).status).toBe(0);
  return read(`${site.folder}/x.cert`);
}

async function drop(site, target, files) {
  const dataTransfer = await site.page.evaluateHandle((given) => {
    const transfer = new DataTransfer();
    for (const [name, text] of given) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await target.dispatchEvent("drop", { dataTransfer });
}

test("dropped files get a verdict, with scope, warnings and hashes", async ({ site, page }) => {
  const certificate = certified(site, "--upto 10");
  await site.open();
  await drop(site, page.locator("footer"), [
    ["x.cert", certificate],
    ["x.rules", rules],
  ]);
  await expect(site.banner).toHaveText("Verified, with a warning");
  await expect(page.locator(".warning:visible")).toContainText("the claim line was not checked");
  await expect(page.locator(".facts")).toContainText("Scopeevery position up to 10;");
  const hashes = [rules, certificate].map((text) => createHash("sha256").update(text).digest("hex"));
  await expect(page.locator(".hash")).toHaveText(hashes);

  await site.field("State the value of").fill("7");
  await expect(page.locator(".facts")).toContainText("has value 1 and outcome N");
  await site.field("Up to").fill("11");
  await expect(site.banner).toHaveText("Rejected");
  await expect(page.locator(".facts")).toHaveCount(0);
  await site.field("Up to").fill("10");
  await expect(site.banner).toHaveText(/^Verified/);
  await drop(site, page.getByRole("group", { name: "Certificate" }), [
    ["forged", certificate.replace("\n7 1", "\n7 2")],
  ]);
  await expect(site.banner).toHaveText("Rejected");
});

test("there is no verdict beside a file that was not checked", async ({ site, page }) => {
  const certificate = certified(site, "--upto 10");
  const forged = certificate.replace("\n7 1", "\n7 2");
  const footer = page.locator("footer");
  await site.open();
  await drop(site, footer, [
    ["x.rules", rules],
    ["a.cert", certificate],
    ["b.cert", forged],
  ]);
  await expect(site.notice).toContainText("what is b.cert?");
  await site.button("Leave it out").click();
  await expect(site.banner).toHaveText(/^Verified/);
  await site.field("Kind").selectOption("outcome-misere");
  await expect(site.banner).toHaveText("Rejected");
  await site.field("Kind").selectOption("gamma");
  await expect(site.banner).toHaveText(/^Verified/);
  await drop(site, footer, [["revised.txt", forged]]);
  await expect(site.notice).toContainText("what is revised.txt?");
  await expect(site.banner).toHaveCount(0);
  await site.button("It is the certificate").click();
  await expect(site.banner).toHaveText("Rejected");
  await drop(site, footer, [["X.CERT", certificate]]);
  await expect(site.banner).toHaveText(/^Verified/);
});

test("the verdict on an answer goes with its question", async ({ site, page }) => {
  await site.open({ text: "position n\nmove (n - 1)", upto: "20" });
  await site.button("Check this answer").click();
  await expect(site.banner).toHaveText("Verified");
  await expect(page.locator("main")).toBeFocused();
  await site.tab("Explore");
  await site.editor.fill("position n\nmove (n - 2)");
  await site.tab("Check");
  await expect(page.getByRole("heading", { name: "Check a certificate" })).toBeVisible();
  await expect(site.banner).toHaveCount(0);
});

test("an answer that is not settled is verified only in part", async ({ site }) => {
  await site.open({ builtin: "kayles", kind: "quotient", upto: "", limit: "14" });
  await expect(site.summary).toContainText("Not settled");
  await site.button("Check this answer").click();
  await expect(site.banner).toHaveText("Verified in part");
});

test("a built-in game's certificate comes with the name to check it by", async ({ site, page }) => {
  await site.open({ builtin: "kayles", kind: "period" });
  const name = await page.getByText("the checker's own game").locator("b").textContent();
  await site.download("Certificate");
  expect(atHome(`nimcert-check ${name} kayles.cert`, site.folder).stdout).toMatch(/s VERIFIED period\n$/);
});

test("a game that is dropped on Explore is opened, and keeps its hash", async ({ site, page }) => {
  const marked = `\ufeff${rules}`;
  await site.open();
  await drop(site, site.editor, [["x.rules", marked]]);
  await expect(site.summary).toContainText("21 P, 20 N");
  await site.button("Check this answer").click();
  await expect(page.locator(".hash").first()).toHaveText(createHash("sha256").update(marked).digest("hex"));
});

test("a file that a second thread would hash is checked without one", async ({ site, page }) => {
  const certificate = certified(site, "--upto 200000");
  expect(certificate.length).toBeGreaterThan(1 << 20);
  await site.open();
  await site.check(["x.rules", rules], ["x.cert", certificate]);
  await expect(site.banner).toHaveText(/^Verified/);
  await expect(page.locator(".hash").last()).toHaveText(createHash("sha256").update(certificate).digest("hex"));
});

test("no name of a file passes for a flag, or for the checker's words", async ({ site, page }) => {
  const certificate = certified(site, "--upto 3");
  await site.open();
  for (const name of ["--help", "-", "warning: none", "x\ns VERIFIED gamma", "<img src=x onerror=alert(1)>"]) {
    await site.check(["x.rules", rules], [name, certificate.replace("\n3 1", "\n3 0")]);
    await expect(site.banner).toHaveText("Rejected");
  }
  await site.check(["x.rules", rules], ["not covered: nothing", certificate]);
  await expect(page.locator(".facts")).toContainText("Not coveredpositions without");
  await site.check(["x.rules", rules], ["x.rules", certificate]);
  await expect(site.banner).toHaveText("Not readable");
});

test("a native game needs no file, and a map takes a further one", async ({ site }) => {
  atHome("nimcert period octal:0.77 --cert kayles.cert", site.folder);
  await site.open({ view: "check" });
  await site.field("Choose the certificate").setInputFiles(`${site.folder}/kayles.cert`);
  await site.field("Or a game that the checker knows").fill("octal:0.77");
  await expect(site.page.locator(".facts")).toContainText("period 12");
  await site.field("Or a game that the checker knows").fill("octal:0.137");
  await expect(site.banner).toHaveText("Rejected");

  fs.writeFileSync(`${site.folder}/two.game`, "a: b c\nb:\nc:\n");
  fs.writeFileSync(`${site.folder}/one.game`, "x: y\ny:\n");
  expect(atHome("nimcert map two.game one.game --cert map.cert", site.folder).status).toBe(0);
  await site.check(`${site.folder}/two.game`, `${site.folder}/map.cert`);
  await site.field("Further files").setInputFiles(`${site.folder}/one.game`);
  await site.field("Target of a map").fill("one.game");
  await expect(site.banner).toHaveText("Verified");
});

test("a huge file, and a proof in Coq, are left undecided for a command at home", async ({ site }) => {
  const huge = `${site.folder}/huge.cert`;
  fs.writeFileSync(huge, "");
  fs.truncateSync(huge, 3e9);
  await site.open();
  await site.check(["x.rules", rules], huge);
  await expect(site.banner).toHaveText("Undecided");
  await expect(site.page.locator(".message")).toContainText("3 GB");
  await expect(site.command).toHaveText("nimcert-check x.rules huge.cert");
  fs.rmSync(huge);
  await site.check(["x.rules", rules], ["x.v", "(* nimcert"]);
  await expect(site.command).toHaveText("nimcert verify x.rules x.v");
  await site.check(["x.rules", rules], ["x.cert", certified(site, "--upto 3")]);
  await expect(site.banner).toHaveText(/^Verified/);
});

test("a check that is stopped has no verdict", async ({ site }) => {
  const slow = "position n\nmove (n - 1) if all(i != j + 10**6 for i in 0..3000, j in 0..3000)\n";
  await site.open();
  await site.check(["slow.rules", slow], ["x.cert", certified(site, "--upto 100000")]);
  await site.button("Stop").click();
  await expect(site.banner).toHaveText("Undecided");
});

/** Each defective file beside a sound one, and each stored certificate with every game of its folder. */
function pairsOfTheCorpus() {
  const files = (pattern) => fs.globSync(`${corpus}/${pattern}`);
  const stemOf = (file) => path.basename(file).split(".")[0];
  return [
    ...files("game/*").map((game) => [game, `${corpus}/v1/cycle.gamma.cert`]),
    ...files("certificate/*").map((certificate) => [`${corpus}/v1/cycle.game`, certificate]),
    ...files("v?/*.cert").flatMap((certificate) =>
      files(`${path.basename(path.dirname(certificate))}/*.{game,rules}`)
        .filter((game, index) => stemOf(game) === stemOf(certificate) || index === 0)
        .map((game) => [game, certificate]),
    ),
  ];
}

test("on the whole corpus, the page's checker says what the native one says", async ({ site, page }) => {
  await site.open({ view: "check" });
  const worker = await page.evaluateHandle(() => new Worker("check-worker.js", { type: "module" }));
  const statuses = new Set();
  for (const pair of pairsOfTheCorpus()) {
    const words = pair.map((file) => path.basename(file));
    pair.forEach((file, index) => fs.copyFileSync(file, `${site.folder}/${words[index]}`));
    const native = atHome(`nimcert-check ${words.join(" ")}`, site.folder);
    const contents = pair.map((file) => fs.readFileSync(file).toString("base64"));
    const { reply } = await worker.evaluate(
      (checker, [names, encoded]) => {
        const bytesOf = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
        checker.postMessage({
          words: names,
          files: names.map((name, index) => [name, new Blob([bytesOf(encoded[index])])]),
        });
        return new Promise((resolve) => {
          checker.onmessage = ({ data }) => {
            if (!data.progress) resolve(data);
          };
        });
      },
      [words, contents],
    );
    expect(reply, words.join(" ")).toEqual({ status: native.status, lines: native.stdout.trimEnd().split("\n") });
    statuses.add(reply.status);
  }
  expect([...statuses].sort()).toEqual([0, 1, 2, 3]);
});
