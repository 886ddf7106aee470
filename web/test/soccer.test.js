import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "./harness.js";
import { test } from "./setup.js";

const SMALL = "soccer --offline --json --set game.division=B --set blue.robots=4 --set yellow.robots=1".split(" ");

const open = async (fixture, args = [], options = {}) =>
  fixture.open(await fixture.serve([...SMALL, ...args]), options);

async function find(tab, id, name) {
  await tab.byLabel("Find by id").fill(String(id));
  await tab.press("Enter");
  await tab.expectText("Facts", new RegExp(`^name ${name} `));
}

async function position(tab) {
  const [, x, y] = /position (\S+), (\S+) m/.exec(await tab.textOf("Facts"));
  return [Number(x), Number(y)];
}

const expectPosition = (tab, x, y, tolerance = 0.02) =>
  eventually(
    () => position(tab),
    (at) => Math.hypot(at[0] - x, at[1] - y) <= tolerance,
  );

async function set(tab, name, value) {
  const field = tab.byLabel(name);
  if (await field.isHidden())
    await tab.byLabel("Settings").getByText(name.split(".")[0], { exact: true }).first().click();
  if ((await field.evaluate(({ tagName }) => tagName)) === "SELECT") return field.selectOption(value);
  await field.fill(value);
  await field.press("Enter");
}

test("the ball and a robot are dragged, and the run records, verifies and replays", async (fixture) => {
  const tab = await open(fixture, ["--record", "run.mcap"]);
  const { mouse } = tab.page;
  await tab.expectPicture(({ grass, yellow }) => grass > 0.02 && yellow > 0);
  for (const [id, name, shift] of [
    [1, "ball", 90],
    [101, "blue 1", -90],
  ]) {
    await find(tab, id, name);
    await tab.press("z");
    await tab.waitForPicture();
    const { x, y, width, height } = await tab.canvas.boundingBox();
    await mouse.move(x + width / 2, y + height / 2);
    await mouse.down();
    await mouse.move(x + width / 2 + 40, y + height / 2 + shift, { steps: 3 });
    await mouse.up();
    await expectPosition(tab, ...(await tab.textOf("Cursor")).replace(" m", "").split(", ").map(Number));
  }
  const end = await position(tab);
  await tab.scrub(0);
  await expectPosition(tab, -1.5, 0);
  await tab.quit();
  assert.match(fixture.run("replay", "run.mcap", "--verify"), /and \d+ commands agree/);
  const replay = await fixture.open(await fixture.serve(["replay", "run.mcap"]));
  await replay.press("End");
  await find(replay, 101, "blue 1");
  await expectPosition(replay, ...end);
});

test("a robot is driven, dribbles and kicks by grSim's keys", async (fixture) => {
  const tab = await open(fixture, ["--set", "ball.roll=0.2"]);
  await find(tab, 103, "blue 3");
  for (const key of "jt") await tab.press(key);
  await tab.expectText("Command", /forward, left 0.25, 0.00 m\/s .* dribbler 10000 rpm/);
  await tab.expectText("Facts", /has the ball true/);
  await tab.press(" ");
  await tab.expectText("Facts", /speed 0.00 m\/s/);
  await tab.press("k");
  await tab.expectText("Score", "1 : 0");
  await tab.expectText("Log", /goal for blue/);
  await tab.press("f");
  await tab.expectText("Facts", /turn 1.00 rad\/s/);
  await tab.byLabel("Reset").click();
  await expectPosition(tab, -0.55, 0);
  await tab.byLabel("Switch off").click();
  await tab.expectText("Figures", /robots 4 /);
});

