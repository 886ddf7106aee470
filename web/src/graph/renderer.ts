import type { Painter, Rig } from "../app/painter";
import { Sheet } from "../flat/sheet";
import type { Chart, Graph, Seconds, Topic } from "../protocol";
import { drawChart } from "./charts";
import { drawRails, railsSize } from "./rails";

const [LEFT, MARGIN, LEAST_CHART] = [66, 22, [300, 170]];

/** A bus's graph, and under it the plots. */
export class Board extends Sheet implements Painter, Rig {
  readonly rig = this;
  topics: Topic[] = [];
  charts: Chart[] = [];
  time: Seconds = 0;
  private size = [1, 1];
  private shift = [0, 0];
  private scale = 1;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly graph: Graph,
  ) {
    super(canvas);
  }

  override resize(width: number, height: number, density: number): void {
    this.size = [width, height];
    super.resize(width, height, density);
  }

  pan(x: number, y: number): void {
    this.shift = [this.shift[0] + x * this.size[1], this.shift[1] + y * this.size[1]];
  }

  zoom(factor: number, pointer?: MouseEvent): void {
    const about = pointer ? [pointer.offsetX, pointer.offsetY] : [0, 0];
    const ratio = Math.min(Math.max(this.scale / factor, 0.05), 20) / this.scale;
    this.shift = this.shift.map((shift, i) => about[i] + (shift - about[i]) * ratio);
    this.scale *= ratio;
  }

  reset(): void {
    [this.shift, this.scale] = [[0, 0], 1];
    this.invalidate();
  }

  draw(): void {
    const { pen, charts, ink } = this;
    const [leastWidth, railsHeight] = railsSize(this.graph);
    const [width, height] = [this.size[0] - LEFT - MARGIN, this.size[1] - railsHeight - 2 * MARGIN];
    this.clear();
    pen.save();
    pen.transform(this.scale, 0, 0, this.scale, this.shift[0], this.shift[1]);
    pen.translate(LEFT, MARGIN);
    drawRails(pen, this.graph, this.topics, Math.max(width, leastWidth), ink);
    const columns = Math.max(Math.min(Math.floor(width / LEAST_CHART[0]), Math.ceil(Math.sqrt(charts.length))), 1);
    const cell = [width / columns, Math.max(height / Math.ceil(charts.length / columns), LEAST_CHART[1])];
    for (const [i, chart] of charts.entries()) {
      pen.save();
      pen.translate((i % columns) * cell[0], railsHeight + MARGIN + Math.floor(i / columns) * cell[1]);
      drawChart(pen, chart, [cell[0] - 8, cell[1] - 4], this.time, ink);
      pen.restore();
    }
    pen.restore();
    this.onDrawn();
  }
}
