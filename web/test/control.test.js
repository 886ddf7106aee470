import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "./harness.js";
import { probe, ROW, test } from "./setup.js";

const seconds = async (tab) => Number(/^([\d.]+) s$/.exec(await tab.text("Time"))?.[1] ?? 0);

test("a run waits for r, and then ends as a headless one does", async (desk) => {
  const tab = await desk.lattice(ROW, "-p", "flood");
  await tab.isIn("Paused");
  await tab.shows("Time", "start");
  await tab.sees(({ blue, red }) => blue > 0.02 && red === 0);
  await tab.press("r");
  await tab.isIn("Nothing left to do");
  await tab.shows("Speed", "1×");
  await tab.shows("Figures", /messages 4 /);
  await tab.shows("max_distance", /max_distance 4/);
  await tab.sees(({ blue, red, green }) => blue === 0 && red > 0 && green > 0);
  assert.equal(
    (await tab.quit()).digest,
    JSON.parse(desk.run("lattice", "-t", "--json", "-c", "world.xml", "-p", "flood")).digest,
  );
});

test("space pauses, the page keys set the speed, and R runs flat out", async (desk) => {
  const tab = await probe(desk, ROW, "-r", "--pulse", "10ms", "-s", "1000s");
  await tab.isIn("Running");
  await tab.press(" ");
  await tab.isIn("Paused");
  await sleep(200);
  const held = await tab.text("Time");
  await sleep(300);
  assert.equal(await tab.text("Time"), held);
  for (const [key, speed] of [
    ["PageUp", "2×"],
    ["PageUp", "5×"],
    ["PageDown", "2×"],
  ]) {
    await tab.press(key);
    await tab.shows("Speed", speed);
  }
  await tab.part("Play or pause").click();
  assert.ok(
    (await eventually(
      () => seconds(tab),
      (time) => time > 1,
    )) < 500,
  );
  await tab.press("R");
  await tab.isIn("Ended");
  assert.equal((await tab.quit()).sim_time_s, 1000);
});

test("steps go by event, forwards and back", async (desk) => {
  const tab = await probe(desk, ROW);
  for (const time of ["0 µs", "32 µs", "64 µs"]) {
    await tab.press(".");
    await tab.shows("Time", time);
  }
  await tab.part("Step back").click();
  await tab.shows("Time", "32 µs");
  await tab.find(3);
  await tab.shows("Program state", /reached false/);
  await tab.part("Step to the next event").click();
  await tab.shows("Program state", /reached true hops 2/);
  assert.equal((await tab.quit()).metrics.reached, 3);
});

test("the timeline rewinds the picture, the figures and the program's state", async (desk) => {
  const tab = await probe(desk, ROW, "-R");
  await tab.shows("Time", "128 µs");
  const end = await tab.sees(({ red, blue }) => red > 0.02 && blue === 0);
  await tab.scrub(0.4);
  await tab.sees(({ red, blue }) => red > 0 && blue > 0);
  await tab.shows("reached", /^reached 2/);
  await tab.scrub(0);
  await tab.sees(({ red }) => red === 0);
  await tab.press("End");
  await tab.sees(({ hash }) => hash === end.hash);
  await tab.part("reached").locator(".u-over").click();
  await tab.shows("Time", /^6\d µs/);
  await tab.menuOf(5);
  await tab.shows("Program state", /reached false/);
  assert.equal(await tab.item("Delete").getAttribute("title"), "this is the past");
});

test("-x leaves when the run ends, and the page keeps the last scene", async (desk) => {
  const tab = await probe(desk, ROW, "-x");
  await tab.part("Run flat out").click();
  assert.equal((await tab.server.exit).code, 0);
  await tab.isIn("Exited");
  await tab.sees(({ red, blue }) => red > 0.02 && blue === 0);
});

test("a reload and a second tab show the same run, each at its own time", async (desk) => {
  const first = await probe(desk, ROW);
  const second = await desk.open(first.server);
  await second.press("R");
  await first.shows("Time", "128 µs");
  await second.shows("Time", "128 µs");
  await second.scrub(0);
  await second.shows("Time", "start");
  await first.page.reload();
  await first.shows("Time", "128 µs");
  await first.sees(({ red }) => red > 0.02);
  await second.sees(({ red, blue }) => red === 0 && blue > 0.02);
});

test("the scene can be explored while the process is stopped, or gone", async (desk) => {
  const tab = await probe(desk, ROW, "-R");
  const turn = async () => {
    const before = await tab.sees(({ red }) => red > 0.01);
    await tab.canvas.press("ArrowLeft");
    await tab.sees(({ hash, red }) => hash !== before.hash && red > 0.01);
  };
  tab.server.child.kill("SIGSTOP"); // as a debugger does
  await tab.isIn("Not answering");
  await turn();
  await tab.canvas.click();
  await tab.shows("Notices", /The module at 2,1,0/);
  tab.server.child.kill("SIGCONT");
  await tab.shows("Facts", /^id 2 /);
  tab.server.child.kill("SIGKILL");
  await tab.isIn("Disconnected");
  assert.match(await tab.page.getByRole("alert").innerText(), /connection is lost/);
  assert.ok(await tab.part("Play or pause").isDisabled());
  await turn();
  await desk.serve(["lattice", "-c", "world.xml", "-p", "idle", "--listen", new URL(tab.server.url).host]);
  await eventually(() => tab.page.title().catch(() => ""), /^idle on 5/);
});

test("a panic is shown as text, and the command then fails", async (desk) => {
  const tab = await probe(desk, ROW, "-R", "--fragile");
  await tab.choose(2, "Tap");
  await tab.isIn("Failed");
  assert.match(await tab.page.getByRole("alert").innerText(), /module 2.*ouch <img src/s);
  await tab.press("q");
  assert.equal((await tab.server.exit).code, 1);
});
