import uPlot from "uplot";
import type { Seconds } from "../protocol";
import { h } from "./dom";
import * as format from "./format";

const [WIDTH, HEIGHT] = [300, 92];
const AXIS = {
  stroke: "#8391a9",
  font: "10px system-ui",
  ticks: { show: false },
  grid: { stroke: "#ffffff0d", width: 1 },
};

/** One figure over the whole run, with a line at the picture's time. A click goes to a time. */
export class Plot {
  private readonly value = h("output");
  private readonly needle = h("i", { className: "needle" });
  readonly element: HTMLElement;
  private readonly chart: uPlot;

  constructor(name: string, seek: (time: Seconds) => void) {
    this.element = h("figure", { ariaLabel: name }, h("figcaption", {}, h("span", {}, name), this.value));
    const options: uPlot.Options = {
      width: WIDTH,
      height: HEIGHT,
      padding: [6, 14, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false } },
      axes: [
        { ...AXIS, size: 18, gap: 3, space: 70, values: (_, ticks) => ticks.map(format.shortTime) },
        { ...AXIS, size: 38, gap: 3, space: 20, values: (_, ticks) => ticks.map(format.shortFigure) },
      ],
      series: [{}, { stroke: "#6cb6ff", fill: "#6cb6ff1f", width: 1.5, points: { show: false } }],
    };
    this.chart = new uPlot(options, [[], []], this.element);
    this.chart.over.append(this.needle);
    this.chart.over.onclick = ({ offsetX }) => seek(this.chart.posToVal(offsetX, "x"));
  }

  show(times: Seconds[], values: (number | null)[]): void {
    this.chart.setData([times, values]);
  }

  mark(at: Seconds): void {
    const [times, values] = this.chart.data;
    const [first, last] = [times[0], times[times.length - 1]];
    this.value.textContent = format.figure(values[times.lastIndexOf(at)] ?? null);
    this.needle.style.left = `${(100 * (at - first)) / (last - first || 1)}%`;
  }
}
