import type { Color, Decor } from "../protocol";
import { css } from "./colors";
import type { Lens } from "./lens";

type Pen = CanvasRenderingContext2D;

const NUMBERED_GAP_PX = 70;
const NEEDLE = [
  [0.5, 0],
  [-0.5, 0.16],
  [-0.5, -0.16],
];

/** Draws lines at round numbers, the axes, and the numbers along two edges. */
export function drawGrid(pen: Pen, lens: Lens, ink: Color): void {
  const { box, width, height } = lens;
  const least = NUMBERED_GAP_PX / lens.scale;
  const power = 10 ** Math.floor(Math.log10(least));
  const factor = [1, 2, 5, 10].find((factor) => factor * power >= least) ?? 10;
  const parts = factor === 2 ? 2 : 5;
  const step = (factor * power) / parts;
  const lines = (low: number, high: number, draw: (at: number, label: string) => void): void => {
    const first = Math.ceil(low / step);
    for (let i = 0; i <= (high - low) / step; i++) {
      const n = first + i;
      pen.fillStyle = css(ink, n === 0 ? 0.34 : n % parts === 0 ? 0.11 : 0.045);
      draw(n * step, n % parts === 0 ? String(Number((n * step).toPrecision(12))) : "");
    }
  };
  const write = (label: string, x: number, y: number, align: CanvasTextAlign): void => {
    Object.assign(pen, { fillStyle: css(ink, 0.55), textAlign: align }).fillText(label, x, y);
  };
  lines(box.left, box.right, (x, label) => {
    pen.fillRect(Math.floor(lens.column(x)), 0, 1, height);
    write(label, lens.column(x) + 4, height - 9, "left");
  });
  lines(box.bottom, box.top, (y, label) => {
    pen.fillRect(0, Math.floor(lens.row(y)), width, 1);
    write(label, width - 5, lens.row(y) - 8, "right");
  });
}

/** Draws needles, whose thin ends lead. */
export function drawArrows(pen: Pen, lens: Lens, arrows: Decor["arrows"]): void {
  for (const { x, y, dx, dy, color } of arrows ?? []) {
    pen.beginPath();
    for (const [ahead, aside] of NEEDLE)
      pen.lineTo(lens.column(x + ahead * dx - aside * dy), lens.row(y + ahead * dy + aside * dx));
    Object.assign(pen, { fillStyle: css(color, 0.55) }).fill();
  }
}

export function drawAreas(pen: Pen, lens: Lens, patches: Decor["patches"], ink: Color): void {
  for (const { center, size, is_round, color, label } of patches ?? []) {
    const [x, y] = [lens.column(center[0]), lens.row(center[1])];
    const [width, height] = size.map((side) => Math.max(side * lens.scale, 2));
    if (Math.abs(x - lens.width / 2) > width + lens.width || Math.abs(y - lens.height / 2) > height + lens.height)
      continue;
    pen.beginPath();
    if (is_round) pen.arc(x, y, width / 2, 0, 2 * Math.PI);
    else pen.rect(x - width / 2, y - height / 2, width, height);
    Object.assign(pen, { fillStyle: css(color, 0.15), strokeStyle: css(color, 0.8), lineWidth: 1.25 });
    pen.fill();
    pen.stroke();
    if (width < 14) continue;
    // Along the upper edge, since robots gather in the middle.
    const row = height > 44 ? y - height / 2 + (is_round ? 20 : 12) : y;
    Object.assign(pen, { fillStyle: css(ink, 0.9), textAlign: "center" }).fillText(label, x, row);
  }
}
