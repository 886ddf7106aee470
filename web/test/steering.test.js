import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { eventually } from "./harness.js";
import { probe, ROW, test, world } from "./setup.js";

const HEAD_ON = `<camera target="3,2,1" directionSpherical="0,0,14" angle="35"/>`;
/** A catom on the left end of a row of four. */
const CATOMS = world("C2D", "8,1,4", `<block position="1,0,1"/><blocksLine values="01111"/>`, HEAD_ON);

test("a click selects and highlights, and shows ports, state and log lines as text", async (desk) => {
  const tab = await probe(desk, ROW, "-R");
  await tab.face(3);
  await tab.canvas.press("Escape");
  await tab.shows("Facts", /^Click a module/);
  const plain = await tab.sees(({ red }) => red > 0.02);
  await tab.canvas.click({ modifiers: ["Control"] });
  await tab.shows("Facts", "id 3 position 3,1,0 colour #FF0000 number 2");
  await tab.shows("Ports", "Ports 0 #4 1 free 2 free 3 #2 4 free 5 free");
  await tab.shows("Program state", /hops 2 taps 0 motto .*<img src=/);
  await tab.sees(({ hash }) => hash !== plain.hash);
  await tab.canvas.click({ position: { x: 600, y: 20 } });
  await tab.sees(({ hash }) => hash === plain.hash);

  await tab.choose(3, "Tap");
  await tab.shows("Selection", /taps 1 .* tapped on [024] <img src=/);
  await tab.shows("Log", /#3 tapped on/);
  await tab.part("Ports").getByText("#4").click();
  await tab.shows("Facts", /^id 4 /);
  await tab.sees(({ green }) => green > 0.005);
  assert.equal(await tab.page.locator("aside img").count(), 0);
  await tab.part("Find by id").fill("99");
  await tab.press("Enter");
  await tab.shows("Notices", /nothing has the id 99/);
});

test("the menu greys out what is impossible", async (desk) => {
  const tab = await probe(desk, CATOMS, "-R");
  const possible = () => tab.page.locator("[role=menuitem]:enabled").allInnerTexts();
  await tab.menuOf(3);
  await eventually(possible, (names) => names.includes("Delete") && !names.some((name) => name.startsWith("Roll")));
  await tab.item("Cancel").click();
  await tab.menuOf(1);
  await eventually(possible, (names) => names.includes("Roll clockwise") && names.includes("Roll counter-clockwise"));
  await tab.press("Escape");
  assert.ok(await tab.page.getByRole("menu").isHidden());

  const boxed = await probe(desk, world("BB", "1,1,1", `<block position="0,0,0"/>`), "-R");
  await boxed.menuOf(1);
  await eventually(() => boxed.item("Delete").isEnabled());
  assert.ok(await boxed.item("Add on this face").isDisabled());
});

test("a run steered by clicks is recorded, verifies, and replays without its program", async (desk) => {
  const tab = await probe(desk, CATOMS, "-R", "--record", "run.mcap");
  await tab.choose(1, "Roll clockwise");
  await tab.shows("Facts", /position 2,0,1 /);
  await tab.choose(1, "Roll counter-clockwise");
  await tab.shows("Facts", /position 1,0,1 /);
  await tab.choose(2, "Tap");
  await tab.shows("Program state", /taps 1/);
  await tab.choose(1, "Delete");
  await tab.shows("Figures", /modules 4 /);
  await tab.face(4);
  for (let i = 0; i < 12; i++) await tab.canvas.press("ArrowDown"); // to look from above
  await tab.choose(4, "Add on this face");
  await tab.find(6);
  await tab.shows("Facts", /position [23],0,1 /);
  assert.equal(await tab.page.locator(".marks i").count(), 5);
  const { modules, motions, metrics, digest } = await tab.quit();
  assert.deepEqual([modules, motions, metrics.taps], [5, 2, 1]);

  const verdict = JSON.parse(
    execFileSync(process.env.PROBE, ["replay", "run.mcap", "--verify", "--json"], { cwd: desk.folder }),
  );
  assert.deepEqual([verdict.verified, verdict.commands, verdict.digest], [true, 5, digest]);

  const replay = await desk.open(await desk.serve(["replay", "run.mcap"]));
  await replay.isIn("Recording");
  await replay.sees(({ blue, red }) => blue > 0.02 && red === 0);
  await replay.press("End");
  await replay.sees(({ green, red }) => green > 0 && red > 0);
  await replay.shows("Log", /#2 tapped/);
  await replay.find(6);
  await replay.shows("Program state", /the program "probe" is not in this binary/);
  assert.ok(await replay.page.getByText("Trace its last change").isDisabled());
  await replay.quit();
});

test("Why lists the messages, and draws the chain of causes back to the start", async (desk) => {
  desk.run("lattice", "-t", "-c", desk.write("row.xml", ROW), "-p", "flood", "--record", "run.mcap");
  for (const tab of [
    await desk.lattice(ROW, "-p", "flood", "-R"),
    await desk.open(await desk.serve(["replay", "run.mcap"])),
  ]) {
    await tab.press("End");
    await tab.shows("Time", "128 µs");
    await tab.find(4);
    const plain = await tab.look();
    await tab.page.getByText("Trace its last change").click();
    await tab.shows("Causes", "0 µs #1 start 32 µs #2 message 1 64 µs #3 message 2 96 µs #4 message 3");
    await tab.shows("Messages", "96 µs from #3 3 96 µs to #5 4");
    await tab.sees(({ hash }) => hash !== plain.hash);
    await tab.page.getByText("Hide").click();
    await tab.sees(({ hash }) => hash === plain.hash);
  }
});

test("messages in flight can be shown", async (desk) => {
  const tab = await probe(desk, ROW);
  await tab.press(".");
  await tab.shows("Time", "0 µs");
  const plain = await tab.sees(({ red }) => red > 0);
  await tab.press("m");
  await tab.sees(({ white }) => white > plain.white);
  await tab.part("Messages in flight").click();
  await tab.sees(({ hash }) => hash === plain.hash);
});

test("a module that runs Meld shows its facts, and loses those of a deleted neighbour", async (desk) => {
  const rules = `type route neighbor(node, node, int). type met(node, node).
    !neighbor(Me, Other, _) -o !met(Other, Me).`;
  const tab = await desk.lattice(ROW, "-R", "-p", desk.write("met.meld", rules));
  await tab.find(3);
  await tab.shows("Program state", /!met\(@3, @2\) !met\(@3, @4\)$/);
  await tab.choose(4, "Delete");
  await tab.find(3);
  await tab.shows("Program state", "Program state !neighbor(@3, @2, 4) !met(@3, @2)");
});
