import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { eventually } from "./harness.js";
import { CATOMS, probe, ROW, test, world } from "./setup.js";

test("a click selects and highlights, and shows ports, state and log lines as text", async (fixture) => {
  const tab = await probe(fixture, ROW, "-R");
  await tab.centerOn(3);
  await tab.canvas.press("Escape");
  await tab.expectText("Facts", /^Click a module/);
  const plain = await tab.expectPicture(({ red }) => red > 0.02);
  await tab.canvas.click({ modifiers: ["Control"] });
  await tab.expectText("Facts", "id 3 position 3,1,0 colour #FF0000 number 2");
  await tab.expectText("Ports", "Ports 0 #4 1 free 2 free 3 #2 4 free 5 free");
  await tab.expectText("Program state", /hops 2 taps 0 motto .*<img src=/);
  await tab.expectPicture(({ hash }) => hash !== plain.hash);
  await tab.canvas.click({ position: { x: 600, y: 20 } });
  await tab.expectPicture(({ hash }) => hash === plain.hash);

  await tab.chooseFromMenu(3, "Tap");
  await tab.expectText("Selection", /taps 1 .* tapped on [024] <img src=/);
  await tab.expectText("Log", /#3 tapped on/);
  await tab.byLabel("Ports").getByText("#4").click();
  await tab.expectText("Facts", /^id 4 /);
  await tab.expectPicture(({ green }) => green > 0.005);
  assert.equal(await tab.page.locator("aside img").count(), 0);
  await tab.byLabel("Find by id").fill("99");
  await tab.press("Enter");
  await tab.expectText("Notices", /nothing has the id 99/);
});

test("the menu greys out what is impossible", async (fixture) => {
  const tab = await probe(fixture, CATOMS, "-R");
  const possible = () => tab.page.locator("[role=menuitem]:enabled").allInnerTexts();
  await tab.openMenuOn(3);
  await eventually(possible, (names) => names.includes("Delete") && !names.some((name) => name.startsWith("Roll")));
  await tab.menuItem("Cancel").click();
  await tab.openMenuOn(1);
  await eventually(possible, (names) => names.includes("Roll clockwise") && names.includes("Roll counter-clockwise"));
  await tab.press("Escape");
  assert.ok(await tab.page.getByRole("menu").isHidden());

  const boxed = await probe(fixture, world("BB", "1,1,1", `<block position="0,0,0"/>`), "-R");
  await boxed.openMenuOn(1);
  await eventually(() => boxed.menuItem("Delete").isEnabled());
  assert.ok(await boxed.menuItem("Add on this face").isDisabled());
});

test("a run steered by clicks is recorded, verifies, and replays without its program", async (fixture) => {
  const tab = await probe(fixture, CATOMS, "-R", "--record", "run.mcap");
  await tab.chooseFromMenu(1, "Roll clockwise");
  await tab.expectText("Facts", /position 2,0,1 /);
  await tab.chooseFromMenu(1, "Roll counter-clockwise");
  await tab.expectText("Facts", /position 1,0,1 /);
  await tab.chooseFromMenu(2, "Tap");
  await tab.expectText("Program state", /taps 1/);
  await tab.chooseFromMenu(1, "Delete");
  await tab.expectText("Figures", /modules 4 /);
  await tab.centerOn(4);
  for (let i = 0; i < 12; i++) await tab.canvas.press("ArrowDown"); // to look from above
  await tab.chooseFromMenu(4, "Add on this face");
  await tab.selectById(6);
  await tab.expectText("Facts", /position [23],0,1 /);
  assert.equal(await tab.page.locator(".marks i").count(), 5);
  const { modules, motions, metrics, digest } = await tab.quit({ discardsEdits: true });
  assert.deepEqual([modules, motions, metrics.taps], [5, 2, 1]);

  const verdict = JSON.parse(
    execFileSync(process.env.PROBE, ["replay", "run.mcap", "--verify", "--json"], { cwd: fixture.folder }),
  );
  assert.deepEqual([verdict.verified, verdict.commands, verdict.digest], [true, 5, digest]);

  const replay = await fixture.open(await fixture.serve(["replay", "run.mcap"]));
  await replay.expectPhase("Recording");
  await replay.expectPicture(({ blue, red }) => blue > 0.02 && red === 0);
  await replay.press("End");
  await replay.expectPicture(({ green, red }) => green > 0 && red > 0);
  await replay.expectText("Log", /#2 tapped/);
  await replay.selectById(6);
  await replay.expectText("Program state", /the program "probe" is not in this binary/);
  await replay.page.getByText("Trace its last change").click();
  await replay.expectText("Why?", /the program "probe" is not in this binary/);
  await replay.quit();
});

test("Why lists the messages, and draws the chain of causes back to the start", async (fixture) => {
  fixture.run("lattice", "-t", "-c", fixture.write("row.xml", ROW), "-p", "flood", "--record", "run.mcap");
  for (const tab of [
    await fixture.lattice(ROW, "-p", "flood", "-R"),
    await fixture.open(await fixture.serve(["replay", "run.mcap"])),
  ]) {
    await tab.press("End");
    await tab.expectText("Time", "128 µs");
    await tab.selectById(4);
    const plain = await tab.analyzePicture();
    await tab.page.getByText("Trace its last change").click();
    await tab.expectText("Causes", "0 µs #1 start 32 µs #2 message 1 64 µs #3 message 2 96 µs #4 message 3");
    await tab.expectText("Messages", "96 µs from #3 3 96 µs to #5 4");
    await tab.expectPicture(({ hash }) => hash !== plain.hash);
    await tab.page.getByText("Hide").click();
    await tab.expectPicture(({ hash }) => hash === plain.hash);
  }
});

test("messages in flight can be shown", async (fixture) => {
  const tab = await probe(fixture, ROW);
  await tab.press(".");
  await tab.expectText("Time", "0 µs");
  const plain = await tab.expectPicture(({ red }) => red > 0);
  await tab.press("m");
  await tab.expectPicture(({ white }) => white > plain.white);
  await tab.byLabel("Messages in flight").click();
  await tab.expectPicture(({ hash }) => hash === plain.hash);
});

test("a module that runs Meld shows its facts, and loses those of a deleted neighbour", async (fixture) => {
  const rules = `type route neighbor(node, node, int). type met(node, node).
    !neighbor(Me, Other, _) -o !met(Other, Me).`;
  const tab = await fixture.lattice(ROW, "-R", "-p", fixture.write("met.meld", rules));
  await tab.selectById(3);
  await tab.expectText("Program state", /!met\(@3, @2\) !met\(@3, @4\)$/);
  await tab.chooseFromMenu(4, "Delete");
  await tab.selectById(3);
  await tab.expectText("Program state", "Program state !neighbor(@3, @2, 4) !met(@3, @2)");
});
