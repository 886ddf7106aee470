// Starts the real binary and a real Chromium, and acts as a user would.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const TIMEOUT_MS = Number(process.env.TIMEOUT_MS ?? 30_000);
/** The simulator gets a scratch home, but Rust's toolchain stays in the real one. */
const RUSTUP = { RUSTUP_HOME: join(homedir(), ".rustup") };
const POLL_MS = 25;
const FLAGS = ["--enable-unsafe-swiftshader", "--disable-quic", "--disable-background-networking"];

export const binary = process.env.MYRIAD ?? assert.fail("set MYRIAD to the binary's path, as scripts/web does");

export function launchBrowser() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath =
    process.env.CHROMIUM ?? paths.find(existsSync) ?? assert.fail("install Chromium, or set CHROMIUM");
  return chromium.launch({ executablePath, args: FLAGS });
}

/** Waits until read gives what is wanted: a value, a match of a pattern, or what a function accepts. */
export async function eventually(read, wanted = true) {
  const accepts = (got) => {
    if (wanted instanceof RegExp) return wanted.test(got);
    return typeof wanted === "function" ? wanted(got) : JSON.stringify(got) === JSON.stringify(wanted);
  };
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    const got = await read();
    if (accepts(got)) return got;
    assert.ok(Date.now() < deadline, `got ${JSON.stringify(got)}, want ${wanted}`);
    await sleep(POLL_MS);
  }
}

/** Runs in the page, so that its canvas can be read at any time. */
function preserveDrawingBuffer() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
  };
}

/** A folder, the simulators that run in it and the tabs on them, all cleared away by close. */
export class Fixture {
  folder = mkdtempSync(join(tmpdir(), "myriad-web-"));
  pageErrors = [];
  #spawnOptions = { cwd: this.folder, env: { ...RUSTUP, ...process.env, HOME: this.folder, XDG_CONFIG_HOME: "" } };
  #processes = [];
  #contexts = [];

  constructor(browser) {
    this.browser = browser;
  }

  write(name, text) {
    writeFileSync(join(this.folder, name), text);
    return name;
  }

