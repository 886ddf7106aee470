// Starts the real binary and a real Chromium, and acts as a user would.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 30_000);
const RUSTUP = { RUSTUP_HOME: join(homedir(), ".rustup") };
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
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(25)) {
    const got = await read();
    if (accepts(got)) return got;
    assert.ok(Date.now() < deadline, `got ${JSON.stringify(got)}, want ${wanted}`);
  }
}

/** Runs in the page, so that its canvas can be read at any time. */
function keepPictures() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
  };
}

/** A folder, the simulators that run in it and the tabs on them, all cleared away by close. */
export class Desk {
  folder = mkdtempSync(join(tmpdir(), "myriad-web-"));
  faults = [];
  #place = { cwd: this.folder, env: { ...RUSTUP, ...process.env, HOME: this.folder, XDG_CONFIG_HOME: "" } };
  #processes = [];
  #contexts = [];

  constructor(browser) {
    this.browser = browser;
  }

  write(name, text) {
    writeFileSync(join(this.folder, name), text);
    return name;
  }

  run(...args) {
    return execFileSync(binary, args, { ...this.#place, encoding: "utf8", stdio: "pipe" });
  }

  async serve(args, program = binary) {
    const child = spawn(program, [...args, "--no-open"], this.#place);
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

  async open(server, { viewport = { width: 1000, height: 640 }, prepare } = {}) {
    const context = await this.browser.newContext({ viewport, reducedMotion: "reduce" });
    this.#contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on(
      "console",
      (line) => line.type() === "error" && !/WebSocket/.test(line.text()) && this.faults.push(line.text()),
    );
    page.on(
      "request",
      (request) => request.url().includes(new URL(server.url).host) || this.faults.push(request.url()),
    );
    await page.addInitScript(keepPictures);
    await prepare?.(page);
    await page.goto(server.url);
    const tab = new Tab(page, server);
    await eventually(() => tab.text("Time"), /./);
    return tab;
  }

  /** Runs a lattice program on a world, and opens it. */
  async lattice(world, ...args) {
    return this.open(await this.serve(["lattice", "--json", "-c", this.write("world.xml", world), ...args]));
  }

  async close() {
    for (const child of this.#processes) child.kill("SIGKILL");
    for (const context of this.#contexts) await context.close();
    rmSync(this.folder, { recursive: true, force: true });
    assert.deepEqual([...new Set(this.faults)], []);
  }
}

export class Tab {
  constructor(page, server) {
    this.page = page;
    this.server = server;
    this.canvas = this.part("The world");
  }

  part(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  async text(label) {
    return (await this.part(label).innerText()).replace(/\s+/g, " ").trim();
  }

  shows(label, wanted) {
    return eventually(() => this.text(label), wanted);
  }

  isIn(phase) {
    return eventually(() => this.page.locator(".badge").innerText(), phase);
  }

  press(key) {
    return this.page.keyboard.press(key);
  }

  async find(id) {
    await this.part("Find by id").fill(String(id));
    await this.press("Enter");
    await this.shows("Facts", new RegExp(`^id ${id} `));
  }

  /** Brings a module to the middle of the picture. */
  async face(id) {
    await this.find(id);
    await this.press("z");
    await this.settle();
  }

  settle() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  item(name) {
    return this.page.getByRole("menuitem", { name, exact: true });
  }

  async menuOf(id) {
    await this.face(id);
    await this.canvas.click({ button: "right" });
  }

  async choose(id, name) {
    await this.menuOf(id);
    await this.item(name).click();
  }

  async scrub(share) {
    const { width, height } = await this.part("Timeline").boundingBox();
    await this.part("Timeline").click({ position: { x: 1 + share * (width - 2), y: height / 2 } });
  }

  /** Returns the shares of the canvas that have each strong hue, and a hash of all its pixels. */
  async look() {
    await this.settle();
    return this.canvas.evaluate((picture) => {
      const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      pen.drawImage(picture, 0, 0);
      const { data } = pen.getImageData(0, 0, picture.width, picture.height);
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

  sees(accepts) {
    return eventually(() => this.look(), accepts);
  }

  /** Quits with q, and returns the run's JSON report. */
  async quit() {
    await this.press("q");
    const { code, stdout, stderr } = await this.server.exit;
    assert.equal(code, 0, stderr);
    return stdout && JSON.parse(stdout);
  }
}
