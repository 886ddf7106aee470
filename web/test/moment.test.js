// All that the page shows belongs to the moment that it shows, or says that it does not.
import assert from "node:assert/strict";
import { eventually } from "./harness.js";
import { CATOMS, probe, ROW, test } from "./setup.js";

const ELECTION = ["lattice", "--shape", "cube:3", "-p", "election"];

test("the figures are those of the start, and follow a command while the run is paused", async (fixture) => {
  const tab = await fixture.open(await fixture.serve(["lattice", "--shape", "blob:30", "-k", "HEX", "-p", "idle"]));
  await tab.expectText("Figures", /modules 30 .*As of start/);
  await tab.chooseFromMenu(1, "Delete");
  await tab.expectText("Notices", /remove 1: done/);
  await tab.expectText("Figures", /modules 29 .*As of /);
  await tab.expectPhase("Paused");
});

test("figures that were sampled before the time shown say so", async (fixture) => {
  const tab = await probe(fixture, ROW, "-R");
  await tab.expectText("Figures", /As of 128 µs/);
  await tab.scrub(0.4);
  await tab.expectText("Figures", /Sampled at .*, before the time shown/);
});

test("a move that is asked for while the run is paused is queued", async (fixture) => {
  const tab = await probe(fixture, CATOMS);
  await tab.chooseFromMenu(1, "Roll clockwise");
  await tab.expectText("Notices", /queued until the run goes on/);
  await tab.expectText("Facts", /position 1,0,1 /);
  await tab.press("R");
  await tab.expectText("Facts", /position 2,0,1 /);
});

test("a run that fails its final check says so at its end, and offers to play again", async (fixture) => {
  const tab = await fixture.open(await fixture.serve([...ELECTION, "--loss", "0.9"]));
  const playIcon = await tab.byLabel("Play or pause").innerHTML();
  await tab.press("R");
  await tab.expectPhase("Ended, and failed its check");
  assert.equal(await tab.byLabel("Play or pause").innerHTML(), playIcon);
  const reason = await tab.page.getByRole("alert").innerText();

  await tab.press("q");
  const { code, stderr } = await tab.server.exit;
  assert.equal(code, 1);
  assert.ok(reason.length > 20 && stderr.includes(reason), `${reason} is not in ${stderr}`);
});

test("the answer to Why? follows the picture", async (fixture) => {
  const tab = await fixture.lattice(ROW, "-p", "flood");
  await tab.selectById(4);
  await tab.page.getByText("Trace its last change").click();
  await tab.expectText("Why?", /It has not changed by start/);
  await tab.press("R");
  await tab.expectText("Why?", /by 128 µs ends this chain of 4 events/);
  await tab.byLabel("Causes").getByText("32 µs").click();
  await tab.expectText("Why?", /It has not changed by 32 µs/);
});

test("after -x, a module's state is its last, or is marked as stale", async (fixture) => {
  const tab = await probe(fixture, ROW, "-x");
  await tab.selectById(5);
  await tab.expectText("Program state", /reached false/);
  await tab.press("R");
  await tab.expectPhase("Exited");
  await tab.expectText("Facts", /colour #FF0000/);
  await tab.expectText("Selection", /reached true|Stale: its state is as of /);
});

test("a long log says that it is cut short, and shows more on request", async (fixture) => {
  const taps = Array.from({ length: 250 }, (_, i) => `${i + 1}ms tap 1`).join("\n");
  const tab = await probe(fixture, ROW, "-R", "--scenario", fixture.write("taps.txt", taps));
  await tab.expectPhase("Nothing left to do");
  await tab.expectText("Log", /These are the last 200 lines/);
  await tab.page.getByText("Show earlier lines").click();
  await eventually(() => tab.byLabel("Log").locator("li").count(), 250);
  assert.doesNotMatch(await tab.textOf("Log"), /These are the last/);
});
