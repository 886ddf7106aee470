// The diagram of a bus has a card for each module, side by side, and under them a row for each topic.
// In a topic's row a dot marks its publisher, and a triangle marks each subscriber. Lengths are in CSS pixels.
import type { Context } from "../plane/canvas";
import { cssColor } from "../plane/colors";
import type { Color, Graph, Topic } from "../protocol";
import { drawText, seriesColor } from "./drawing";
import { meanRate, subscribersOf } from "./topics";

/** The column of labels grows with the longest topic's name, within these limits. */
const MIN_LABEL_WIDTH = 130;
const MAX_LABEL_WIDTH = 280;
/** This is a generous estimate for a label's font. */
const CHARACTER_WIDTH = 9;
const RATE_WIDTH = 46;
const LABEL_GAP = 8;
const MIN_COLUMN_WIDTH = 96;
const CARD_HEIGHT = 46;
const ROW_HEIGHT = 25;

function labelWidthOf({ topics }: Graph): number {
  const longest = topics.reduce((length, { name }) => Math.max(length, name.length), 0);
  return Math.min(Math.max(CHARACTER_WIDTH * longest + RATE_WIDTH + LABEL_GAP, MIN_LABEL_WIDTH), MAX_LABEL_WIDTH);
}

export function diagramSize(graph: Graph): { minWidth: number; height: number } {
  return {
    minWidth: labelWidthOf(graph) + MIN_COLUMN_WIDTH * graph.nodes.length,
    height: CARD_HEIGHT + ROW_HEIGHT * (graph.topics.length + 0.5),
  };
}

/** Draws the diagram from the context's origin. */
export function drawDiagram(context: Context, graph: Graph, latest: Topic[], width: number, color: Color): void {
  const labelWidth = labelWidthOf(graph);
  const columnWidth = (width - labelWidth) / graph.nodes.length;
  const columnX = (node: number): number => labelWidth + (node + 0.5) * columnWidth;

  for (const [index, node] of graph.nodes.entries()) {
    context.fillStyle = cssColor(color, 0.12);
    context.fillRect(columnX(index) - 0.5, CARD_HEIGHT, 1, ROW_HEIGHT * (graph.topics.length + 0.4));
    drawCard(context, node, columnX(index), columnWidth, color);
  }

  for (const [index, { name, publisher }] of graph.topics.entries()) {
    const y = CARD_HEIGHT + ROW_HEIGHT * (index + 1);
    context.fillStyle = cssColor(color, 0.06);
    context.fillRect(labelWidth, y - 0.5, width - labelWidth, 1);
    const rate = meanRate(latest[index]);
    drawText(context, rate, labelWidth - 6, y, {
      sizePx: 10,
      color,
      opacity: 0.65,
      align: "right",
      maxWidth: RATE_WIDTH,
    });
    const maxWidth = labelWidth - RATE_WIDTH - LABEL_GAP;
    drawText(context, name, 0, y, { sizePx: 12, color: seriesColor(index), maxWidth });

    context.fillStyle = cssColor(seriesColor(index));
    drawConnections(context, columnX(publisher), subscribersOf(graph, index).map(columnX), y);
  }
}

function drawCard(context: Context, node: Graph["nodes"][number], x: number, width: number, color: Color): void {
  context.beginPath();
  context.roundRect(x - width / 2 + 3, -6, width - 6, CARD_HEIGHT + 6, 8);
  context.fill();

  const [kind, ...details] = node.summary.split(", ");
  const style = { color, align: "center", maxWidth: width - 12 } as const;
  drawText(context, node.name, x, 7, { ...style, sizePx: 13 });
  drawText(context, kind, x, 23, { ...style, sizePx: 10, opacity: 0.65 });
  drawText(context, details.join(" · "), x, 36, { ...style, sizePx: 10, opacity: 0.65 });
}

function drawConnections(context: Context, publisherX: number, subscriberXs: number[], y: number): void {
  const left = Math.min(publisherX, ...subscriberXs);
  const right = Math.max(publisherX, ...subscriberXs);
  context.fillRect(left, y - 1, right - left, 2);
  context.beginPath();
  context.arc(publisherX, y, 5.5, 0, 2 * Math.PI);
  for (const x of subscriberXs) {
    context.moveTo(x, y - 10);
    context.lineTo(x + 6, y + 1);
    context.lineTo(x - 6, y + 1);
  }
  context.fill();
}
