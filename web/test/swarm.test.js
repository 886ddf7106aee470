import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "./harness.js";
import { test } from "./setup.js";

const viewport = { width: 1280, height: 800 };
const WALK = "UNTIL home\n  MOVE 1 0 1\nDONE\nSTOP\nSIGNAL there\n";

const open = async (fixture, ...args) => fixture.open(await fixture.serve(["swarm", "--json", ...args]), { viewport });

/** Opens a swarm of one robot that walks home. */
function walker(fixture, ...args) {
  const environment = fixture.write("areas.txt", "home CIRCLE 6 0 2");
  const program = fixture.write("walk.txt", WALK);
  const robots = fixture.write("one.csv", "robot,x,y\n5,0,0\n");
  return open(fixture, "--env", environment, "-p", program, "--robots", robots, ...args);
}

async function type(tab, text) {
  await tab.byLabel("Text").click();
  await tab.press("Control+a");
  await tab.page.keyboard.insertText(text);
}

async function fill(tab, fields, button) {
  for (const [name, value] of Object.entries(fields)) await tab.byLabel(name).fill(String(value));
  await tab.byLabel(button).click();
}

async function runFor(tab, count, unit, isAnimated = false) {
  await tab.byLabel("Unit").selectOption(unit);
  await tab.byLabel("animated").setChecked(isAnimated);
  await fill(tab, { Length: count }, "Run so long");
}

async function find(tab, id) {
  await tab.byLabel("Find by id").fill(String(id));
  await tab.press("Enter");
  await tab.expectText("Facts", new RegExp(`^name ${id} `));
}

async function load(tab, button, buffer) {
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.byLabel(button).click();
  await (await chooser).setFiles({ name: "any.rprg", mimeType: "text/plain", buffer });
}

async function save(tab, button) {
  return readFileSync(await tab.download(() => tab.byLabel(button).click()), "utf8");
}

const expectCurrentLine = (tab, wanted) =>
  eventually(async () => (await tab.page.locator(".cm-current-line").allInnerTexts()).join().trim(), wanted);

test("from nothing, texts are typed, checked and applied, and the run records and replays", async (fixture) => {
  const tab = await open(fixture, "--record", "run.mcap");
  await tab.expectText("Counts", "step 0 · 0 robots");
  await type(tab, "UNTIL home\n  MOEV 1 0 1\n");
  await tab.expectText(
    "Faults",
    /1:1 this UNTIL has no DONE 1:7 no area has the label HOME.* 2:3 .*did you mean "MOVE"/,
  );
  assert.deepEqual(await tab.page.locator(".cm-lintRange-error").allInnerTexts(), ["UNTIL", "MOEV"]);
  await tab.byLabel("Apply").click();
  await tab.expectText("Notices", /Mend the errors first/);
  await type(tab, WALK);
  await tab.press("Control+Enter");
  await eventually(() => tab.byLabel("Revert").isHidden());
  await tab.byLabel("Environment").click();
  await type(tab, "home CIRCLE 6 0 2");
  await tab.byLabel("Apply").click();
  await tab.page.getByRole("button", { name: "Program" }).click();
  await tab.expectText("Faults", "");
  await tab.byLabel("Add one robot").click();
  await runFor(tab, 7, "steps");
  await tab.expectText("Stopwatch", "00:07.00");
  await tab.expectPhase("Paused");
  await tab.canvas.focus();
  assert.deepEqual((await tab.quit({ discardsEdits: true })).metrics, { in_HOME: 1, signalling_THERE: 1 });

  assert.match(fixture.run("replay", "run.mcap", "--verify"), /3 commands agree/);
  const replay = await fixture.open(await fixture.serve(["replay", "run.mcap"]), { viewport });
  await replay.scrub(0.5);
  await find(replay, 0);
  await expectCurrentLine(replay, "MOVE 1 0 1");
  assert.ok(await replay.byLabel("Add one robot").isHidden());
});

test("it runs for seconds or steps, animated or not, steps once, pauses and rewinds", async (fixture) => {
  const tab = await walker(fixture);
  await find(tab, 5);
  await tab.byLabel("Step to the next event").click();
  await tab.expectText("Stopwatch", "00:01.00");
  await expectCurrentLine(tab, "MOVE 1 0 1");
  await runFor(tab, "1,5", "seconds", true);
  await tab.expectText("Stopwatch", /00:0(1\.[1-9]|2\.[0-4])/);
  await tab.expectText("Facts", /position 1.500, 0.000 m/);
  await tab.expectPhase("Paused");
  await runFor(tab, 600, "steps");
  await tab.expectText("Counts", "step 602 · 1 robot");
  await tab.expectText("Facts", /position 4.000, 0.000 m .* signals THERE areas HOME/);
  await expectCurrentLine(tab, "");
  await runFor(tab, 600, "seconds", true);
  await tab.expectPhase("Running");
  await tab.byLabel("Play or pause").click();
  await tab.expectPhase("Paused");
  await tab.scrub(0);
  for (let i = 0; i < 5; i++) await tab.byLabel("Step to the next event").click();
  await expectCurrentLine(tab, "STOP");
  await tab.expectText("Facts", /signals none/);
  await runFor(tab, 1.5, "steps");
  await tab.expectFieldError(/whole number above 0/);
});

