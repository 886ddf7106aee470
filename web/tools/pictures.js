// Makes the pictures that the README and the manual show.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { Fixture, launchBrowser } from "../test/harness.js";

const picturePath = (name) => join(import.meta.dirname, "../../docs/pictures", name);
const viewport = { width: 1280, height: 720 };
const browser = await launchBrowser();
const fixture = new Fixture(browser);

async function replay(demo, fraction, ...flags) {
  fixture.run("demo", demo, "-t", "--record", `${demo}.mcap`, ...flags);
  const tab = await fixture.open(await fixture.serve(["replay", `${demo}.mcap`]), { viewport });
  await tab.scrub(fraction);
  await tab.expectText("Time", /^[1-9]/);
  return tab;
}

const castle = await replay("castle", 0.66);
await castle.waitForPicture();
await castle.page.screenshot({ path: picturePath("viewer.jpg"), quality: 88 });

const rings = await replay("rings", 0.88);
await rings.selectById(1500);
await rings.page.getByText("Trace its last change").click();
await rings.byLabel("Causes").waitFor();
await rings.waitForPicture();
await rings.page.screenshot({ path: picturePath("why.jpg"), quality: 88 });

const soccer = await replay("soccer", 0.52, "-s", "20s");
await soccer.waitForPicture();
await soccer.page.screenshot({ path: picturePath("soccer.jpg"), quality: 88 });

const swarm = await replay("swarm", 0.8, "--steps", "160");
await swarm.press("t");
await swarm.byLabel("Find by id").fill("30");
await swarm.press("Enter");
await swarm.page.locator(".cm-current-line").waitFor();
await swarm.waitForPicture();
await swarm.page.screenshot({ path: picturePath("swarm.jpg"), quality: 88 });

cpSync(picturePath("../../examples/modules/vehicle"), join(fixture.folder, "vehicle"), { recursive: true });
fixture.run("modules", "run", "vehicle", "-t", "--record", "vehicle.mcap");
const modules = await fixture.open(await fixture.serve(["replay", "vehicle.mcap"]), { viewport });
await modules.scrub(0.55);
await modules.expectText("Time", /^2/);
await modules.waitForPicture();
await modules.page.screenshot({ path: picturePath("modules.jpg"), quality: 88 });

fixture.run("export", "castle.mcap", "--png", picturePath("strip.png"), "--frames", "3", "--size", "420x280");
await fixture.close();
await browser.close();