test("the ball is placed, pushed and chipped, and the teams line up", async (fixture) => {
  const tab = await open(fixture);
  await find(tab, 1, "ball");
  await tab.byLabel("Settings").waitFor();
  for (const [key, x, y] of [
    ["3", 4.3, 2.8],
    ["6", 1.5, 0],
    ["0", 0, 0],
  ]) {
    await tab.press(key);
    await expectPosition(tab, x, y, 0.15);
  }
  await tab.press("w");
  await expectPosition(tab, 0, 0.5 ** 2 / 2 / 0.7);
  await tab.press("'");
  await tab.canvas.click({ position: { x: 400, y: 380 } });
  await eventually(
    () => position(tab),
    ([x, y]) => x > 0.3 && y < -0.3,
  );
  await tab.byLabel("Team").selectOption("blue");
  await tab.byLabel("Formation 2").click();
  await find(tab, 100, "blue 0");
  await expectPosition(tab, -4.2, 0);
  await tab.byLabel("All off").click();
  await tab.expectText("Figures", /robots 1 /);
  await tab.byLabel("All on").click();
  await tab.expectText("Figures", /robots 5 /);
});

test("c goes round six cameras, and x follows", async (fixture) => {
  const tab = await open(fixture);
  const hashes = [(await tab.expectPicture(({ grass }) => grass > 0.02)).hash];
  for (let i = 0; i < 5; i++) {
    await tab.press("c");
    hashes.push((await tab.expectPicture(({ hash, grass }) => grass > 0.01 && !hashes.includes(hash))).hash);
  }
  await tab.press("c");
  await tab.expectPicture(({ hash }) => hash === hashes[0]);
  await find(tab, 102, "blue 2");
  await tab.press("x");
  const { x, width } = await tab.canvas.boundingBox();
  await eventually(
    async () => Math.abs((await tab.page.locator('[data-name="blue 2"]').boundingBox()).x + 10 - x - width / 2) < 2,
  );
});

test("settings act at once, are kept for the next run, and leave grSim's file alone", async (fixture) => {
  const grSim = `<VarXML><Var name="Geometry"><Var name="Game"><Var name="Robots Count">2</Var></Var></Var></VarXML>`;
  fixture.write(".grsim.xml", grSim);
  const tab = await fixture.open(await fixture.serve(["soccer", "--offline", "--json"]));
  const before = await tab.expectPicture(({ grass }) => grass > 0.02);
  await set(tab, "field.length", "7");
  await tab.expectPicture(({ hash }) => hash !== before.hash);
  await set(tab, "blue.robots", "5");
  await tab.expectText("Figures", /robots 7 /);
  await set(tab, "field.width", "-1");
  await tab.expectFieldError(/-1/);
  await eventually(() => tab.byLabel("field.width").inputValue(), "9");
  await tab.byLabel("Save the world").click();
  await tab.expectText("Notices", /saved as/);
  await tab.quit();
  const saved = readdirSync(fixture.folder).find((name) => name.startsWith("soccer_"));
  for (const args of [[], ["--settings", saved]]) {
    assert.match(
      fixture.run("soccer", "settings", ...args),
      /field.length = 7 .*blue.robots = 5 .*yellow.robots = 2 /s,
    );
  }
  assert.equal(readFileSync(join(fixture.folder, ".grsim.xml"), "utf8"), grSim);
});

test("the title and the figures follow the settings, and go back with the picture", async (fixture) => {
  const tab = await open(fixture);
  const expectTitle = (wanted) => eventually(() => tab.page.locator("h1").innerText(), wanted);
  await tab.expectText("Time", / s$/);
  await tab.byLabel("Play or pause").click();
  await tab.expectPhase("Paused");
  await set(tab, "blue.robots", "3");
  await set(tab, "game.division", "A");
  await expectTitle("soccer, 3 v 1 in Division A");
  await tab.expectText("Figures", /robots 4 /);
  await tab.scrub(0.5);
  await expectTitle("soccer, 4 v 1 in Division B");
  await tab.expectText("Settings", /settings now, not at the time shown/);
  await tab.page.reload();
  await expectTitle("soccer, 4 v 1 in Division B");
  await tab.expectText("Settings", /settings now, not at the time shown/);
});

