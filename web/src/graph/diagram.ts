import { css } from "../flat/colors";
import type { Color, Graph, Topic } from "../protocol";
import { hue, type Pen, write } from "./palette";
import { rateOf } from "./topics";

const [LABELS, NARROWEST, CARD, ROW] = [130, 96, 46, 25];

export function railsSize({ nodes, topics }: Graph): [number, number] {
  return [LABELS + NARROWEST * nodes.length, CARD + ROW * (topics.length + 0.5)];
}

/** Draws a bus: modules side by side, and under them a rail for each topic, with a dot for its publisher and arrows to its readers. */
export function drawRails(pen: Pen, graph: Graph, latest: Topic[], width: number, ink: Color): void {
  const pitch = (width - LABELS) / graph.nodes.length;
  const [column, line] = [(n: number) => LABELS + (n + 0.5) * pitch, (n: number) => CARD + ROW * (n + 1)];
  const style = (size: number, opacity: number, textAlign: CanvasTextAlign, color = ink): Pen =>
    Object.assign(pen, { font: `${size}px system-ui, sans-serif`, fillStyle: css(color, opacity), textAlign });

  for (const [n, { name, summary }] of graph.nodes.entries()) {
    const [kind, ...rest] = summary.split(", ");
    style(0, 0.12, "center").fillRect(column(n) - 0.5, CARD, 1, line(graph.topics.length - 0.6) - CARD);
    pen.beginPath();
    pen.roundRect(column(n) - pitch / 2 + 3, -6, pitch - 6, CARD + 6, 8);
    pen.fill();
    write(style(13, 1, "center"), name, column(n), 7, pitch - 12);
    write(style(10, 0.65, "center"), kind, column(n), 23, pitch - 12);
    write(pen, rest.join(" · "), column(n), 36, pitch - 12);
  }
  for (const [n, { name, publisher }] of graph.topics.entries()) {
    const readers = [...graph.nodes.keys()].filter((node) => graph.nodes[node].inputs?.includes(n));
    const [first, last, y] = [Math.min(publisher, ...readers), Math.max(publisher, ...readers), line(n)];
    style(0, 0.06, "left").fillRect(LABELS, y - 0.5, width - LABELS, 1);
    write(style(10, 0.65, "right"), rateOf(latest[n]), LABELS - 6, y, 46);
    write(style(12, 1, "left", hue(n)), name, 0, y, LABELS - 54);
    pen.fillRect(column(first), y - 1, column(last) - column(first), 2);
    pen.beginPath();
    pen.arc(column(publisher), y, 5.5, 0, 2 * Math.PI);
    for (const x of readers.map(column)) {
      pen.moveTo(x, y - 10);
      pen.lineTo(x + 6, y + 1);
      pen.lineTo(x - 6, y + 1);
    }
    pen.fill();
  }
}
