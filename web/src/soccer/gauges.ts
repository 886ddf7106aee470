import type { Session } from "../app/session";
import type { Stopwatch } from "../stage/stopwatch";
import { h } from "../ui/dom";

/** Lag shows once the backlog has been this long for LAG_SETTLES_MS, and goes once it has been shorter for as long. */
const [LAG_MS, LAG_SETTLES_MS] = [50, 500];
const REFRESH_MS = 250;

/** The score, the pace, and what is being done to the vision. */
export function gauges(session: Session, stopwatch: Stopwatch, setting: (name: string) => string): HTMLElement {
  const score = h("output", { className: "score", ariaLabel: "Score" });
  const lag = h("span", { className: "lag", ariaLabel: "Lag", hidden: true }, "Lag");
  const pace = h("output", { ariaLabel: "Pace", ariaLive: "off" });
  let steadySince = 0;
  setInterval(() => {
    const { status, readings, time } = session;
    const [backlog, now] = [status?.backlog_ms ?? 0, performance.now()];
    if (backlog >= LAG_MS !== lag.hidden) steadySince = now;
    else if (now - steadySince >= LAG_SETTLES_MS) lag.hidden = !lag.hidden;

    const counts = new Map(readings.findLast(({ at }) => at <= time)?.counts);
    score.textContent = `${counts.get("blue_goals") ?? 0} : ${counts.get("yellow_goals") ?? 0}`;
    const flags = [
      ["noise.on", "noise"],
      ["noise.vanishing", "vanishing"],
    ].filter(([name]) => setting(name) === "true");
    const rate = status?.is_playing ? `${Math.round(1000 / stopwatch.interval)} fps` : "still";
    pace.textContent = [rate, ...flags.map(([, word]) => word)].join(" · ");
    pace.title = [
      `frame: ${stopwatch.interval.toFixed(1)} ms`,
      `draw: ${stopwatch.draw.toFixed(1)} ms`,
      ...(stopwatch.gpu === null ? [] : [`GPU: ${stopwatch.gpu.toFixed(1)} ms`]),
      `tick: ${status?.event_us ?? 0} µs`,
      `backlog: ${backlog} ms`,
      stopwatch.device,
    ].join("\n");
    lag.title = pace.title;
  }, REFRESH_MS);
  return h("div", {}, score, h("div", { className: "gauges" }, lag, pace));
}
