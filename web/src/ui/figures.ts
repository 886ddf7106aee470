import type { Session } from "../app/session";
import type { Figure, Reading } from "../protocol";
import { h, hint, panel, row, staleNote, update } from "./dom";
import * as format from "./format";
import { Plot } from "./plot";

/** These counts get a plot once they are above zero. So does every metric but those of the final check. */
const PLOTTED_COUNTS = ["messages", "motions", "cells_filled", "overlaps"];

/** Shows the run's counts and plots at the picture's time. Figures are sampled, so it says when they are older. */
export function figuresPanel(session: Session): HTMLElement {
  const headlines = h("div");
  const plotList = h("div");
  const countList = h("div");
  const timeNote = h("div");
  const element = panel("Figures", headlines, plotList, countList, timeNote);
  const plots = new Map<string, Plot>();
  let shownReading: Reading | undefined;

  function updatePlot(group: "metrics" | "counts", name: string): void {
    const key = `${group}/${name}`;
    let plot = plots.get(key);
    if (!plot) {
      plot = new Plot(name, (time) => session.seek(time));
      plots.set(key, plot);
      plotList.append(plot.element);
    }
    const times = session.readings.map(({ at }) => at);
    const values = session.readings.map((reading) => figureNamed(reading[group], name));
    plot.setData(times, values);
  }

  function showTime(): void {
    const { reading, time, status } = session;
    if (reading !== shownReading) {
      shownReading = reading;
      const unplotted = reading?.metrics.filter(([name]) => !plots.has(`metrics/${name}`));
      update(headlines, ...progress(reading?.counts), ...rows(unplotted, ""));
      update(countList, ...rows(reading?.counts, ""), ...rows(reading?.labels, "sent: "));
    }
    for (const plot of plots.values()) plot.mark(time, reading?.at);

    // While the picture plays, a sample is always a little behind, and a warning would only flicker.
    const isStale = reading !== undefined && reading.at !== time && !status?.is_playing;
    element.classList.toggle("stale", isStale);
    if (!reading) update(timeNote, hint("No figures were sampled this early."));
    else if (isStale) update(timeNote, staleNote(`Sampled at ${format.time(reading.at)}, before the time shown.`));
    else update(timeNote, hint(`As of ${format.time(reading.at)}.`));
  }

  session.on("readings", () => {
    const { metrics, counts } = session.readings[session.readings.length - 1];
    // A metric that only the last of several readings has would be a plot of one point.
    const earlierMetrics = session.readings.at(-2)?.metrics ?? metrics;
    for (const [name] of metrics) {
      if (earlierMetrics.some(([earlier]) => earlier === name)) updatePlot("metrics", name);
    }
    for (const [name, value] of counts) {
      if (value && PLOTTED_COUNTS.includes(name)) updatePlot("counts", name);
    }
  });
  session.on(["readings", "frame", "status"], showTime);
  return element;
}

function figureNamed(figures: Figure[], name: string): number | null {
  return figures.find(([each]) => each === name)?.[1] ?? null;
}

function rows(figures: Figure[] | undefined, prefix: string): HTMLElement[] {
  return (figures ?? []).map(([name, value]) => row(prefix + name.replaceAll("_", " "), format.figure(value)));
}

/** Returns a bar that shows how much of the target is filled, or nothing in a world without a target. */
function progress(counts: Figure[] = []): HTMLElement[] {
  const total = figureNamed(counts, "target_cells");
  if (!total) return [];
  const filled = figureNamed(counts, "cells_filled") ?? 0;
  const bar = h("progress", { max: total, value: filled, ariaLabel: "Target filled" });
  bar.style.width = "100%";
  return [row("target filled", `${Math.floor((100 * filled) / total)}%`), bar];
}
