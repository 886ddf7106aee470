// What the test files share: one browser each, a new desk for every test, and some small worlds.
import { after, before, test as plainTest } from "node:test";
import { Desk, launchBrowser } from "./harness.js";

let browser;
before(async () => {
  browser = await launchBrowser();
});
after(() => browser.close());

export function test(name, body) {
  plainTest(name, async (t) => {
    const desk = new Desk(browser);
    t.after(() => desk.close());
    await body(desk);
  });
}

export function world(family, grid, blocks, rest = "") {
  return `<world family="${family}" gridSize="${grid}"><blockList color="blue">${blocks}</blockList>${rest}</world>`;
}

/** Five cubes along x. A message takes 32 µs from one to the next. */
export const ROW = world("RB", "7,3,3", `<blocksLine values="011111" line="1"/>`);

/** Runs the probe on a world, and opens it. */
export async function probe(desk, text, ...args) {
  return desk.open(await desk.serve(["--json", "-c", desk.write("world.xml", text), ...args], process.env.PROBE));
}
