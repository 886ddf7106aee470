import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "./harness.js";
import { test } from "./setup.js";

const SMALL = [
  "soccer",
  "--offline",
  "--json",
  "--set",
  "game.division=B",
  "--set",
  "blue.robots=4",
  "--set",
  "yellow.robots=1",
];

const open = async (desk, args = [], options = {}) => desk.open(await desk.serve([...SMALL, ...args]), options);

async function find(tab, id, name) {
  await tab.part("Find by id").fill(String(id));
  await tab.press("Enter");
  await tab.shows("Facts", new RegExp(`^name ${name} `));
}

const position = async (tab) =>
  /position (\S+), (\S+) m/
    .exec(await tab.text("Facts"))
    .slice(1)
    .map(Number);

const isAt = (tab, x, y, slack = 0.02) =>
  eventually(
    () => position(tab),
    (at) => Math.hypot(at[0] - x, at[1] - y) <= slack,
  );

async function set(tab, name, value) {
  const field = tab.part(name);
  if (await field.isHidden()) await tab.part("Settings").getByText(name.split(".")[0], { exact: true }).first().click();
  if ((await field.evaluate(({ tagName }) => tagName)) === "SELECT") return field.selectOption(value);
  await field.fill(value);
  await field.press("Enter");
}

test("the ball and a robot are dragged, and the run records, verifies and replays", async (desk) => {
  const tab = await open(desk, ["--record", "run.mcap"]);
  const { mouse } = tab.page;
  await tab.sees(({ grass, yellow }) => grass > 0.02 && yellow > 0);
  for (const [id, name, shift] of [
    [1, "ball", 90],
    [101, "blue 1", -90],
  ]) {
    await find(tab, id, name);
    await tab.press("z");
    await tab.settle();
    const { x, y, width, height } = await tab.canvas.boundingBox();
    await mouse.move(x + width / 2, y + height / 2);
    await mouse.down();
    await mouse.move(x + width / 2 + 40, y + height / 2 + shift, { steps: 3 });
    await mouse.up();
    await isAt(tab, ...(await tab.text("Cursor")).replace(" m", "").split(", ").map(Number));
  }
  const end = await position(tab);
  await tab.scrub(0);
  await isAt(tab, -1.5, 0);
  await tab.quit();
  assert.match(desk.run("replay", "run.mcap", "--verify"), /and \d+ commands agree/);
  const replay = await desk.open(await desk.serve(["replay", "run.mcap"]));
  await replay.press("End");
  await find(replay, 101, "blue 1");
  await isAt(replay, ...end);
});

test("a robot is driven, dribbles and kicks by grSim's keys", async (desk) => {
  const tab = await open(desk, ["--set", "ball.roll=0.2"]);
  await find(tab, 103, "blue 3");
  for (const key of "jt") await tab.press(key);
  await tab.shows("Command", /forward, left 0.25, 0.00 m\/s .* dribbler 10000 rpm/);
  await tab.shows("Facts", /has the ball true/);
  await tab.press(" ");
  await tab.shows("Facts", /speed 0.00 m\/s/);
  await tab.press("k");
  await tab.shows("Score", "1 : 0");
  await tab.shows("Log", /goal for blue/);
  await tab.press("f");
  await tab.shows("Facts", /turn 1.00 rad\/s/);
  await tab.part("Reset").click();
  await isAt(tab, -0.55, 0);
  await tab.part("Switch off").click();
  await tab.shows("Figures", /robots 4 /);
});

test("the ball is placed, pushed and chipped, and the teams line up", async (desk) => {
  const tab = await open(desk);
  await find(tab, 1, "ball");
  await tab.part("Settings").waitFor();
  for (const [key, x, y] of [
    ["3", 4.3, 2.8],
    ["6", 1.5, 0],
    ["0", 0, 0],
  ]) {
    await tab.press(key);
    await isAt(tab, x, y, 0.15);
  }
  await tab.press("w");
  await isAt(tab, 0, 0.5 ** 2 / 2 / 0.7);
  await tab.press("'");
  await tab.canvas.click({ position: { x: 400, y: 380 } });
  await eventually(
    () => position(tab),
    ([x, y]) => x > 0.3 && y < -0.3,
  );
  await tab.part("Team").selectOption("blue");
  await tab.part("Formation 2").click();
  await find(tab, 100, "blue 0");
  await isAt(tab, -4.2, 0);
  await tab.part("All off").click();
  await tab.shows("Figures", /robots 1 /);
  await tab.part("All on").click();
  await tab.shows("Figures", /robots 5 /);
});

