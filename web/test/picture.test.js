import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "./harness.js";
import { probe, ROW, test, world } from "./setup.js";

const FAMILIES = ["BB", "SB", "RB", "C2D", "C3D", "C3DS", "HEX", "N2D", "DAT", "OKT", "MR"];

test("every family is drawn, and in its own way", async (fixture) => {
  const hashes = new Set();
  for (const family of FAMILIES) {
    fixture.run("lattice", "generate", "cube", "3", "-k", family, "-o", "cube.xml");
    const tab = await fixture.open(await fixture.serve(["lattice", "-c", "cube.xml", "-p", "flood", "-R"]));
    await tab.expectPhase("Nothing left to do");
    hashes.add((await tab.expectPicture(({ red, yellow }) => red + yellow > 0.004)).hash);
    await tab.page.close();
    tab.server.child.kill();
  }
  assert.equal(hashes.size, FAMILIES.length);
});

test("targets, obstacles and numbers are drawn", async (fixture) => {
  const extras = `<obstacleList color="yellow"><obstacle position="0,0,0"/></obstacleList>
    <targetList><target format="grid"><cell position="2,0,1" color="green"/></target></targetList>`;
  const tab = await probe(fixture, world("RB", "4,1,2", `<block position="1,0,0"/>`, extras));
  const start = await tab.expectPicture(({ yellow, blue }) => yellow > 0.01 && blue > 0.01);
  await tab.press("t");
  await tab.expectPicture(({ hash }) => hash !== start.hash);
  await tab.press("R");
  await tab.expectPicture(({ red, white }) => red > 0.01 && white > start.white);
});

test("an overlap is highlighted while it lasts, and a bar shows how much of the target is filled", async (fixture) => {
  const blocks = ["3,4,0", "5,4,0", "3,3,0", "5,5,0"].map((cell) => `<block position="${cell}" color="blue"/>`);
  const target = `<targetList><target format="grid"><cell position="4,3,0"/><cell position="0,0,0"/></target></targetList>`;
  const rolls = fixture.write("rolls.txt", "0s roll 1 cw\n0s roll 2 cw");
  const crossing = world("N2D", "7,7,1", blocks.join(""), target);
  const tab = await fixture.lattice(crossing, "-p", "idle", "-R", "--scenario", rolls);
  await tab.expectPhase("Nothing left to do");
  await tab.page.locator("progress[value='1'][max='2']").waitFor();
  await tab.expectPicture(({ red, blue }) => red === 0 && blue > 0.005);
  await tab.scrub(0.1);
  await tab.expectPicture(({ red }) => red > 0.001);
});

test("a move is drawn along its path", async (fixture) => {
  const pair = world("C2D", "4,1,3", `<block position="1,0,1" color="green"/><blocksLine values="011"/>`);
  const tab = await fixture.lattice(pair, "-p", "idle", "-R", "--scenario", fixture.write("roll.txt", "1ms roll 1 cw"));
  await tab.expectPhase("Nothing left to do");
  const hashes = new Set();
  for (const share of [0.2, 0.4, 0.6, 0.8]) {
    await tab.scrub(share);
    hashes.add((await tab.expectPicture(({ hash, green }) => green > 0.005 && !hashes.has(hash))).hash);
  }
  assert.equal(hashes.size, 4);
});

test("the cutting plane shows the inside", async (fixture) => {
  const core = `<blockBox boxOrigin="1,1,1" boxSize="3,3,3" color="red"/><csg offset="false" content="cube(5);"/>`;
  const tab = await fixture.lattice(world("RB", "5,5,5", core), "-p", "idle");
  await tab.expectPicture(({ red, blue }) => red === 0 && blue > 0.1);
  await tab.press("c");
  const first = await tab.expectPicture(({ red }) => red > 0.02);
  await tab.byLabel("Cut along z").click();
  await tab.expectPicture(({ red, hash }) => red > 0.01 && hash !== first.hash);
  await tab.byLabel("Depth of the cut").fill("0");
  await tab.expectPicture(({ red }) => red === 0);
});

test("the mouse turns, pans and zooms, and z frames all again", async (fixture) => {
  const tab = await probe(fixture, ROW);
  const { mouse } = tab.page;
  let last = await tab.expectPicture(({ blue }) => blue > 0.02);
  for (const button of ["left", "right"]) {
    await mouse.move(300, 300);
    await mouse.down({ button });
    await mouse.move(340, 320, { steps: 2 });
    await mouse.up({ button });
    last = await tab.expectPicture(({ hash }) => hash !== last.hash);
  }
  await mouse.wheel(0, 1000);
  const far = await tab.expectPicture(({ blue }) => blue < last.blue / 3);
  await tab.press("z");
  await tab.expectPicture(({ blue }) => blue > far.blue * 3);
});

test("the file's view is used, and goes back into a saved file", async (fixture) => {
  const view = `<camera target="35,15,5" directionSpherical="20,30,150" angle="40"/>
    <spotlight target="35,15,5" directionSpherical="-60,50,300" angle="30"/>`;
  const text = ROW.replace("<world", `<world windowSize="480,360"`).replace("</world>", `${view}</world>`);
  const tab = await probe(fixture, text, "-R");
  await tab.expectPicture(({ red }) => red > 0.01);
  const { width, height } = await tab.canvas.boundingBox();
  assert.deepEqual([width, height], [480, 360]);
  const png = readFileSync(await tab.download(() => tab.press("s")));
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ["PNG", 480, 360]);
  assert.ok(png.length > 10_000, "the screenshot is blank");

  await tab.canvas.press("ArrowLeft");
  await tab.canvas.click({ button: "right" });
  await tab.menuItem("Save").click();
  await tab.expectText("Notices", /saved as .*config_\d\d_\d\d_\d\d\.xml/);
  const name = readdirSync(fixture.folder).find((file) => file.startsWith("config_"));
  const saved = readFileSync(join(fixture.folder, name), "utf8");
  for (const part of [/<camera[^>]*"35,15,5"[^>]*"27,30,150"/, /<spotlight[^>]*"-60,50,300"/, /480.360/])
    assert.match(saved, part);
  assert.match(fixture.run("lattice", "inspect", "-c", name, "--modules"), /5\t5\t1\t0\t#FF0000/);
});

