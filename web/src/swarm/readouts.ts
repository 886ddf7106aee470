import type { Session } from "../app/session";
import { cssColor, signalColor } from "../plane/colors";
import type { Seconds } from "../protocol";
import { h, swatch, update } from "../ui/dom";
import * as format from "../ui/format";

/** Times are rounded to nanoseconds, so a step may fall this much short of a multiple of the pace. */
const ROUNDING_S = 6e-10;

/** Returns the fault that has stopped the run at the picture's time, if there is one. */
export function runtimeFault(session: Session): { figure: number; line: number; cause: string } | null {
  const match = /^(\d+) (\d+) (.*)/.exec(session.note("fault") ?? "");
  return match && { figure: Number(match[1]), line: Number(match[2]), cause: match[3] };
}

/** Shows the time since the last reset, the step and the number of robots. */
export function stopwatch(session: Session): HTMLElement {
  const watch = h("output", { ariaLabel: "Stopwatch", ariaLive: "off" });
  const counts = h("small", { ariaLabel: "Counts" });
  session.on("frame", ({ time, freeBodies }) => {
    const elapsed = Math.max(time - session.epoch, 0);
    const step = Math.floor((elapsed + ROUNDING_S) / Number(session.note("pace")));
    const noun = freeBodies.length === 1 ? "robot" : "robots";
    watch.textContent = formatStopwatch(elapsed);
    counts.textContent = `step ${format.figure(step)} · ${format.figure(freeBodies.length)} ${noun}`;
  });
  return h("div", { className: "stopwatch" }, watch, counts);
}

/** Writes minutes, seconds and hundredths, as in 01:07.30. */
function formatStopwatch(elapsed: Seconds): string {
  const hundredths = Math.floor(elapsed * 100 + 1e-5);
  const twoDigits = (part: number): string => String(Math.floor(part)).padStart(2, "0");
  return `${twoDigits(hundredths / 6000)}:${twoDigits((hundredths / 100) % 60)}.${twoDigits(hundredths % 100)}`;
}

/** Shows the colour of each signal that is in use. */
export function signalLegend(session: Session): HTMLElement {
  const element = h("div", { className: "legend", ariaLabel: "Signals" });
  const entry = (label: string, signal: number): HTMLElement | null =>
    label === "" ? null : h("span", {}, swatch(cssColor(signalColor(signal))), label);
  session.on("decor", ({ signals }) => update(element, ...(signals ?? []).map(entry)));
  return element;
}