test("c goes round six cameras, and x follows", async (desk) => {
  const tab = await open(desk);
  const hashes = [(await tab.sees(({ grass }) => grass > 0.02)).hash];
  for (let i = 0; i < 5; i++) {
    await tab.press("c");
    hashes.push((await tab.sees(({ hash, grass }) => grass > 0.01 && !hashes.includes(hash))).hash);
  }
  await tab.press("c");
  await tab.sees(({ hash }) => hash === hashes[0]);
  await find(tab, 102, "blue 2");
  await tab.press("x");
  const { x, width } = await tab.canvas.boundingBox();
  await eventually(
    async () => Math.abs((await tab.page.locator('[data-name="blue 2"]').boundingBox()).x + 10 - x - width / 2) < 2,
  );
});

test("settings act at once, are kept for the next run, and leave grSim's file alone", async (desk) => {
  const grSim = `<VarXML><Var name="Geometry"><Var name="Game"><Var name="Robots Count">2</Var></Var></Var></VarXML>`;
  desk.write(".grsim.xml", grSim);
  const tab = await desk.open(await desk.serve(["soccer", "--offline", "--json"]));
  const before = await tab.sees(({ grass }) => grass > 0.02);
  await set(tab, "field.length", "7");
  await tab.sees(({ hash }) => hash !== before.hash);
  await set(tab, "blue.robots", "5");
  await tab.shows("Figures", /robots 7 /);
  await set(tab, "field.width", "-1");
  await tab.shows("Notices", /the field's width is -1/);
  await eventually(() => tab.part("field.width").inputValue(), "9");
  await tab.part("Save the world").click();
  await tab.shows("Notices", /saved as/);
  await tab.quit();
  const saved = readdirSync(desk.folder).find((name) => name.startsWith("soccer_"));
  for (const args of [[], ["--settings", saved]]) {
    assert.match(desk.run("soccer", "settings", ...args), /field.length = 7 .*blue.robots = 5 .*yellow.robots = 2 /s);
  }
  assert.equal(readFileSync(join(desk.folder, ".grsim.xml"), "utf8"), grSim);
});

/** Runs in the page, and counts the vertices that are drawn, and the pictures. */
function countVertices() {
  Object.assign(globalThis, { vertices: 0, pictures: new Set() });
  const { drawArrays } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArrays = function (mode, first, count) {
    globalThis.vertices += count;
    globalThis.pictures.add(document.timeline.currentTime);
    return drawArrays.call(this, mode, first, count);
  };
}

test("low spec draws less, and the frame cap slows the pictures but not the run", async (desk) => {
  const tab = await open(desk, [], { prepare: (page) => page.addInitScript(countVertices) });
  const watch = async () => {
    await sleep(500);
    await tab.page.evaluate(() => Object.assign(globalThis, { vertices: 0, pictures: new Set() }) && 0);
    await sleep(2000);
    return tab.page.evaluate(() => ({
      each: globalThis.vertices / globalThis.pictures.size,
      pictures: globalThis.pictures.size,
    }));
  };
  const full = await watch();
  await set(tab, "view.low_spec", "true");
  await set(tab, "view.fps", "2");
  const low = await watch();
  assert.ok(low.each < full.each / 4 && low.pictures <= 6, JSON.stringify({ full, low }));
  await tab.sees(({ grass, yellow }) => grass > 0.02 && yellow > 0);
  assert.match(await tab.part("Pace").getAttribute("title"), /frame: .*draw: .*tick: .*backlog: /s);
  assert.ok((await tab.quit()).ticks >= 5 * 60);
});

test("the Lag badge shows while ticks are behind, and goes when they have caught up", async (desk) => {
  const tab = await open(desk, ["--speed", "1e9"]);
  await tab.part("Lag").waitFor();
  await tab.press("r");
  await tab.part("Lag").waitFor({ state: "hidden" });
});
