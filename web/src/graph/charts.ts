// These are the plots that a bus's Plotter modules make. Lengths are in CSS pixels.
import type { Session } from "../app/session";
import { type Context, LIGHT_FOREGROUND, roundStep } from "../plane/canvas";
import { cssColor } from "../plane/colors";
import type { Chart, Color, Seconds } from "../protocol";
import { h, hiddenPanel } from "../ui/dom";
import { significant } from "../ui/format";
import { drawText, seriesColor } from "./drawing";
import { Legend } from "./legend";

const MARGIN = { left: 44, top: 24, bottom: 34 };
const MIN_TICK_GAP = { x: 60, y: 28 };
const TIME_AXIS = "time (s)";
const SIDEBAR_CHART = { width: 308, height: 170, pixelRatio: 2 };
/** The label of the last tick reaches this far past a chart. */
const LABEL_OVERHANG = 12;

interface Range {
  low: number;
  high: number;
}

/** The rectangle inside a chart's margins, and the ranges that it shows. */
class PlotArea {
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly xRange: Range;
  readonly yRange: Range;

  constructor(chart: Chart, chartWidth: number, chartHeight: number, legendHeight: number) {
    this.top = MARGIN.top + legendHeight;
    this.width = chartWidth - MARGIN.left;
    this.height = chartHeight - this.top - MARGIN.bottom;
    this.xRange = rangeOf(chart, 0, 0);
    this.yRange = rangeOf(chart, 1, 0.04);
  }

  screenX(x: number): number {
    const { low, high } = this.xRange;
    return MARGIN.left + (this.width * (x - low)) / (high - low);
  }

  screenY(y: number): number {
    const { low, high } = this.yRange;
    return this.top + (this.height * (high - y)) / (high - low);
  }
}

/** Returns the range of the x (0) or y (1) values, padded by a fraction of itself. It is never empty. */
function rangeOf({ curves }: Chart, axis: 0 | 1, padding: number): Range {
  let low = Infinity;
  let high = -Infinity;
  for (const { points } of curves ?? []) {
    for (let i = axis; i < points.length; i += 2) {
      low = Math.min(low, points[i]);
      high = Math.max(high, points[i]);
    }
  }
  if (low > high) return { low: 0, high: 1 };
  const isConstant = high - low <= 1e-9 * Math.abs(high);
  const margin = isConstant ? 1 + Math.abs(high) / 2 : padding * (high - low);
  return { low: low - margin, high: high + margin };
}

/** Returns round numbers in a range, no more than about maxCount. */
function ticksOf({ low, high }: Range, maxCount: number): number[] {
  const { step } = roundStep((high - low) / Math.max(maxCount, 2));
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

export interface ChartOptions {
  width: number;
  height: number;
  /** A chart over time has a line here. */
  time: Seconds;
  foreground: Color;
}

/** Draws a chart from the context's origin. */
export function drawChart(context: Context, chart: Chart, { width, height, time, foreground }: ChartOptions): void {
  const room = width - MARGIN.left;
  const titleStyle = { sizePx: 13, color: foreground, maxWidth: room / 2 };
  const titleWidth = Math.min(drawText(context, chart.title, MARGIN.left, 8, titleStyle), titleStyle.maxWidth);
  const legend = new Legend(context, chart, room, titleWidth, foreground);
  const area = new PlotArea(chart, width, height, legend.extraHeight);
  drawAxes(context, area, chart.x, foreground);
  drawCurves(context, area, chart);
  legend.draw(width);

  if (chart.x === TIME_AXIS && time >= area.xRange.low && time < area.xRange.high) {
    context.fillStyle = cssColor(foreground, 0.6);
    context.fillRect(area.screenX(time), area.top, 1, area.height);
  }
}

function drawAxes(context: Context, area: PlotArea, xLabel: string, color: Color): void {
  const style = { sizePx: 10, color, opacity: 0.6, align: "center" } as const;
  const bottom = area.top + area.height;
  context.fillStyle = cssColor(color, 0.04);
  context.fillRect(MARGIN.left, area.top, area.width, area.height);
  drawText(context, xLabel, MARGIN.left + area.width / 2, bottom + 24, style);

  for (const x of ticksOf(area.xRange, area.width / MIN_TICK_GAP.x)) {
    context.fillStyle = cssColor(color, 0.08);
    context.fillRect(area.screenX(x), area.top, 1, area.height);
    drawText(context, String(significant(x, 6)), area.screenX(x), bottom + 10, style);
  }
  for (const y of ticksOf(area.yRange, area.height / MIN_TICK_GAP.y)) {
    context.fillStyle = cssColor(color, 0.08);
    context.fillRect(MARGIN.left, area.screenY(y), area.width, 1);
    drawText(context, String(significant(y, 6)), MARGIN.left - 6, area.screenY(y), { ...style, align: "right" });
  }
}

/** The first curve is drawn last, so that it lies on top. */
function drawCurves(context: Context, area: PlotArea, { curves }: Chart): void {
  context.lineWidth = 1.5;
  context.lineJoin = "round";
  for (const [index, { points }] of [...(curves ?? []).entries()].reverse()) {
    context.beginPath();
    for (let i = 0; i < points.length; i += 2) context.lineTo(area.screenX(points[i]), area.screenY(points[i + 1]));
    context.strokeStyle = cssColor(seriesColor(index));
    context.stroke();
  }
}

/** Shows the plots in the sidebar, for a bus whose picture is that of a mounted world. */
export function chartsPanel(session: Session): HTMLElement {
  const { width, height, pixelRatio } = SIDEBAR_CHART;
  const canvas = h("canvas");
  canvas.style.width = `${width}px`;
  const element = hiddenPanel("Plots", canvas);
  let charts: Chart[] = [];
  let drawnTime: Seconds | null = null;

  function draw(): void {
    drawnTime = session.time;
    element.hidden = charts.length === 0;
    canvas.width = pixelRatio * width;
    canvas.height = pixelRatio * height * charts.length;
    const context = canvas.getContext("2d") as Context;
    context.textBaseline = "middle";
    for (const [index, chart] of charts.entries()) {
      context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, pixelRatio * index * height);
      const options = { width: width - LABEL_OVERHANG, height, time: session.time, foreground: LIGHT_FOREGROUND };
      drawChart(context, chart, options);
    }
  }

  session.on("plots", ({ plots }) => {
    charts = plots ?? [];
    draw();
  });
  // Topics come with each new time, but no more than ten times a second.
  session.on("topics", () => {
    if (session.time !== drawnTime) draw();
  });
  return element;
}
