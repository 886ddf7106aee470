import assert from "node:assert/strict";
import { eventually } from "./harness.js";
import { test } from "./setup.js";

/** It fails once at 0.3 s, and at every try from 3 s on. */
const FLAKY_MODULE = `from pathlib import Path
from flaky_bus import Bus

marker = Path("has_failed")
bus = Bus()
while bus.step():
    if bus.time > 0.25 and not marker.exists():
        marker.touch()
        raise ValueError("sensor unplugged")
    if bus.time > 2.95:
        raise ValueError("battery empty")
`;

const viewport = { width: 1280, height: 720 };

test("a bus shows its graph, rates, values and plots, live and in a recording", async (fixture) => {
  fixture.run("new", "--modules", "rover");
  const server = await fixture.serve(["modules", "run", "rover", "--json", "--speed", "max", "--record", "run.mcap"]);
  const tab = await fixture.open(server, { viewport });
  await tab.expectText("state", "state 0 sent plant → controller, log, plot");
  const empty = await tab.analyzePicture();
  await tab.byLabel("Step to the next event").click();
  await tab.expectText("command", /1 sent .* force 9$/);
  await tab.byLabel("Play or pause").click();
  await tab.expectText("state", /100 Hz .* x (1\.000|0\.999)/);
  await tab.expectText("command", /50 Hz/);
  await tab.expectPicture(({ blue }) => blue > 1.5 * empty.blue);
  assert.ok((await tab.quit()).metrics["controller.settled_s"] > 1);

  const replay = await fixture.open(await fixture.serve(["replay", "run.mcap"]), { viewport });
  await replay.scrub(0.15);
  await replay.expectText("state", /x 1\.[23]/);
  const { hash } = await replay.expectPicture(({ blue }) => blue > 1.5 * empty.blue);
  await replay.canvas.hover();
  await replay.page.mouse.wheel(0, -300);
  await replay.expectPicture((seen) => seen.hash !== hash);
  await replay.press("z");
  await replay.expectPicture((seen) => seen.hash === hash);
});

test("the instances of a manifest are folded until the user unfolds them", async (fixture) => {
  fixture.write("mod_a.yaml", "{Name: a, Type: Mock, Refresh: 1, Instances: 9, Publishers: {go: [x, float]}}");
  fixture.write("mod_b.yaml", "{Name: b, Type: Logger, Subscribers: a*/go, Output: {File: go.csv}}");
  const tab = await fixture.open(await fixture.serve(["modules", "run"]), { viewport });
  const box = tab.byLabel("Fold instances");
  // Each row has a colour of its own, and the red one is not the first.
  await tab.expectPicture(({ blue, red }) => blue > 0 && red === 0);
  await box.uncheck();
  await tab.expectPicture(({ red }) => red > 0);
  await tab.page.reload();
  await tab.expectPicture(({ red }) => red > 0);
  await box.check();
  await tab.expectPicture(({ red }) => red === 0);
});

/** Runs in the page, and collects the texts that are drawn on canvases. */
function collectDrawnTexts() {
  globalThis.drawnTexts = new Set();
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    globalThis.drawnTexts.add(text);
    return fillText.call(this, text, ...place);
  };
}

test("a legend that is too long for one line still names every curve", async (fixture) => {
  const fleet = "{Name: vehicle, Type: Mock, Refresh: 1, Instances: 12, Publishers: {state: [speed, float]}}";
  fixture.write("mod_a.yaml", fleet);
  fixture.write("mod_b.yaml", "{Name: b, Type: Plotter, Subscribers: vehicle*/state, Plots: vehicle*/state.speed}");
  const prepare = (page) => page.addInitScript(collectDrawnTexts);
  const tab = await fixture.open(await fixture.serve(["modules", "run", "-R", "-s", "2s"]), { prepare });
  const drawnTexts = () => tab.page.evaluate(() => [...globalThis.drawnTexts]);
  await eventually(
    async () => (await drawnTexts()).filter((text) => /^vehicle\d+\/state\.speed$/.test(text)).length,
    12,
  );
});

test("a mounted world that fails its check says so at the end", async (fixture) => {
  fixture.write("mod_a.yaml", "{Name: cubes, World: lattice, Options: --shape cube:3 -p election --loss 0.9}");
  const tab = await fixture.open(await fixture.serve(["modules", "run", "-R", "-s", "20ms"]));
  await tab.expectPhase("Ended, and failed its check");
  assert.match(await tab.page.getByRole("alert").innerText(), /module "cubes".*never learnt who won/);
});

test("a mounted world is shown as itself, beside its topics and plots", async (fixture) => {
  fixture.write("mod_a.yaml", "{Name: herd, World: swarm, Options: --random 9, Subscribers: go}");
  const fields = "[[id, int, 3], [dx, float, 2]]";
  fixture.write("mod_b.yaml", `{Name: b, Type: Mock, Refresh: 1, Publishers: {Name: go, Var: ${fields}}}`);
  fixture.write("mod_c.yaml", "{Name: c, Type: Plotter, Subscribers: herd_robots, Plots: 'herd_robots.x[3]'}");
  const tab = await fixture.open(await fixture.serve(["modules", "run", "-R", "-s", "5s"]), { viewport });
  await tab.expectText("Counts", "step 5 · 9 robots");
  await tab.expectText("herd_robots", /1 Hz · 6 sent .* speed \[0, 0, 0, 2, 0/);
  await tab.byLabel("Plots").waitFor();
});

test("a drone game is watched in its force field, live and in a recording", async (fixture) => {
  const tab = await fixture.open(await fixture.serve(["demo", "drone", "--speed", "max", "--record", "game.mcap"]));
  await tab.expectText("Score", "145 level 5 · won");
  await tab.press("q");
  await tab.server.exit;
  const replay = await fixture.open(await fixture.serve(["replay", "game.mcap"]), { viewport });
  await replay.scrub(0.3);
  await replay.expectText("Score", /level [23] · \d+ s left/);
  await replay.expectPicture(({ red, grass }) => red > 0.003 && grass > 0.0003);
});

test("a restart and a failure name their module and cause, and leave the graph uncovered", async (fixture) => {
  const manifest =
    "{Name: flaky, Entry: flaky.py, Refresh: 10, Restart: 1, Publishers: {Name: go, Var: [[x, int, 0]]}}";
  fixture.write("mod_flaky.yaml", manifest);
  fixture.write("flaky.py", FLAKY_MODULE);
  const tab = await fixture.open(await fixture.serve(["modules", "run", "-R", "-s", "5s"]), { viewport });
  await tab.expectPhase("Failed");
  const banner = tab.page.getByRole("alert");
  assert.match(await banner.innerText(), /flaky.*battery empty/s);
  const { y, height } = await banner.boundingBox();
  // The canvas has whole pixels, so it may stick out of its box by less than one.
  await eventually(async () => (await tab.canvas.boundingBox()).y > y + height - 1);
  await tab.expectText("Figures", /flaky\.restarts \(.*sensor unplugged/);
});
