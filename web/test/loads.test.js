// The colours, the marks and the panel of the loads follow the modules.
import { eventually } from "./harness.js";
import { test } from "./setup.js";

/** An arm of four leaves a block, and one more would break it. */
const ARM = `<world family="BB" gridSize="12,3,4"><blockList color="0,0,255">
  <block position="7,1,1"/><block position="6,1,1"/><block position="5,1,1"/><block position="4,1,1"/>
  <blockBox boxOrigin="0,0,0" boxSize="4,3,2"/>
</blockList></world>`;

const redShare = async (tab) => (await tab.analyzePicture()).red;

test("loads follow edits, the timeline and their switch", async (fixture) => {
  const scenario = fixture.write("add.txt", "1s add 8,1,1 blue");
  const tab = await fixture.lattice(ARM, "-p", "idle", "--gravity", "show", "--scenario", scenario);
  const panel = tab.page.getByRole("region", { name: "Loads" });
  const expectLoads = (wanted) => eventually(() => panel.innerText(), wanted);
  await expectLoads(/stands\s+worst bond 0\.64, from 4,1,1 to 3,1,1/);
  await tab.press("R");
  await expectLoads(/breaks\s+worst bond 1\.00/);
  await eventually(
    () => redShare(tab),
    (share) => share > 0,
  );

  await tab.chooseFromMenu(3, "Delete");
  await expectLoads(/falls\s+worst bond 0\.04/);
  await tab.scrub(0.2);
  await expectLoads(/stands\s+worst bond 0\.64/);

  await tab.press("End");
  await tab.press("l");
  await eventually(() => panel.isHidden());
  await eventually(() => redShare(tab), 0);
});

test("a recording shows its loads when asked, with the material of its run", async (fixture) => {
  const world = fixture.write("arm.xml", ARM);
  fixture.run("lattice", "-t", "-c", world, "--hardware-set", "lateral_strength_n=29.94", "--record", "arm.mcap");
  const tab = await fixture.open(await fixture.serve(["replay", "arm.mcap"]));
  await tab.press("l");
  await eventually(() => tab.page.getByRole("region", { name: "Loads" }).innerText(), /worst bond 0\.32/);
});