  /** Runs the binary to its end, and returns its output. */
  run(...args) {
    return execFileSync(binary, args, { ...this.#spawnOptions, encoding: "utf8", stdio: "pipe" });
  }

  /** Starts a simulator, and waits for its viewer's address. */
  async serve(args, program = binary) {
    const child = spawn(program, [...args, "--no-open"], this.#spawnOptions);
    this.#processes.push(child);
    const text = { stdout: "", stderr: "" };
    for (const name of Object.keys(text)) {
      child[name].on("data", (data) => {
        text[name] += data;
      });
    }
    const exit = once(child, "close").then(([code]) => ({ code, ...text }));
    const url = /http\S+/.exec(await eventually(() => text.stderr, /viewer: \S+\n/))[0];
    return { child, url, exit };
  }

  /** Opens a tab on a simulator. Tabs that are given the same context share their storage, as in one browser. */
  async open(server, { viewport = { width: 1000, height: 640 }, prepare, context: sharedContext } = {}) {
    const context = sharedContext ?? (await this.browser.newContext({ viewport, reducedMotion: "reduce" }));
    this.#contexts.push(context);
    context.setDefaultTimeout(TIMEOUT_MS);
    const page = await context.newPage();
    this.#collectErrors(page, new URL(server.url).host);
    await page.addInitScript(preserveDrawingBuffer);
    await prepare?.(page);
    await page.goto(server.url);
    const tab = new Tab(page, server);
    await eventually(() => tab.textOf("Time"), /./);
    return tab;
  }

  /** Any exception, logged error or request to another host fails the test when it ends. */
  #collectErrors(page, host) {
    page.on("pageerror", (error) => this.pageErrors.push(error.stack));
    page.on("console", (line) => {
      if (line.type() === "error" && !/WebSocket/.test(line.text())) this.pageErrors.push(line.text());
    });
    page.on("request", (request) => {
      if (!request.url().includes(host)) this.pageErrors.push(request.url());
    });
  }

  /** Runs a lattice program on a world, and opens it. */
  async lattice(world, ...args) {
    return this.open(await this.serve(["lattice", "--json", "-c", this.write("world.xml", world), ...args]));
  }

  async close() {
    for (const child of this.#processes) child.kill("SIGKILL");
    for (const context of this.#contexts) await context.close();
    rmSync(this.folder, { recursive: true, force: true });
    assert.deepEqual([...new Set(this.pageErrors)], []);
  }
}

/** One page of the viewer. Its expect methods wait until the page is as they say. */
export class Tab {
  constructor(page, server) {
    this.page = page;
    this.server = server;
    this.canvas = this.byLabel("The world");
  }

  byLabel(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  async textOf(label) {
    return (await this.byLabel(label).innerText()).replace(/\s+/g, " ").trim();
  }

  expectText(label, wanted) {
    return eventually(() => this.textOf(label), wanted);
  }

  expectPhase(phase) {
    return eventually(() => this.page.locator(".badge").innerText(), phase);
  }

  press(key) {
    return this.page.keyboard.press(key);
  }

  async selectById(id) {
    await this.byLabel("Find by id").fill(String(id));
    await this.press("Enter");
    await this.expectText("Facts", new RegExp(`^id ${id} `));
  }

  /** Brings a module to the middle of the picture. */
  async centerOn(id) {
    await this.selectById(id);
    await this.press("z");
    await this.waitForPicture();
  }

  waitForPicture() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  menuItem(name) {
    return this.page.getByRole("menuitem", { name, exact: true });
  }

  async openMenuOn(id) {
    await this.centerOn(id);
    await this.canvas.click({ button: "right" });
  }

  async chooseFromMenu(id, name) {
    await this.openMenuOn(id);
    await this.menuItem(name).click();
  }

  async scrub(share) {
    const { width, height } = await this.byLabel("Timeline").boundingBox();
    await this.byLabel("Timeline").click({ position: { x: 1 + share * (width - 2), y: height / 2 } });
  }

  /** Returns the fractions of the canvas that have each strong hue, and a hash of all its pixels. */
  async analyzePicture() {
    await this.waitForPicture();
    return this.canvas.evaluate((picture) => {
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      const { data } = context.getImageData(0, 0, picture.width, picture.height);
      const seen = { red: 0, green: 0, blue: 0, yellow: 0, white: 0, grass: 0, hash: 0 };
      for (let i = 0; i < data.length; i += 4) {
        const [r, g, b] = data.subarray(i, i + 3);
        const hues = {
          red: r - Math.max(g, b),
          green: g - Math.max(r, b),
          blue: b - Math.max(r, g),
          yellow: Math.min(r, g) - b,
        };
        for (const [hue, strength] of Object.entries(hues)) if (strength > 70) seen[hue] += 4 / data.length;
        if (Math.min(r, g, b) > 190) seen.white += 4 / data.length;
        if (g - Math.max(r, b) > 30) seen.grass += 4 / data.length;
        seen.hash = (Math.imul(seen.hash, 31) + (r << 16) + (g << 8) + b) | 0;
      }
      return seen;
    });
  }

  expectPicture(accepts) {
    return eventually(() => this.analyzePicture(), accepts);
  }

  /** Answers the question that the page is asking. */
  answer(choice) {
    return this.byLabel("Question").getByRole("button", { name: choice, exact: true }).click();
  }

  /** Does something that starts a download, and returns the file's path. */
  async download(act) {
    const started = this.page.waitForEvent("download");
    await act();
    return (await started).path();
  }

  expectFieldError(wanted) {
    return eventually(async () => (await this.page.locator(".field-error").allInnerTexts()).join("\n"), wanted);
  }

  /** Quits with q, and returns the run's JSON report. */
  async quit({ discardsEdits = false } = {}) {
    await this.press("q");
    if (discardsEdits) await this.answer("Quit without saving");
    const { code, stdout, stderr } = await this.server.exit;
    assert.equal(code, 0, stderr);
    return stdout && JSON.parse(stdout);
  }
}