test("S captures a video of the run", async (fixture) => {
  const tab = await probe(fixture, ROW);
  await tab.press("S");
  await sleep(700);
  await tab.press("R");
  await tab.expectPicture(({ red }) => red > 0.02);
  // The encoder is some pictures behind, however slowly this machine draws them.
  for (let i = 0; i < 4; i++) {
    await sleep(200);
    await tab.analyzePicture();
  }
  const video = await tab.download(() => tab.press("S"));
  const toOnePixelPerFrame = "-vf scale=1:1 -vsync 0 -f rawvideo -pix_fmt rgb24 -".split(" ");
  const pixels = execFileSync("ffmpeg", ["-v", "error", "-i", video, ...toOnePixelPerFrame]);
  assert.ok(pixels.at(-3) > pixels[0] + 4, `it does not turn red: ${[...pixels]}`);
});

/** Runs in the page. As in Safari, the clipboard can be written only before the click's handler returns. */
function imitateSafariClipboard() {
  navigator.clipboard.write = async ([item]) => {
    if (globalThis.event?.type !== "click") throw new DOMException("not in a gesture", "NotAllowedError");
    globalThis.copiedBytes = (await item.getType("image/png")).size;
  };
}

test("the picture is copied within the user's gesture", async (fixture) => {
  const tab = await probe(fixture, ROW);
  await tab.page.evaluate(imitateSafariClipboard);
  await tab.byLabel("Copy the picture").click();
  await tab.expectText("Notices", "Copied the picture.");
  assert.ok((await tab.page.evaluate(() => globalThis.copiedBytes)) > 10_000);
});

test("a narrowed window still shows every module", async (fixture) => {
  const tab = await probe(fixture, world("RB", "30,1,1", `<blockBox/>`));
  await tab.expectPicture(({ blue }) => blue > 0.005);
  await tab.page.setViewportSize({ width: 600, height: 640 });
  await eventually(async () => (await tab.canvas.boundingBox()).width, 260);

  // The screenshot is read as rows of 260 pixels.
  const png = await tab.download(() => tab.press("s"));
  const rgb = execFileSync("ffmpeg", ["-v", "error", "-i", png, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]);
  const blueColumns = [];
  for (let i = 0; i < rgb.length; i += 3) {
    if (rgb[i + 2] - Math.max(rgb[i], rgb[i + 1]) > 70) blueColumns.push((i / 3) % 260);
  }
  const left = Math.min(...blueColumns);
  const right = Math.max(...blueColumns);
  assert.ok(left > 5 && right < 255 && right - left > 130, `the modules reach from ${left} to ${right}`);
});

/** Gives the page another look in each hello, as a world that it has never heard of would. */
function renameWorld(page) {
  return page.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      socket.send(typeof message === "string" ? message.replace(/"look":"\w+"/, '"look":"unheard-of"') : message);
    });
  });
}

test("an unknown world gets the view that suits its geometry", async (fixture) => {
  const open = async (...args) => fixture.open(await fixture.serve(args), { prepare: renameWorld });
  const cells = await open("lattice", "-c", fixture.write("row.xml", ROW), "-p", "idle");
  await cells.expectPicture(({ blue }) => blue > 0.02);
  await cells.canvas.click();
  await cells.expectText("Facts", /^id \d /);

  const plane = await open("soccer", "--offline");
  await plane.expectPicture(({ blue, yellow }) => blue > 0 && yellow > 0);
  await plane.canvas.click();
  await plane.expectText("Facts", /^name ball /);
  assert.ok(await plane.byLabel("Trails").isVisible());

  fixture.write("mod_a.yaml", "{Name: a, Type: Mock, Refresh: 1, Publishers: {Name: go, Var: [[x, int, 3]]}}");
  const graph = await open("modules", "run");
  await graph.expectPicture(({ blue }) => blue > 0);
  await graph.expectText("go", /a → nobody/);
});

test("h, i, w and b switch, and every key has a button", async (fixture) => {
  const tab = await probe(fixture, ROW);
  const { page } = tab;
  await tab.press("h");
  const help = await tab.byLabel("Help").and(page.locator("dialog")).locator("ul").first().innerText();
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
  await tab.expectPicture(({ white, blue }) => white > 0.1 && blue > 0.02);
  for (const wanted of [true, false]) {
    await tab.press("w");
    await eventually(() => page.evaluate(() => document.fullscreenElement !== null), wanted);
  }
});

test("-f fills the screen, at the first click if the browser insists", async (fixture) => {
  const tab = await probe(fixture, ROW, "-f");
  await tab.canvas.click();
  await eventually(() => tab.page.evaluate(() => document.fullscreenElement !== null));
});

test("the demo runs from an empty folder", async (fixture) => {
  const tab = await fixture.open(await fixture.serve(["demo", "--json"]));
  await tab.expectPhase("Running");
  await tab.expectPicture(({ yellow }) => yellow > 0.001);
  assert.ok((await tab.quit()).motions > 0);
});
