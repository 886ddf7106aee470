import assert from "node:assert/strict";
import { test } from "./setup.js";

const viewport = { width: 1280, height: 720 };

test("a bus shows its graph, rates, values and plots, live and in a recording", async (desk) => {
  desk.run("new", "--modules", "rover");
  const server = await desk.serve(["modules", "run", "rover", "--json", "--speed", "max", "--record", "run.mcap"]);
  const tab = await desk.open(server, { viewport });
  await tab.shows("state", "state 0 sent plant → controller, log, plot");
  const empty = await tab.look();
  await tab.part("Step to the next event").click();
  await tab.shows("command", /1 sent .* force 9$/);
  await tab.part("Play or pause").click();
  await tab.shows("state", /100 Hz .* x (1\.000|0\.999)/);
  await tab.shows("command", /50 Hz/);
  await tab.sees(({ blue }) => blue > 1.5 * empty.blue);
  assert.ok((await tab.quit()).metrics["controller.settled_s"] > 1);

  const replay = await desk.open(await desk.serve(["replay", "run.mcap"]), { viewport });
  await replay.scrub(0.15);
  await replay.shows("state", /x 1\.[23]/);
  const { hash } = await replay.sees(({ blue }) => blue > 1.5 * empty.blue);
  await replay.canvas.hover();
  await replay.page.mouse.wheel(0, -300);
  await replay.sees((seen) => seen.hash !== hash);
  await replay.press("z");
  await replay.sees((seen) => seen.hash === hash);
});

test("a mounted world is shown as itself, beside its topics and plots", async (desk) => {
  desk.write("mod_a.yaml", "{Name: herd, World: swarm, Options: --random 9, Subscribers: go}");
  const fields = "[[id, int, 3], [dx, float, 2]]";
  desk.write("mod_b.yaml", `{Name: b, Type: Mock, Refresh: 1, Publishers: {Name: go, Var: ${fields}}}`);
  desk.write("mod_c.yaml", "{Name: c, Type: Plotter, Subscribers: herd_robots, Plots: 'herd_robots.x[3]'}");
  const tab = await desk.open(await desk.serve(["modules", "run", "-R", "-s", "5s"]), { viewport });
  await tab.shows("Counts", "step 5 · 9 robots");
  await tab.shows("herd_robots", /1 Hz · 6 sent .* speed \[0, 0, 0, 2, 0/);
  await tab.part("Plots").waitFor();
});

test("a drone game is watched in its force field, live and in a recording", async (desk) => {
  const tab = await desk.open(await desk.serve(["demo", "drone", "--speed", "max", "--record", "game.mcap"]));
  await tab.shows("Score", "145 level 5 · won");
  await tab.press("q");
  await tab.server.exit;
  const replay = await desk.open(await desk.serve(["replay", "game.mcap"]), { viewport });
  await replay.scrub(0.3);
  await replay.shows("Score", /level [23] · \d+ s left/);
  await replay.sees(({ red, grass }) => red > 0.003 && grass > 0.0003);
});
