import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "./harness.js";
import { test } from "./setup.js";

const viewport = { width: 1280, height: 800 };
const WALK = "UNTIL home\n  MOVE 1 0 1\nDONE\nSTOP\nSIGNAL there\n";

const open = async (desk, ...args) => desk.open(await desk.serve(["swarm", "--json", ...args]), { viewport });

function walker(desk, ...args) {
  const files = { "--env": "home CIRCLE 6 0 2", "-p": WALK, "--robots": "robot,x,y\n5,0,0\n" };
  return open(
    desk,
    ...Object.entries(files).flatMap(([flag, text], i) => [flag, desk.write(`${i}.txt`, text)]),
    ...args,
  );
}

async function type(tab, text) {
  await tab.part("Text").click();
  await tab.press("Control+a");
  await tab.page.keyboard.insertText(text);
}

async function fill(tab, fields, button) {
  for (const [name, value] of Object.entries(fields)) await tab.part(name).fill(String(value));
  await tab.part(button).click();
}

async function runFor(tab, count, unit, isAnimated = false) {
  await tab.part("Unit").selectOption(unit);
  await tab.part("animated").setChecked(isAnimated);
  await fill(tab, { Length: count }, "Run so long");
}

async function find(tab, id) {
  await tab.part("Find by id").fill(String(id));
  await tab.press("Enter");
  await tab.shows("Facts", new RegExp(`^name ${id} `));
}

async function load(tab, button, buffer) {
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.part(button).click();
  await (await chooser).setFiles({ name: "any.rprg", mimeType: "text/plain", buffer });
}

async function save(tab, button) {
  const download = tab.page.waitForEvent("download");
  await tab.part(button).click();
  return readFileSync(await (await download).path(), "utf8");
}

const lit = (tab, wanted) =>
  eventually(async () => (await tab.page.locator(".cm-lit").allInnerTexts()).join().trim(), wanted);

test("from nothing, texts are typed, checked and applied, and the run records and replays", async (desk) => {
  const tab = await open(desk, "--record", "run.mcap");
  await tab.shows("Counts", "step 0 · 0 robots");
  await type(tab, "UNTIL home\n  MOEV 1 0 1\n");
  await tab.shows("Faults", /1:1 this UNTIL has no DONE 1:7 no area has the label HOME.* 2:3 .*did you mean "MOVE"/);
  assert.deepEqual(await tab.page.locator(".cm-lintRange-error").allInnerTexts(), ["UNTIL", "MOEV"]);
  await tab.part("Apply").click();
  await tab.shows("Notices", /Mend the errors first/);
  await type(tab, WALK);
  await tab.press("Control+Enter");
  await eventually(() => tab.part("Revert").isHidden());
  await tab.part("Environment").click();
  await type(tab, "home CIRCLE 6 0 2");
  await tab.part("Apply").click();
  await tab.page.getByRole("button", { name: "Program" }).click();
  await tab.shows("Faults", "");
  await tab.part("Add one robot").click();
  await runFor(tab, 7, "steps");
  await tab.shows("Stopwatch", "00:07:00");
  await tab.isIn("Paused");
  await tab.canvas.focus();
  assert.deepEqual((await tab.quit()).metrics, { in_HOME: 1, signalling_THERE: 1 });

  assert.match(desk.run("replay", "run.mcap", "--verify"), /3 commands agree/);
  const replay = await desk.open(await desk.serve(["replay", "run.mcap"]), { viewport });
  await replay.scrub(0.5);
  await find(replay, 0);
  await lit(replay, "MOVE 1 0 1");
  assert.ok(await replay.part("Add one robot").isHidden());
});

test("it runs for seconds or steps, animated or not, steps once, pauses and rewinds", async (desk) => {
  const tab = await walker(desk);
  await find(tab, 5);
  await tab.part("Step to the next event").click();
  await tab.shows("Stopwatch", "00:01:00");
  await lit(tab, "MOVE 1 0 1");
  await runFor(tab, "1,5", "seconds", true);
  await tab.shows("Stopwatch", /00:0(1:[1-9]|2:[0-4])/);
  await tab.shows("Facts", /position 1.500, 0.000 m/);
  await tab.isIn("Paused");
  await runFor(tab, 600, "steps");
  await tab.shows("Counts", "step 602 · 1 robot");
  await tab.shows("Facts", /position 4.000, 0.000 m .* signals THERE areas HOME/);
  await lit(tab, "");
  await runFor(tab, 600, "seconds", true);
  await tab.isIn("Running");
  await tab.part("Play or pause").click();
  await tab.isIn("Paused");
  await tab.scrub(0);
  for (const _ of Array(5)) await tab.part("Step to the next event").click();
  await lit(tab, "STOP");
  await tab.shows("Facts", /signals none/);
  await runFor(tab, 1.5, "steps");
  await tab.shows("Notices", /whole number above 0/);
});