test("a new pace resets the clock and keeps the robots, and the start can be had back", async (fixture) => {
  const tab = await walker(fixture);
  await find(tab, 5);
  await runFor(tab, 3, "steps");
  await tab.expectText("Stopwatch", "00:03.00");
  await tab.byLabel("Pace").fill("0.1");
  await tab.press("Enter");
  await tab.expectText("Stopwatch", "00:00.00");
  await tab.expectText("Facts", /position 2.000, 0.000 m/);
  await runFor(tab, 1, "seconds");
  await tab.expectText("Counts", "step 10 · 1 robot");
  await tab.byLabel("Back to the start").click();
  await tab.expectText("Facts", /position 0.000, 0.000 m/);
  await tab.byLabel("Pace").fill("0");
  await tab.press("Enter");
  await tab.expectFieldError(/pace/);
  assert.equal(await tab.byLabel("Pace").inputValue(), "0.1");
});

test("robots are added singly, at random and by a click, saved, cleared and loaded", async (fixture) => {
  const tab = await open(fixture);
  await fill(tab, { x: 3, y: -2, "Direction x": 0, "Direction y": 4, "Starting speed": 2 }, "Add one robot");
  await fill(tab, { "How many": 30, "Least x": 7, "Greatest x": 8, "Their group": "b" }, "Add robots at random");
  await tab.canvas.click({ button: "right" });
  await tab.menuItem("Add a robot here").click();
  await tab.expectText("Counts", /32 robots/);
  const table = await save(tab, "Save the robots");
  assert.match(table, /^robot,x,y,dx,dy,speed,group\n0,3,-2,0,1,2,\n(\d+,7\.\d+,\S+,0,1,2,b\n){30}31,-?0(\.0\d)?,/);
  await fill(tab, { x: "left" }, "Add one robot");
  await tab.expectFieldError(/"left" is not a number/);
  await tab.byLabel("Clear the robots").click();
  await tab.expectText("Counts", /· 0 robots/);
  await tab.byLabel("Their group").fill("");
  await load(tab, "Load robots", Buffer.from(table));
  await tab.expectText("Counts", /32 robots/);
  assert.equal(await save(tab, "Save the robots"), table);
  await find(tab, 7);
  await eventually(() => tab.byLabel("Group").inputValue(), "b");
});

test("texts are loaded and saved, and a draft survives a reload", async (fixture) => {
  const tab = await walker(fixture);
  await load(tab, "Load the text", Buffer.from("\uFEFFsignal é\r\nskip 2", "utf16le"));
  await tab.expectText("Signals", "É");
  assert.equal(await save(tab, "Save the text"), "signal é\nskip 2");
  await type(tab, "STOP # half done");
  await tab.page.reload();
  await tab.expectText("Text", "STOP # half done");
  await tab.byLabel("Revert").click();
  await tab.expectText("Text", "signal é skip 2");
  await tab.byLabel("Environment").click();
  await load(tab, "Load the text", Buffer.from("far RECTANGLE 0 0 1"));
  await tab.expectText("Faults", /1:5 got 3 numbers/);
  assert.equal(readFileSync(join(fixture.folder, "walk.txt"), "utf8"), WALK);
});

test("a draft survives a second tab, a rewind, a restart and a Load, and quitting asks first", async (fixture) => {
  const tab = await walker(fixture);
  await runFor(tab, 3, "steps");
  await tab.expectText("Stopwatch", "00:03.00");
  await type(tab, "SKIP 1");
  await tab.byLabel("Apply").click();
  await eventually(() => tab.byLabel("Revert").isHidden());
  await type(tab, "STOP # mine");

  const second = await fixture.open(tab.server, { context: tab.page.context() });
  await type(second, "STOP # theirs");
  await second.page.close();
  await tab.scrub(0.5);
  await tab.expectText("Stopwatch", /^00:01/);
  await tab.page.reload();
  await tab.expectText("Stopwatch", /^00:01/);
  await tab.expectText("Text", "STOP # mine");

  await load(tab, "Load the text", Buffer.from("SKIP 9"));
  await tab.answer("Cancel");
  await tab.byLabel("Quit").click();
  await tab.expectText("Question", /changes that are not applied \(program\)/);
  await tab.answer("Cancel");

  tab.server.child.kill();
  await tab.server.exit;
  await fixture.serve(["swarm", "--random", "7", "--listen", new URL(tab.server.url).host]);
  await tab.page.waitForEvent("load");
  await tab.expectText("Counts", /7 robots/);
  await tab.expectText("Text", "STOP # mine");
});

