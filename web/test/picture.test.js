import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "./harness.js";
import { probe, ROW, test, world } from "./setup.js";

const FAMILIES = ["BB", "SB", "RB", "C2D", "C3D", "C3DS", "HEX", "N2D", "DAT", "OKT", "MR"];

async function download(tab, key) {
  const arriving = tab.page.waitForEvent("download");
  await tab.press(key);
  return (await arriving).path();
}

test("every family is drawn, and in its own way", async (desk) => {
  const hashes = new Set();
  for (const family of FAMILIES) {
    desk.run("lattice", "generate", "cube", "3", "-k", family, "-o", "cube.xml");
    const tab = await desk.open(await desk.serve(["lattice", "-c", "cube.xml", "-p", "flood", "-R"]));
    await tab.isIn("Nothing left to do");
    hashes.add((await tab.sees(({ red, yellow }) => red + yellow > 0.004)).hash);
    await tab.page.close();
  }
  assert.equal(hashes.size, FAMILIES.length);
});

test("targets, obstacles and numbers are drawn", async (desk) => {
  const extras = `<obstacleList color="yellow"><obstacle position="0,0,0"/></obstacleList>
    <targetList><target format="grid"><cell position="2,0,1" color="green"/></target></targetList>`;
  const tab = await probe(desk, world("RB", "4,1,2", `<block position="1,0,0"/>`, extras));
  const start = await tab.sees(({ yellow, blue }) => yellow > 0.01 && blue > 0.01);
  await tab.press("t");
  await tab.sees(({ hash }) => hash !== start.hash);
  await tab.press("R");
  await tab.sees(({ red, white }) => red > 0.01 && white > start.white);
});

test("a move is drawn along its path", async (desk) => {
  const pair = world("C2D", "4,1,3", `<block position="1,0,1" color="green"/><blocksLine values="011"/>`);
  const tab = await desk.lattice(pair, "-p", "idle", "-R", "--scenario", desk.write("roll.txt", "1ms roll 1 cw"));
  await tab.isIn("Nothing left to do");
  const hashes = new Set();
  for (const share of [0.2, 0.4, 0.6, 0.8]) {
    await tab.scrub(share);
    hashes.add((await tab.sees(({ hash, green }) => green > 0.005 && !hashes.has(hash))).hash);
  }
  assert.equal(hashes.size, 4);
});

test("the cutting plane shows the inside", async (desk) => {
  const core = `<blockBox boxOrigin="1,1,1" boxSize="3,3,3" color="red"/><csg offset="false" content="cube(5);"/>`;
  const tab = await desk.lattice(world("RB", "5,5,5", core), "-p", "idle");
  await tab.sees(({ red, blue }) => red === 0 && blue > 0.1);
  await tab.press("c");
  const first = await tab.sees(({ red }) => red > 0.02);
  await tab.part("Cut along z").click();
  await tab.sees(({ red, hash }) => red > 0.01 && hash !== first.hash);
  await tab.part("Depth of the cut").fill("0");
  await tab.sees(({ red }) => red === 0);
});

test("the mouse turns, pans and zooms, and z frames all again", async (desk) => {
  const tab = await probe(desk, ROW);
  const { mouse } = tab.page;
  let last = await tab.sees(({ blue }) => blue > 0.02);
  for (const button of ["left", "right"]) {
    await mouse.move(300, 300);
    await mouse.down({ button });
    await mouse.move(340, 320, { steps: 2 });
    await mouse.up({ button });
    last = await tab.sees(({ hash }) => hash !== last.hash);
  }
  await mouse.wheel(0, 1000);
  const far = await tab.sees(({ blue }) => blue < last.blue / 3);
  await tab.press("z");
  await tab.sees(({ blue }) => blue > far.blue * 3);
});

test("the file's view is used, and goes back into a saved file", async (desk) => {
  const view = `<camera target="35,15,5" directionSpherical="20,30,150" angle="40"/>
    <spotlight target="35,15,5" directionSpherical="-60,50,300" angle="30"/>`;
  const text = ROW.replace("<world", `<world windowSize="480,360"`).replace("</world>", `${view}</world>`);
  const tab = await probe(desk, text, "-R");
  await tab.sees(({ red }) => red > 0.01);
  const { width, height } = await tab.canvas.boundingBox();
  assert.deepEqual([width, height], [480, 360]);
  const png = readFileSync(await download(tab, "s"));
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ["PNG", 480, 360]);
  assert.ok(png.length > 10_000, "the screenshot is blank");

  await tab.canvas.press("ArrowLeft");
  await tab.canvas.click({ button: "right" });
  await tab.item("Save").click();
  await tab.shows("Notices", /saved as .*config_\d\d_\d\d_\d\d\.xml/);
  const name = readdirSync(desk.folder).find((file) => file.startsWith("config_"));
  const saved = readFileSync(join(desk.folder, name), "utf8");
  for (const part of [/<camera[^>]*"35,15,5"[^>]*"27,30,150"/, /<spotlight[^>]*"-60,50,300"/, /480.360/])
    assert.match(saved, part);
  assert.match(desk.run("lattice", "inspect", "-c", name, "--modules"), /5\t5\t1\t0\t#FF0000/);
});

test("S captures a video of the run", async (desk) => {
  const tab = await probe(desk, ROW);
  await tab.press("S");
  await sleep(700);
  await tab.press("R");
  await tab.isIn("Nothing left to do");
  await sleep(700);
  const shrink = [
    "-v",
    "error",
    "-i",
    await download(tab, "S"),
    "-vf",
    "scale=1:1",
    "-vsync",
    "0",
    "-f",
    "rawvideo",
    "-pix_fmt",
    "rgb24",
    "-",
  ];
  const pixels = execFileSync("ffmpeg", shrink);
  assert.ok(pixels.at(-3) > pixels[0] + 4, `it does not turn red: ${[...pixels]}`);
});

test("h, i, w and b switch, and every key has a button", async (desk) => {
  const tab = await probe(desk, ROW);
  const { page } = tab;
  await tab.press("h");
  const help = await tab.part("Help").and(page.locator("dialog")).locator("ul").first().innerText();
  const titles = await page
    .locator("button.icon:visible")
    .evaluateAll((buttons) => buttons.map(({ title }) => title).join("\n"));
  for (const key of ["r", "R", "Space", "z", "w", "h", "i", "s", "S", "q", "Page Up", "Page Down"]) {
    assert.ok(help.split("\n").includes(key) && titles.includes(`(${key})`), key);
  }
  await tab.press("h");
  assert.ok(await page.locator("dialog").isHidden());
  await tab.press("i");
  assert.ok(await page.locator("aside").isHidden());
  await tab.press("b");
  await tab.sees(({ white, blue }) => white > 0.1 && blue > 0.02);
  for (const wanted of [true, false]) {
    await tab.press("w");
    await eventually(() => page.evaluate(() => document.fullscreenElement !== null), wanted);
  }
});

test("-f fills the screen, at the first click if the browser insists", async (desk) => {
  const tab = await probe(desk, ROW, "-f");
  await tab.canvas.click();
  await eventually(() => tab.page.evaluate(() => document.fullscreenElement !== null));
});

test("the demo runs from an empty folder", async (desk) => {
  const tab = await desk.open(await desk.serve(["demo", "--json"]));
  await tab.isIn("Running");
  await tab.sees(({ yellow }) => yellow > 0.001);
  assert.ok((await tab.quit()).motions > 0);
});
