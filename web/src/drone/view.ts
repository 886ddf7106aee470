import type { Session } from "../app/session";
import type { FlatMap } from "../flat/map";
import { FlatShow } from "../flat/show";
import { h } from "../ui/dom";

const OUTCOMES: Record<string, string> = { '"won"': "won", '"time_up"': "time is up" };

/** A game's map, under its score. The topics tell all about the drone, so it needs no inspector. */
export class DroneShow extends FlatShow {
  override readonly noun = "";

  constructor(session: Session, map: FlatMap, canvas: HTMLCanvasElement) {
    super(session, map, canvas);
    const [score, standing] = [h("output", { ariaLive: "off" }), h("small")];
    const game = session.hello?.stage.graph?.topics.findIndex(({ name }) => name === "game") ?? 0;
    this.overlay.replaceChildren(h("div", { className: "stopwatch aside", ariaLabel: "Score" }, score, standing));
    session.on("topics", ({ topics }) => {
      const fields = Object.fromEntries(topics[game].fields ?? []);
      const clock = OUTCOMES[fields.outcome] ?? `${Math.ceil(Number(fields.seconds_left))} s left`;
      score.textContent = fields.score ?? "0";
      standing.textContent = fields.level ? `level ${fields.level} · ${clock}` : "ready";
    });
  }
}
