// A chart's legend is its curves' names, in their colours. Lengths are in CSS pixels.
import type { Context } from "../plane/canvas";
import type { Chart, Color } from "../protocol";
import { drawText, seriesColor, textWidth } from "./drawing";

const TEXT_SIZE = 10;
const GAP = 10;
const ROW_HEIGHT = 13;
const FIRST_ROW_Y = 9;
const MAX_ROWS = 4;

interface Entry {
  name: string;
  color: Color;
  width: number;
}

/** Lays the names out in rows, of which the first shares its line with the chart's title. */
export class Legend {
  private readonly rows: Entry[][] = [[]];
  private readonly context: Context;

  /** The room is the width of a whole row. */
  constructor(context: Context, { curves }: Chart, room: number, titleWidth: number, foreground: Color) {
    this.context = context;
    const entry = (name: string, color: Color): Entry => {
      return { name, color, width: Math.min(textWidth(context, name, TEXT_SIZE), room) };
    };
    const entries = (curves ?? []).map(({ name }, index) => entry(name, seriesColor(index)));
    let free = room - titleWidth - GAP;
    for (const [index, next] of entries.entries()) {
      if (next.width > free) {
        if (this.rows.length === MAX_ROWS - 1 && widthOf(entries.slice(index)) > room) {
          this.rows.push([entry(`and ${entries.length - index} more`, foreground)]);
          return;
        }
        this.rows.push([]);
        free = room;
      }
      this.rows[this.rows.length - 1].push(next);
      free -= next.width + GAP;
    }
  }

  /** The height of the rows below the title's line. */
  get extraHeight(): number {
    return ROW_HEIGHT * (this.rows.length - 1);
  }

  /** Draws each row so that it ends at an x coordinate. */
  draw(right: number): void {
    for (const [index, row] of this.rows.entries()) {
      let x = right - widthOf(row);
      for (const { name, color, width } of row) {
        drawText(this.context, name, x, FIRST_ROW_Y + ROW_HEIGHT * index, {
          sizePx: TEXT_SIZE,
          color,
          maxWidth: width,
        });
        x += width + GAP;
      }
    }
  }
}

function widthOf(row: Entry[]): number {
  return row.reduce((sum, { width }) => sum + width + GAP, -GAP);
}
