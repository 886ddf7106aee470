import type { Session } from "../app/session";
import type { Line } from "../protocol";
import type { FrameTimer } from "../scene3d/timer";
import { h, update } from "../ui/dom";

/** The Lag badge comes once the backlog has been at least LAG_MS for LAG_DELAY_MS, and goes after as long below it. */
const LAG_MS = 50;
const LAG_DELAY_MS = 500;
const REFRESH_MS = 250;
const GOAL_LINE = /^goal for \w+: (\d+) to (\d+)/;
const VISION_EFFECTS = { "noise.on": "noise", "noise.vanishing": "vanishing" };

/**
 * Shows the score at the picture's time. The figures are only samples, so they may be from before a goal. The log has
 * each goal at its exact time, but only its last lines are at hand. Goals never fall, so the greater count is right.
 */
export function scoreboard(session: Session): HTMLElement {
  const element = h("output", { className: "score", ariaLabel: "Score" });
  let goalLines: Line[] = [];
  session.on("log", ({ lines }) => {
    goalLines = lines.filter(({ text }) => GOAL_LINE.test(text));
  });
  session.on(["frame", "log", "readings"], () => {
    const lastGoal = goalLines.findLast(({ at }) => at <= session.time);
    const [, loggedBlue = 0, loggedYellow = 0] = GOAL_LINE.exec(lastGoal?.text ?? "") ?? [];
    const sampled = new Map(session.reading?.counts);
    const blue = Math.max(Number(loggedBlue), sampled.get("blue_goals") ?? 0);
    const yellow = Math.max(Number(loggedYellow), sampled.get("yellow_goals") ?? 0);
    update(element, `${blue} : ${yellow}`);
  });
  return element;
}

/** Shows the frame rate, whether the run lags, and what is being done to the vision. */
export function gauges(session: Session, timer: FrameTimer, setting: (name: string) => string): HTMLElement {
  const lagBadge = h("span", { className: "lag", ariaLabel: "Lag", hidden: true }, "Lag");
  const pace = h("output", { ariaLabel: "Pace", ariaLive: "off" });
  let badgeLastRight = 0;

  function refreshLagBadge(): void {
    const now = performance.now();
    const isLagging = (session.status?.backlog_ms ?? 0) >= LAG_MS;
    const showsLag = !lagBadge.hidden;
    if (isLagging === showsLag) badgeLastRight = now;
    else if (now - badgeLastRight >= LAG_DELAY_MS) lagBadge.hidden = !isLagging;
  }

  setInterval(() => {
    refreshLagBadge();
    const rate = session.status?.is_playing ? `${Math.round(1000 / timer.intervalMs)} fps` : "still";
    const effects = Object.entries(VISION_EFFECTS).filter(([name]) => setting(name) === "true");
    pace.textContent = [rate, ...effects.map(([, word]) => word)].join(" · ");
    pace.title = describeTimings(session, timer);
    lagBadge.title = pace.title;
  }, REFRESH_MS);
  return h("div", { className: "gauges" }, lagBadge, pace);
}

function describeTimings({ status }: Session, timer: FrameTimer): string {
  const lines = [`frame: ${timer.intervalMs.toFixed(1)} ms`, `draw: ${timer.drawMs.toFixed(1)} ms`];
  if (timer.gpuMs !== null) lines.push(`GPU: ${timer.gpuMs.toFixed(1)} ms`);
  lines.push(`tick: ${status?.event_us ?? 0} µs`, `backlog: ${status?.backlog_ms ?? 0} ms`, timer.device);
  return lines.join("\n");
}
