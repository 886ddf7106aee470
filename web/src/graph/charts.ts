import type { Session } from "../app/session";
import { css } from "../flat/colors";
import type { Chart, Color, Seconds } from "../protocol";
import { h, panel } from "../ui/dom";
import { hue, type Pen, write } from "./palette";

const [LEFT, TOP, BOTTOM] = [44, 24, 34];

/** The least and the greatest of an axis, with some room between. */
function rangeOf({ curves }: Chart, axis: number): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (const { points } of curves ?? [])
    for (let i = axis; i < points.length; i += 2) [low, high] = [Math.min(low, points[i]), Math.max(high, points[i])];
  if (low > high) return [0, 1];
  const margin = Math.max(0.04 * axis * (high - low), high - low > 1e-9 * Math.abs(high) ? 0 : 1 + Math.abs(high) / 2);
  return [low - margin, high + margin];
}

function roundNumbers([low, high]: [number, number], most: number): number[] {
  const least = (high - low) / Math.max(most, 2);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** Draws a plotter's panel from the pen's origin. One over time is marked at the picture's. */
export function drawChart(pen: Pen, chart: Chart, [width, height]: number[], now: Seconds, ink: Color): void {
  const [xs, ys] = [rangeOf(chart, 0), rangeOf(chart, 1)];
  const [across, down] = [width - LEFT, height - TOP - BOTTOM];
  const column = (x: number): number => LEFT + (across * (x - xs[0])) / (xs[1] - xs[0]);
  const row = (y: number): number => TOP + (down * (ys[1] - y)) / (ys[1] - ys[0]);
  const style = (opacity: number, textAlign: CanvasTextAlign = "left", color = ink): Pen =>
    Object.assign(pen, { fillStyle: css(color, opacity), textAlign });
  const label = (x: number): string => String(Number(x.toPrecision(6)));

  pen.font = "13px system-ui, sans-serif";
  write(style(1), chart.title, LEFT, 8, across / 2);
  let legendRoom = across - pen.measureText(chart.title).width - 12;
  pen.font = "10px system-ui, sans-serif";
  style(0.04).fillRect(LEFT, TOP, across, down);
  style(0.6, "center").fillText(chart.x, LEFT + across / 2, height - 10);
  for (const x of roundNumbers(xs, across / 60)) {
    style(0.08).fillRect(column(x), TOP, 1, down);
    style(0.6, "center").fillText(label(x), column(x), TOP + down + 10);
  }
  for (const y of roundNumbers(ys, down / 28)) {
    style(0.08).fillRect(LEFT, row(y), across, 1);
    style(0.6, "right").fillText(label(y), LEFT - 6, row(y));
  }
  let legendEnd = width;
  for (const [n, { name, points }] of [...(chart.curves ?? []).entries()].reverse()) {
    pen.beginPath();
    for (let i = 0; i < points.length; i += 2) pen.lineTo(column(points[i]), row(points[i + 1]));
    Object.assign(pen, { strokeStyle: css(hue(n)), lineWidth: 1.5, lineJoin: "round" }).stroke();
    const taken = pen.measureText(name).width + 10;
    if (legendRoom > 30) write(style(1, "right", hue(n)), name, legendEnd, 9, legendRoom);
    [legendEnd, legendRoom] = [legendEnd - taken, legendRoom - taken];
  }
  if (chart.x === "time (s)" && now >= xs[0] && now < xs[1]) style(0.6).fillRect(column(now), TOP, 1, down);
}

/** The plots of a bus that shows a world, for the sidebar. */
export function chartsPanel(session: Session): HTMLElement {
  const size = [308, 170];
  const canvas = h("canvas");
  const element = Object.assign(panel("Plots", canvas), { hidden: true });
  canvas.style.width = `${size[0]}px`;
  session.on("plots", ({ plots }) => {
    element.hidden = !plots?.length;
    Object.assign(canvas, { width: 2 * size[0], height: 2 * size[1] * (plots?.length ?? 0) });
    const pen = Object.assign(canvas.getContext("2d") as Pen, { textBaseline: "middle" });
    for (const [i, chart] of (plots ?? []).entries()) {
      pen.setTransform(2, 0, 0, 2, 0, 2 * i * size[1]);
      drawChart(pen, chart, size, -1, 0xc4d3ee);
    }
  });
  return element;
}
