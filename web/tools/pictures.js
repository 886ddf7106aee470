// Makes the pictures that the README and the manual show.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { Desk, launchBrowser } from "../test/harness.js";

const place = (name) => join(import.meta.dirname, "../../docs/pictures", name);
const viewport = { width: 1280, height: 720 };
const browser = await launchBrowser();
const desk = new Desk(browser);

async function replay(demo, share, ...flags) {
  desk.run("demo", demo, "-t", "--record", `${demo}.mcap`, ...flags);
  const tab = await desk.open(await desk.serve(["replay", `${demo}.mcap`]), { viewport });
  await tab.scrub(share);
  await tab.shows("Time", /^[1-9]/);
  return tab;
}

const castle = await replay("castle", 0.66);
await castle.settle();
await castle.page.screenshot({ path: place("viewer.jpg"), quality: 88 });

const rings = await replay("rings", 0.88);
await rings.find(1500);
await rings.page.getByText("Trace its last change").click();
await rings.part("Causes").waitFor();
await rings.settle();
await rings.page.screenshot({ path: place("why.jpg"), quality: 88 });

const soccer = await replay("soccer", 0.52, "-s", "20s");
await soccer.settle();
await soccer.page.screenshot({ path: place("soccer.jpg"), quality: 88 });

const swarm = await replay("swarm", 0.8, "--steps", "160");
await swarm.press("t");
await swarm.part("Find by id").fill("30");
await swarm.press("Enter");
await swarm.page.locator(".cm-lit").waitFor();
await swarm.settle();
await swarm.page.screenshot({ path: place("swarm.jpg"), quality: 88 });

cpSync(place("../../examples/modules/vehicle"), join(desk.folder, "vehicle"), { recursive: true });
desk.run("modules", "run", "vehicle", "-t", "--record", "vehicle.mcap");
const modules = await desk.open(await desk.serve(["replay", "vehicle.mcap"]), { viewport });
await modules.scrub(0.55);
await modules.shows("Time", /^2/);
await modules.settle();
await modules.page.screenshot({ path: place("modules.jpg"), quality: 88 });

desk.run("export", "castle.mcap", "--png", place("strip.png"), "--frames", "3", "--size", "420x280");
await desk.close();
await browser.close();
