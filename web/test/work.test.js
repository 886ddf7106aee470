// No work of the user's is dropped without asking. swarm.test.js has the cases for drafts.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { probe, ROW, test } from "./setup.js";

function countFrames(video) {
  const toOneBytePerFrame = "-vf scale=1:1 -vsync 0 -f rawvideo -pix_fmt gray -".split(" ");
  return execFileSync("ffmpeg", ["-v", "error", "-i", video, ...toOneBytePerFrame]).length;
}

test("quitting after an edit asks first, and can save the world even from the past", async (fixture) => {
  const tab = await fixture.lattice(ROW, "-p", "flood", "-R");
  await tab.expectPhase("Nothing left to do");
  await tab.chooseFromMenu(5, "Delete");
  await tab.press("q");
  await tab.expectText("Question", /1 edit that is not saved/);
  await tab.answer("Cancel");
  await tab.scrub(0.2);
  await tab.byLabel("Quit").click();
  await tab.answer("Save and quit");

  assert.equal((await tab.server.exit).code, 0);
  const saved = readdirSync(fixture.folder).find((name) => name.startsWith("config_"));
  assert.equal(JSON.parse(fixture.run("lattice", "-t", "--json", "-p", "idle", "-c", saved)).modules, 4);
});

test("Ctrl-C in the terminal saves a world that has unsaved edits", async (fixture) => {
  const tab = await fixture.lattice(ROW, "-p", "flood", "-R");
  await tab.expectPhase("Nothing left to do");
  await tab.chooseFromMenu(5, "Delete");
  await tab.page.getByText("Unsaved edits").waitFor();
  tab.server.child.kill("SIGINT");

  const [, saved] = /saved as (\S+)/.exec((await tab.server.exit).stderr);
  assert.equal(JSON.parse(fixture.run("lattice", "-t", "--json", "-p", "idle", "-c", saved)).modules, 4);
});

test("a video capture is saved when the simulator exits, or another takes its place", async (fixture) => {
  const tab = await probe(fixture, ROW);
  const { host } = new URL(tab.server.url);
  const startVideo = async () => {
    await tab.press("S");
    // A video needs some pictures, however slowly this machine draws them.
    for (let i = 0; i < 5; i++) {
      await tab.canvas.press("ArrowLeft");
      await tab.analyzePicture();
      await sleep(200);
    }
  };
  await startVideo();
  const reloaded = tab.page.waitForEvent("load");
  let next;
  const first = await tab.download(async () => {
    tab.server.child.kill("SIGKILL");
    await tab.server.exit;
    next = await fixture.serve(["lattice", "-c", "world.xml", "-p", "idle", "--listen", host]);
  });
  await reloaded;
  await tab.expectPhase("Paused");

  await startVideo();
  const second = await tab.download(() => next.child.kill("SIGINT"));
  for (const video of [first, second]) assert.ok(countFrames(video) > 0);
});

test("a reload keeps the camera, the selection, the time and the switches", async (fixture) => {
  const tab = await probe(fixture, ROW, "-R");
  await tab.expectText("Time", "128 µs");
  await tab.scrub(0.6);
  await tab.centerOn(2);
  for (const key of ["ArrowLeft", "ArrowUp", "+", "b", "c"]) await tab.canvas.press(key);
  await tab.expectText("Program state", /reached true/);
  const time = await tab.textOf("Time");
  await sleep(300);
  const { hash } = await tab.analyzePicture();

  await tab.page.reload();
  await tab.expectText("Time", time);
  await tab.expectText("Facts", /^id 2 /);
  await tab.expectPicture((picture) => picture.hash === hash);
});
