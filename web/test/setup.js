// What the test files share: one browser each, a new fixture for every test, and some small worlds.
import { after, before, test as plainTest } from "node:test";
import { Fixture, launchBrowser } from "./harness.js";

let browser;
before(async () => {
  browser = await launchBrowser();
});
after(() => browser.close());

export function test(name, body) {
  plainTest(name, async (t) => {
    const fixture = new Fixture(browser);
    t.after(() => fixture.close());
    await body(fixture);
  });
}

export function world(family, grid, blocks, rest = "") {
  return `<world family="${family}" gridSize="${grid}"><blockList color="blue">${blocks}</blockList>${rest}</world>`;
}

/** Five cubes along x. A message takes 32 µs from one to the next. */
export const ROW = world("RB", "7,3,3", `<blocksLine values="011111" line="1"/>`);

const HEAD_ON = `<camera target="3,2,1" directionSpherical="0,0,14" angle="35"/>`;
/** A catom on the left end of a row of four. */
export const CATOMS = world("C2D", "8,1,4", `<block position="1,0,1"/><blocksLine values="01111"/>`, HEAD_ON);

/** Runs the probe on a world, and opens it. */
export async function probe(fixture, text, ...args) {
  return fixture.open(
    await fixture.serve(["--json", "-c", fixture.write("world.xml", text), ...args], process.env.PROBE),
  );
}
