import type { Camera } from "../app/renderer";
import { Renderer2D } from "../plane/canvas";
import type { Chart, Seconds, Topic } from "../protocol";
import { drawChart } from "./charts";
import { diagramSize, drawDiagram } from "./diagram";
import type { Diagram } from "./fold";

/** Lengths are in CSS pixels. The left margin is clear of the tool bar. */
const LEFT_MARGIN = 66;
const MARGIN = 22;
const MIN_CHART = { width: 300, height: 170 };
const MIN_SCALE = 0.05;
const MAX_SCALE = 20;

/** Pans and zooms a drawing that is laid out in CSS pixels. */
class DrawingCamera implements Camera {
  offsetX = 0;
  offsetY = 0;
  scale = 1;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  pan(x: number, y: number): void {
    this.offsetX += x * this.canvas.clientHeight;
    this.offsetY += y * this.canvas.clientHeight;
  }

  zoom(factor: number, pointer?: MouseEvent): void {
    const fixedX = pointer?.offsetX ?? 0;
    const fixedY = pointer?.offsetY ?? 0;
    const ratio = Math.min(Math.max(this.scale / factor, MIN_SCALE), MAX_SCALE) / this.scale;
    this.offsetX = fixedX + (this.offsetX - fixedX) * ratio;
    this.offsetY = fixedY + (this.offsetY - fixedY) * ratio;
    this.scale *= ratio;
  }

  reset(): void {
    this.setPose([0, 0, 1]);
  }

  getPose(): number[] {
    return [this.offsetX, this.offsetY, this.scale];
  }

  setPose(pose: number[]): void {
    [this.offsetX, this.offsetY, this.scale] = pose;
  }
}

/** Draws a bus's diagram, and under it the plots. */
export class GraphRenderer extends Renderer2D {
  readonly camera: DrawingCamera;
  topics: Topic[] = [];
  charts: Chart[] = [];
  time: Seconds = 0;

  constructor(
    canvas: HTMLCanvasElement,
    public diagram: Diagram,
  ) {
    super(canvas);
    this.camera = new DrawingCamera(canvas);
  }

  protected render(): void {
    const { context, camera } = this;
    const { graph, sources } = this.diagram;
    const latest = sources.map((topic) => this.topics[topic]);
    const diagram = diagramSize(graph);
    const width = this.width - LEFT_MARGIN - MARGIN;
    this.clear();
    context.save();
    context.transform(camera.scale, 0, 0, camera.scale, camera.offsetX, camera.offsetY);

    context.translate(LEFT_MARGIN, MARGIN);
    drawDiagram(context, graph, latest, Math.max(width, diagram.minWidth), this.foreground);
    context.translate(0, diagram.height + MARGIN);
    this.drawCharts(width, this.height - diagram.height - 2 * MARGIN);
    context.restore();
  }

  /** Lays the charts out in a grid that is as near to square as the width allows. */
  private drawCharts(width: number, height: number): void {
    const { context, charts, time, foreground } = this;
    const fittingColumns = Math.floor(width / MIN_CHART.width);
    const columns = Math.max(Math.min(fittingColumns, Math.ceil(Math.sqrt(charts.length))), 1);
    const cellWidth = width / columns;
    const cellHeight = Math.max(height / Math.ceil(charts.length / columns), MIN_CHART.height);
    for (const [index, chart] of charts.entries()) {
      context.save();
      context.translate((index % columns) * cellWidth, Math.floor(index / columns) * cellHeight);
      drawChart(context, chart, { width: cellWidth - 8, height: cellHeight - 4, time, foreground });
      context.restore();
    }
  }
}