test("a refused setting is explained beside its field, and keeps its value", async (fixture) => {
  const tab = await open(fixture);
  const mass = await tab.byLabel("ball.mass").inputValue();
  await set(tab, "ball.mass", "");
  await tab.expectFieldError(`Enter a value. It stays ${mass}.`);
  await set(tab, "ball.mass", "heavy");
  await tab.expectFieldError(/heavy/);
  assert.equal(await tab.byLabel("ball.mass").inputValue(), mass);
  await set(tab, "field.goal_width", "50");
  await tab.expectFieldError(/goal/);
  await tab.expectText("Notices", "");
});

test("the score is that of the moment shown, and the log has every goal, live and in a recording", async (fixture) => {
  const live = await fixture.open(
    await fixture.serve("demo soccer --offline -R -s 600s --json --record run.mcap".split(" ")),
  );
  await live.expectPhase("Ended");
  await live.expectText("Time", /^600/);
  await live.page.reload();
  await expectEveryGoal(live);
  await live.quit();

  const replay = await fixture.open(await fixture.serve(["replay", "run.mcap"]));
  await replay.press("End");
  await expectEveryGoal(replay);
});

async function expectEveryGoal(tab) {
  const figures = await tab.expectText("Figures", /blue goals \d+ yellow goals \d+ .*As of 600/);
  const [blue, yellow] = /blue goals (\d+) yellow goals (\d+)/.exec(figures).slice(1).map(Number);
  assert.ok(blue + yellow > 5);
  const goals = tab.byLabel("Log").locator("li", { hasText: "goal for" });
  await eventually(() => goals.count(), blue + yellow);
  await tab.expectText("Score", `${blue} : ${yellow}`);

  await goals.first().locator(".time").click();
  await tab.expectText("Score", /^(1 : 0|0 : 1)$/);
  await tab.byLabel("Step back").click();
  await tab.expectText("Score", "0 : 0");
}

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

test("low spec draws less, and the frame cap slows the pictures but not the run", async (fixture) => {
  const tab = await open(fixture, [], { prepare: (page) => page.addInitScript(countVertices) });
  const watch = async () => {
    await sleep(500);
    await tab.page.evaluate(() => {
      globalThis.vertices = 0;
      globalThis.pictures.clear();
    });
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
  await tab.expectPicture(({ grass, yellow }) => grass > 0.02 && yellow > 0);
  assert.match(await tab.byLabel("Pace").getAttribute("title"), /frame: .*draw: .*tick: .*backlog: /s);
  assert.ok((await tab.quit()).ticks >= 5 * 60);
});

test("the Lag badge shows while ticks are behind, and goes when they have caught up", async (fixture) => {
  const tab = await open(fixture, ["--speed", "1e9"]);
  await tab.byLabel("Lag").waitFor();
  await tab.press("r");
  await tab.byLabel("Lag").waitFor({ state: "hidden" });
});

test("a match shows its referee, takes commands by hand, and marks goals in its recording", async (fixture) => {
  // The match waits for its teams, which never come, so it moves only by the buttons.
  const teams = "--blue external --yellow external --free-ports";
  const args = `soccer match ${teams} --json --preset division-b --half 90s --record match.mcap`.split(" ");
  const tab = await fixture.open(await fixture.serve(args));
  const click = (name) => tab.byLabel("Referee").getByRole("button", { name, exact: true }).click();
  await tab.expectText("Stage", /Before the first half/);
  await click("Force start");
  await tab.expectText("Stage", /^First half/);
  await tab.expectText("Clock", /^1:2\d/);
  await click("Red card");
  await tab.expectText("Blue's cards", /Blue\s*1/);
  await click("Goal");
  await tab.expectText("Score", /^1 : 0/);
  await click("Stop play");
  await tab.expectText("Referee's command", /^STOP/);
  await click("Next stage");
  await tab.expectText("Stage", /Half-time|Before the second half/);
  await tab.quit();
  assert.match(fixture.run("replay", "match.mcap", "--verify"), /and 5 commands agree/);

  // The mark is there before the picture has reached the goal.
  const replay = await fixture.open(await fixture.serve(["replay", "match.mcap"]));
  await replay.expectText("Score", /^0 : 0/);
  await eventually(() => replay.page.locator('.marks [title^="goal for blue"]').count(), 1);
});
