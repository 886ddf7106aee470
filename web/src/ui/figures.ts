import type { Session } from "../app/session";
import type { Figure, Reading } from "../protocol";
import { h, hint, panel, row, update } from "./dom";
import * as format from "./format";
import { Plot } from "./plot";

/** A world's counts that get a plot, once they are above zero. Every metric gets one. */
const PLOTTED = ["messages", "motions"];

/** Counters and plots, at the picture's time. */
export function figuresPanel(session: Session): HTMLElement {
  const [counters, charts] = [h("div"), h("div")];
  const plots = new Map<string, Plot>();
  let shown: Reading | undefined;
  const current = (): Reading | undefined => session.readings.findLast(({ at }) => at <= session.time);

  const count = (): void => {
    shown = current();
    const rows = (figures: Figure[], prefix = ""): HTMLElement[] =>
      figures.map(([name, value]) => row(prefix + name.replaceAll("_", " "), format.figure(value)));
    if (!shown) {
      update(counters, hint("Nothing has happened yet."));
      return;
    }
    update(counters, ...rows(shown.counts), ...rows(shown.labels, "sent: "), hint(`As of ${format.time(shown.at)}.`));
    for (const plot of plots.values()) plot.mark(shown.at);
  };

  const chart = (group: "metrics" | "counts", name: string): void => {
    const key = `${group}/${name}`;
    const plot = plots.get(key) ?? new Plot(name, (time) => session.send({ type: "seek", time }));
    if (!plots.has(key)) charts.append(plot.element);
    plots.set(key, plot);
    const { readings } = session;
    plot.show(
      readings.map(({ at }) => at),
      readings.map((reading) => reading[group].find((figure) => figure[0] === name)?.[1] ?? null),
    );
  };

  session.on("readings", () => {
    const { metrics, counts } = session.readings[session.readings.length - 1];
    for (const [name] of metrics) chart("metrics", name);
    for (const [name, value] of counts) if (value && PLOTTED.includes(name)) chart("counts", name);
    count();
  });
  session.on("frame", () => current() === shown || count());
  count();
  return panel("Figures", charts, counters);
}
