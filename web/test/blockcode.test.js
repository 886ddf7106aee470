// A C++ block code's own user interface: its text, its keys and its selection.
import { eventually } from "./harness.js";
import { ROW, test } from "./setup.js";

const PROGRAM = String.raw`#include "robots/slidingCubes/slidingCubesSimulator.h"
using namespace SlidingCubes;

string heard = "start";

struct Listener : SlidingCubesBlockCode {
    using SlidingCubesBlockCode::SlidingCubesBlockCode;
    void startup() override {}
    void note(const string &what) { heard += " " + what + to_string(getId()); }
    void onBlockSelected() override { note("selected"); }
    void onUserKeyPressed(unsigned char key, int, int) override { note(string(1, key)); }
    void onUserArrowKeyPressed(unsigned char, int, int) override { getId() == 1 ? note("arrow") : void(); }
    string onInterfaceDraw() override { return "<b>Heard</b>\n" + heard; }
};

int main(int argc, char **argv) {
    createSimulator(argc, argv, [](BuildingBlock *host) -> BlockCode * {
        return new Listener(static_cast<SlidingCubesBlock *>(host));
    });
    deleteSimulator();
}`;

test("a block code's text follows its keys, its selection and the timeline", async (fixture) => {
  const args = ["-p", fixture.write("listener.cpp", PROGRAM)];
  // The build takes longer than a viewer may take to start.
  fixture.run("lattice", "-t", "-c", fixture.write("world.xml", ROW), ...args);
  const tab = await fixture.lattice(ROW, ...args, "-R", "--record", "run.mcap");
  const expectHeard = (text) => tab.expectText("The program's text", `<b>Heard</b> ${text}`);
  await tab.expectPhase(/nothing left/i);
  await expectHeard("start");

  // In its field, even the key that quits goes to the program.
  await tab.byLabel("Type keys for the program").focus();
  for (const key of ["q", ";", "ArrowLeft", "Escape"]) await tab.press(key);
  await expectHeard("start q1 ;1 arrow1");

  await tab.centerOn(3);
  await tab.canvas.click({ modifiers: ["ControlOrMeta"] });
  await expectHeard("start q1 ;1 arrow1 selected3");
  await tab.scrub(0);
  await expectHeard("start");
  await tab.quit({ discardsEdits: true });

  // Watching a recording runs its program only if the user asks for the text.
  const replay = await fixture.open(await fixture.serve(["replay", "run.mcap"]));
  await replay.press("End");
  await eventually(() => replay.byLabel("Show the program's text").getAttribute("aria-pressed"), "false");
  await replay.byLabel("Show the program's text").click();
  await replay.expectText("The program's text", /selected3$/);
});
