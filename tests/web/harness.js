// Each test gets the page under a sub-path, and fails if that asks another host for anything or raises an error.
import { test as base, expect } from "@playwright/test";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";

export { expect };
export const root = path.resolve(__dirname, "../..");
export const programs = path.join(process.env.NIMCERT_BUILD ?? `${root}/build`, "bin");

export const read = (file) => fs.readFileSync(path.resolve(root, file), "utf8");

/** Runs a line of the shell with the native programs. */
export function atHome(line, folder) {
  const env = { ...process.env, PATH: `${programs}:${process.env.PATH}` };
  return spawnSync("bash", ["-c", line], { cwd: folder, env, encoding: "utf8", maxBuffer: 1 << 28 });
}

class Site {
  constructor(page, address, folder) {
    Object.assign(this, { page, address, folder });
    this.editor = page.getByRole("textbox", { name: "Rules" });
    this.summary = page.locator(".summary:visible");
    this.notice = page.locator(".notice:visible");
    this.banner = page.locator(".banner h2");
    this.command = page.locator(".columns:not([hidden]) :not(.view[hidden] *)[aria-label=Command]");
  }

  /** The fields are those of a link. */
  async open(fields) {
    const pairs = Object.entries(fields ?? {}).flatMap(([name, value]) => [value].flat().map((each) => [name, each]));
    await this.page.goto("about:blank");
    await this.page.goto(this.address + (fields ? `#v=1&${new URLSearchParams(pairs)}&end=1` : ""));
  }

  example(name, fields) {
    return this.open({ name, text: read(`examples/${name}`), ...fields });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true }).filter({ visible: true });
  }

  tab(name) {
    return this.page.getByRole("radio", { name, exact: true }).check();
  }

  async fromGallery(title) {
    await this.button("Gallery").click();
    await this.page.locator(".shelf button", { has: this.page.getByText(title, { exact: true }) }).click();
  }

  /** Into the test's folder. Returns the path. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    const file = path.join(this.folder, download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }

  /** Of the table that is shown, with its titles. */
  async cells() {
    await expect(this.page.locator("tbody tr").first()).toBeVisible();
    return this.page
      .locator("tr")
      .evaluateAll((rows) => rows.map((row) => Array.from(row.cells, (cell) => cell.textContent)));
  }

  /** Each is a path, or a name and a text. */
  async check(game, certificate) {
    const given = (file) =>
      Array.isArray(file)
        ? { name: file[0], mimeType: "text/plain", buffer: Buffer.from(file[1]) }
        : path.resolve(root, file);
    await this.tab("Check");
    await this.field("Choose the game").setInputFiles(given(game));
    await this.field("Choose the certificate").setInputFiles(given(certificate));
  }
}

export const test = base.extend({
  address: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const server = spawn("python3", ["-u", `${root}/toolkit/web/serve.py`, `${root}/build`, "0"], {
        stdio: ["ignore", "pipe", "ignore"],
      });
      const [greeting] = await once(server.stdout, "data");
      await use(`${/http:\S+/.exec(greeting)[0]}web/`);
      server.kill();
    },
    { scope: "worker" },
  ],
  site: async ({ page, context, address }, use, info) => {
    const faults = [];
    context.on("request", (request) => {
      const isOwn = request.url().startsWith(address) || /^(blob|data):/.test(request.url());
      if (!isOwn || request.method() !== "GET" || request.url().includes("?")) faults.push(request.url());
    });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error") faults.push(message.text());
    });
    page.on("dialog", (dialog) => faults.push(dialog.message()));
    fs.mkdirSync(info.outputDir, { recursive: true });
    await use(new Site(page, address, info.outputDir));
    expect(faults).toEqual([]);
  },
});
