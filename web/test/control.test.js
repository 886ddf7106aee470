import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "./harness.js";
import { probe, ROW, test } from "./setup.js";

const seconds = async (tab) => Number(/^([\d.]+) s$/.exec(await tab.textOf("Time"))?.[1] ?? 0);

test("a run waits for r, and then ends as a headless one does", async (fixture) => {
  const tab = await fixture.lattice(ROW, "-p", "flood");
  await tab.expectPhase("Paused");
  await tab.expectText("Time", "start");
  await tab.expectPicture(({ blue, red }) => blue > 0.02 && red === 0);
  await tab.press("r");
  await tab.expectPhase("Nothing left to do");
  await tab.expectText("Speed", "1×");
  await tab.expectText("Figures", /messages 4 /);
  await tab.expectText("max_distance", /max_distance 4/);
  await tab.expectPicture(({ blue, red, green }) => blue === 0 && red > 0 && green > 0);
  const headless = JSON.parse(fixture.run("lattice", "-t", "--json", "-c", "world.xml", "-p", "flood"));
  assert.equal((await tab.quit()).digest, headless.digest);
});

test("space pauses, the page keys set the speed, and R runs flat out", async (fixture) => {
  const tab = await probe(fixture, ROW, "-r", "--pulse", "10ms", "-s", "1000s");
  await tab.expectPhase("Running");
  await tab.press(" ");
  await tab.expectPhase("Paused");
  await sleep(200);
  const held = await tab.textOf("Time");
  await sleep(300);
  assert.equal(await tab.textOf("Time"), held);
  for (const [key, speed] of [
    ["PageUp", "2×"],
    ["PageUp", "5×"],
    ["PageDown", "2×"],
  ]) {
    await tab.press(key);
    await tab.expectText("Speed", speed);
  }
  await tab.byLabel("Play or pause").click();
  const resumedTo = await eventually(
    () => seconds(tab),
    (time) => time > 1,
  );
  assert.ok(resumedTo < 500);
  await tab.press("R");
  await tab.expectPhase("Ended");
  assert.equal((await tab.quit()).sim_time_s, 1000);
});

test("steps go by event, forwards and back", async (fixture) => {
  const tab = await probe(fixture, ROW);
  for (const time of ["0 µs", "32 µs", "64 µs"]) {
    await tab.press(".");
    await tab.expectText("Time", time);
  }
  await tab.byLabel("Step back").click();
  await tab.expectText("Time", "32 µs");
  await tab.selectById(3);
  await tab.expectText("Program state", /reached false/);
  await tab.byLabel("Step to the next event").click();
  await tab.expectText("Program state", /reached true hops 2/);
  assert.equal((await tab.quit()).metrics.reached, 3);
});

test("the timeline rewinds the picture, the figures and the program's state", async (fixture) => {
  const tab = await probe(fixture, ROW, "-R");
  await tab.expectText("Time", "128 µs");
  const end = await tab.expectPicture(({ red, blue }) => red > 0.02 && blue === 0);
  await tab.scrub(0.4);
  await tab.expectPicture(({ red, blue }) => red > 0 && blue > 0);
  await tab.expectText("reached", /^reached 2/);
  await tab.scrub(0);
  await tab.expectPicture(({ red }) => red === 0);
  await tab.press("End");
  await tab.expectPicture(({ hash }) => hash === end.hash);
  await tab.byLabel("reached").locator(".u-over").click();
  await tab.expectText("Time", /^6\d µs/);
  await tab.openMenuOn(5);
  await tab.expectText("Program state", /reached false/);
  assert.equal(await tab.menuItem("Delete").getAttribute("title"), "this is the past");
});

test("-x leaves when the run ends, and the page keeps the last scene", async (fixture) => {
  const tab = await probe(fixture, ROW, "-x");
  await tab.byLabel("Run flat out").click();
  assert.equal((await tab.server.exit).code, 0);
  await tab.expectPhase("Exited");
  await tab.expectPicture(({ red, blue }) => red > 0.02 && blue === 0);
});

test("a reload and a second tab show the same run, each at its own time", async (fixture) => {
  const first = await probe(fixture, ROW);
  const second = await fixture.open(first.server);
  await second.press("R");
  await first.expectText("Time", "128 µs");
  await second.expectText("Time", "128 µs");
  await second.scrub(0);
  await second.expectText("Time", "start");
  await first.page.reload();
  await first.expectText("Time", "128 µs");
  await first.expectPicture(({ red }) => red > 0.02);
  await second.expectPicture(({ red, blue }) => red === 0 && blue > 0.02);
});

test("the scene can be explored while the process is stopped, or gone", async (fixture) => {
  const tab = await probe(fixture, ROW, "-R");
  const turn = async () => {
    const before = await tab.expectPicture(({ red }) => red > 0.01);
    await tab.canvas.press("ArrowLeft");
    await tab.expectPicture(({ hash, red }) => hash !== before.hash && red > 0.01);
  };
  tab.server.child.kill("SIGSTOP"); // as a debugger does
  await tab.expectPhase("Not answering");
  await turn();
  await tab.canvas.click();
  await tab.expectText("Notices", /The module at 2,1,0/);
  tab.server.child.kill("SIGCONT");
  await tab.expectText("Facts", /^id 2 /);
  tab.server.child.kill("SIGKILL");
  await tab.expectPhase("Disconnected");
  assert.match(await tab.page.getByRole("alert").innerText(), /connection is lost/);
  assert.ok(await tab.byLabel("Play or pause").isDisabled());
  await turn();
  await fixture.serve(["lattice", "-c", "world.xml", "-p", "idle", "--listen", new URL(tab.server.url).host]);
  await eventually(() => tab.page.title().catch(() => ""), /^idle on 5/);
});

test("a panic is shown as text, and the command then fails", async (fixture) => {
  const tab = await probe(fixture, ROW, "-R", "--fragile");
  await tab.chooseFromMenu(2, "Tap");
  await tab.expectPhase("Failed");
  assert.match(await tab.page.getByRole("alert").innerText(), /module 2.*ouch <img src/s);
  await tab.press("q");
  await tab.answer("Quit without saving");
  assert.equal((await tab.server.exit).code, 1);
});