test("a saved swarm has its robots, its applied program and its environment", async (fixture) => {
  const tab = await walker(fixture);
  await type(tab, "SKIP 77");
  await tab.byLabel("Apply").click();
  await tab.page.getByText("Unsaved edits").waitFor();
  const before = readdirSync(fixture.folder);
  await tab.byLabel("Save the world").click();
  await tab.page.getByText("Unsaved edits").waitFor({ state: "hidden" });
  const added = readdirSync(fixture.folder).filter((name) => !before.includes(name));
  const saved = added.map((name) => readFileSync(join(fixture.folder, name), "utf8")).join("\n");
  for (const part of [/^5,0,0/m, /SKIP 77/, /home CIRCLE 6 0 2/]) assert.match(saved, part);
});

test("a bad value is explained beside its field, and stays there", async (fixture) => {
  const tab = await open(fixture);
  const cases = [
    ["How many", "2.5", /whole number above 0/],
    ["How many", "1,000", /could be 1000 or 1.000/],
    ["Their group", "my group", /one word, such as my_group/],
    ["Least x", "500", /500, which is above/],
    ["Greatest y", "-500", /above "to", -500/],
    ["Starting speed", "", /Enter a number/],
  ];
  for (const [name, value, message] of cases) {
    const usual = await tab.byLabel(name).inputValue();
    await fill(tab, { [name]: value }, "Add robots at random");
    await tab.expectFieldError(message);
    assert.equal(await tab.byLabel(name).inputValue(), value);
    await tab.byLabel(name).fill(usual);
  }
  await tab.expectText("Counts", /· 0 robots/);
  await tab.expectText("Notices", "");
});

test("a loop that takes no time is marked, and the run goes on once it is mended", async (fixture) => {
  const tab = await walker(fixture);
  await type(tab, "STOP\nDO FOREVER UNTIL home MOVE 1 0 1 DONE DONE");
  await tab.byLabel("Apply").click();
  await eventually(() => tab.byLabel("Revert").isHidden());
  await runFor(tab, 50, "steps");
  await tab.expectText("Faults", /^2:1 this loop takes no time for robot 5 in step 6/);
  await type(tab, "MOVE 0 1 1");
  await tab.byLabel("Apply").click();
  await tab.expectText("Faults", "");
  await tab.expectText("Stopwatch", /00:00/);
  await runFor(tab, 2, "steps");
  await tab.expectText("Counts", /^step 2 /);
});

test("the view pans and zooms, a click selects, and trails show", async (fixture) => {
  const tab = await walker(fixture);
  const under = async (x, y) => {
    await tab.canvas.hover({ position: { x, y } });
    return (await tab.textOf("Cursor")).split(/,? /).slice(0, 2).map(Number);
  };
  const [before] = await under(300, 400);
  const scale = 100 / ((await under(400, 400))[0] - before);
  await tab.canvas.dragTo(tab.canvas, { sourcePosition: { x: 300, y: 500 }, targetPosition: { x: 400, y: 500 } });
  assert.ok(Math.abs((await under(400, 400))[0] - before) < 0.02);
  await tab.page.mouse.wheel(0, -500);
  await eventually(async () => (await under(500, 400))[0] < before + 70 / scale);
  assert.ok(Math.abs((await under(400, 400))[0] - before) < 0.02);
  const [, low] = await under(400, 400);
  await tab.press("ArrowUp");
  assert.ok((await under(401, 400))[1] > low);
  let { hash } = await tab.analyzePicture();
  for (const name of ["Zoom out", "Zoom in", "Editor", "Editor"]) {
    await tab.byLabel(name).click();
    ({ hash } = await tab.expectPicture((seen) => seen.hash !== hash));
  }
  await runFor(tab, 9, "steps");
  await find(tab, 5);
  await tab.press("z");
  await tab.canvas.click({ position: { x: 200, y: 200 } });
  await tab.expectText("Facts", /Click a robot/);
  await tab.canvas.click();
  await tab.expectText("Facts", /^name 5 /);
  const { yellow } = await tab.analyzePicture();
  await tab.byLabel("Trails").click();
  await tab.expectPicture((seen) => seen.yellow > 1.2 * yellow);
});

test("a hundred thousand robots are drawn, run, picked and rewound", async (fixture) => {
  // The run stops at a fixed step, because the signallers cover fewer pixels as they gather.
  const tab = await fixture.open(await fixture.serve(["demo", "clouds", "--steps", "20"]), { viewport });
  await tab.expectText("Counts", "step 20 · 100,000 robots");
  const { hash } = await tab.expectPicture((seen) => seen.yellow > 0.005);
  await tab.canvas.click();
  await expectCurrentLine(tab, "FOLLOW A 5 0.1");
  await tab.scrub(0.1);
  await tab.expectPicture((seen) => seen.hash !== hash);
});

test("a goal that is not met is named at the end of the run", async (fixture) => {
  const tab = await walker(fixture, "--goal", "all in home by 2", "--steps", "3", "-R", "--speed", "max");
  await tab.expectPhase("Ended, and failed its check");
  assert.match(await tab.page.getByRole("alert").innerText(), /"all in home by 2" is not met/);
});
