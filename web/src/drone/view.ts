import type { ViewContext } from "../app/view";
import { PlaneView } from "../plane/view";
import { h } from "../ui/dom";

/** The words for a game that is over, by the value of its topic's outcome field. */
const OUTCOMES: Record<string, string> = { '"won"': "won", '"time_up"': "time is up" };

/** The drone game's map, under its score. The topics tell all about the drone, so it needs no inspector. */
export class DroneView extends PlaneView {
  override readonly inspector = undefined;

  constructor(context: ViewContext) {
    super(context);
    const score = h("output", { ariaLive: "off" });
    const progress = h("small");
    this.overlay.replaceChildren(h("div", { className: "stopwatch aside", ariaLabel: "Score" }, score, progress));

    const gameTopic = context.hello.stage.graph?.topics.findIndex(({ name }) => name === "game") ?? 0;
    context.session.on("topics", ({ topics }) => {
      const game = Object.fromEntries(topics[gameTopic].fields ?? []);
      const state = OUTCOMES[game.outcome] ?? `${Math.ceil(Number(game.seconds_left))} s left`;
      score.textContent = game.score ?? "0";
      progress.textContent = game.level ? `level ${game.level} · ${state}` : "ready";
    });
  }
}
