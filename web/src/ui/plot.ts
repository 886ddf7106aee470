import uPlot from "uplot";
import type { Seconds } from "../protocol";
import { h } from "./dom";
import * as format from "./format";

const AXIS_STYLE = {
  stroke: "#8391a9",
  font: "10px system-ui",
  gap: 3,
  ticks: { show: false },
  grid: { stroke: "#ffffff0d", width: 1 },
};

/** Pads the range as uPlot does. A figure that has always been 0 gets the range to 1, where uPlot would take 100. */
function valueRange(_: uPlot, low: number, high: number): uPlot.Range.MinMax {
  return low || high ? uPlot.rangeNum(low, high, 0.1, true) : [0, 1];
}

function plotOptions(): uPlot.Options {
  return {
    width: 300,
    height: 92,
    padding: [6, 20, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false }, y: { range: valueRange } },
    axes: [
      { ...AXIS_STYLE, size: 18, space: 70, values: (_, ticks) => ticks.map(format.shortTime) },
      { ...AXIS_STYLE, size: 38, space: 20, values: (_, ticks) => ticks.map(format.shortFigure) },
    ],
    series: [{}, { stroke: "#6cb6ff", fill: "#6cb6ff1f", width: 1.5, points: { show: false } }],
  };
}

/** Plots one figure over the whole run, with a line at the picture's time. A click goes to a time. */
export class Plot {
  readonly element: HTMLElement;
  private readonly value = h("output");
  private readonly timeMarker = h("i", { className: "time-marker" });
  private readonly chart: uPlot;
  private times: Seconds[] = [];
  private values: (number | null)[] = [];

  constructor(name: string, seek: (time: Seconds) => void) {
    this.element = h("figure", { ariaLabel: name }, h("figcaption", {}, h("span", {}, name), this.value));
    this.chart = new uPlot(plotOptions(), [[], []], this.element);
    this.chart.over.append(this.timeMarker);
    this.chart.over.onclick = ({ offsetX }) => seek(this.chart.posToVal(offsetX, "x"));
  }

  setData(times: Seconds[], values: (number | null)[]): void {
    this.times = times;
    this.values = values;
    // The start is drawn at time 0, not a nanosecond before it.
    this.chart.setData([times.map((time) => Math.max(time, 0)), values]);
  }

  /** Moves the line to a time, and shows the value of the sample that was taken at sampleTime. */
  mark(time: Seconds, sampleTime: Seconds | undefined): void {
    const { times, values } = this;
    const value = sampleTime === undefined ? null : values[times.lastIndexOf(sampleTime)];
    this.value.textContent = format.figure(value ?? null);

    const span = times[times.length - 1] - times[0];
    const fraction = span > 0 ? (time - times[0]) / span : 0;
    this.timeMarker.style.left = `${100 * Math.min(Math.max(fraction, 0), 1)}%`;
  }
}