test("a new pace resets the clock and keeps the robots, and the start can be had back", async (desk) => {
  const tab = await walker(desk);
  await find(tab, 5);
  await runFor(tab, 3, "steps");
  await tab.shows("Stopwatch", "00:03:00");
  await tab.part("Pace").fill("0.1");
  await tab.press("Enter");
  await tab.shows("Stopwatch", "00:00:00");
  await tab.shows("Facts", /position 2.000, 0.000 m/);
  await runFor(tab, 1, "seconds");
  await tab.shows("Counts", "step 10 · 1 robot");
  await tab.part("Back to the start").click();
  await tab.shows("Facts", /position 0.000, 0.000 m/);
  await tab.part("Pace").fill("0");
  await tab.press("Enter");
  await tab.shows("Notices", /got a pace of 0/);
  assert.equal(await tab.part("Pace").inputValue(), "0.1");
});

test("robots are added singly, at random and by a click, saved, cleared and loaded", async (desk) => {
  const tab = await open(desk);
  await fill(tab, { x: 3, y: -2, "Direction x": 0, "Direction y": 4, "Starting speed": 2 }, "Add one robot");
  await fill(tab, { "How many": 30, "Least x": 7, "Greatest x": 8, "Their group": "b" }, "Add robots at random");
  await tab.canvas.click({ button: "right" });
  await tab.item("Add a robot here").click();
  await tab.shows("Counts", /32 robots/);
  const table = await save(tab, "Save the robots");
  assert.match(table, /^robot,x,y,dx,dy,speed,group\n0,3,-2,0,1,2,\n(\d+,7\.\d+,\S+,0,1,2,b\n){30}31,-?0(\.0\d)?,/);
  await fill(tab, { x: "left" }, "Add one robot");
  await tab.shows("Notices", /x: "left" is not a number/);
  await tab.part("Clear the robots").click();
  await tab.shows("Counts", /· 0 robots/);
  await tab.part("Their group").fill("");
  await load(tab, "Load robots", Buffer.from(table));
  await tab.shows("Counts", /32 robots/);
  assert.equal(await save(tab, "Save the robots"), table);
  await find(tab, 7);
  await eventually(() => tab.part("Group").inputValue(), "b");
});

test("texts are loaded and saved, and a draft survives a reload", async (desk) => {
  const tab = await walker(desk);
  await load(tab, "Load the text", Buffer.from("\uFEFFsignal é\r\nskip 2", "utf16le"));
  await tab.shows("Signals", "É");
  assert.equal(await save(tab, "Save the text"), "signal é\nskip 2");
  await type(tab, "STOP # half done");
  await tab.page.reload();
  await tab.shows("Text", "STOP # half done");
  await tab.part("Revert").click();
  await tab.shows("Text", "signal é skip 2");
  await tab.part("Environment").click();
  await load(tab, "Load the text", Buffer.from("far RECTANGLE 0 0 1"));
  await tab.shows("Faults", /1:5 got 3 numbers/);
  assert.equal(readFileSync(join(desk.folder, "1.txt"), "utf8"), WALK);
});

test("a loop that takes no time is marked, and the run goes on once it is mended", async (desk) => {
  const tab = await walker(desk);
  await type(tab, "STOP\nDO FOREVER UNTIL home MOVE 1 0 1 DONE DONE");
  await tab.part("Apply").click();
  await eventually(() => tab.part("Revert").isHidden());
  await runFor(tab, 50, "steps");
  await tab.shows("Faults", /^2:1 this loop takes no time for robot 5 in step 6/);
  await type(tab, "MOVE 0 1 1");
  await tab.part("Apply").click();
  await tab.shows("Faults", "");
  await tab.shows("Stopwatch", /00:00/);
  await runFor(tab, 2, "steps");
  await tab.shows("Counts", /^step 2 /);
});

test("the view pans and zooms, a click selects, and trails show", async (desk) => {
  const tab = await walker(desk);
  const under = async (x, y) => {
    await tab.canvas.hover({ position: { x, y } });
    return (await tab.text("Cursor")).split(/,? /).slice(0, 2).map(Number);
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
  let { hash } = await tab.look();
  for (const name of ["Zoom out", "Zoom in", "Editor", "Editor"]) {
    await tab.part(name).click();
    ({ hash } = await tab.sees((seen) => seen.hash !== hash));
  }
  await runFor(tab, 9, "steps");
  await find(tab, 5);
  await tab.press("z");
  await tab.canvas.click({ position: { x: 200, y: 200 } });
  await tab.shows("Facts", /Click a robot/);
  await tab.canvas.click();
  await tab.shows("Facts", /^name 5 /);
  const { yellow } = await tab.look();
  await tab.part("Trails").click();
  await tab.sees((seen) => seen.yellow > 1.2 * yellow);
});

test("a hundred thousand robots are drawn, run, picked and rewound", async (desk) => {
  const tab = await desk.open(await desk.serve(["demo", "clouds"]), { viewport });
  await tab.shows("Counts", /^step [1-9]\d.* 100,000 robots/);
  await tab.part("Play or pause").click();
  await tab.isIn("Paused");
  const { hash } = await tab.sees((seen) => seen.yellow > 0.005);
  await tab.canvas.click();
  await lit(tab, "FOLLOW A 5 0.1");
  await tab.scrub(0.1);
  await tab.sees((seen) => seen.hash !== hash);
});
