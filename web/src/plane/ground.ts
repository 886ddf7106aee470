// These functions draw what lies under the robots of a map.
import type { Color, Decor } from "../protocol";
import { significant } from "../ui/format";
import type { MapCamera } from "./camera";
import { type Context, roundStep } from "./canvas";
import { cssColor } from "./colors";

const MIN_LABEL_GAP_PX = 70;
const GRID_OPACITY = { axis: 0.34, major: 0.11, minor: 0.045, label: 0.55 };
/** The corners of a field's arrow, as fractions of its length along it and across it. Its thin end leads. */
const ARROW_CORNERS = [
  [0.5, 0],
  [-0.5, 0.16],
  [-0.5, -0.16],
];
const MIN_LABELLED_WIDTH_PX = 14;
/** A taller area has its label along its upper edge, since robots gather in the middle. */
const MAX_CENTRED_LABEL_HEIGHT_PX = 44;

interface GridLine {
  at: number;
  opacity: number;
  label: string;
}

/** Returns the lines between two coordinates. The major ones are at round numbers, and have labels. */
function gridLines(low: number, high: number, pixelsPerMetre: number): GridLine[] {
  const major = roundStep(MIN_LABEL_GAP_PX / pixelsPerMetre);
  const subdivisions = major.digit === 2 ? 2 : 5;
  const step = major.step / subdivisions;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor((high - low) / step) + 1 }, (_, i) => {
    const index = first + i;
    const at = index * step;
    if (index % subdivisions !== 0) return { at, opacity: GRID_OPACITY.minor, label: "" };
    return { at, opacity: index === 0 ? GRID_OPACITY.axis : GRID_OPACITY.major, label: String(significant(at, 12)) };
  });
}

/** Draws the grid, with its numbers along the bottom and right edges. */
export function drawGrid(context: Context, camera: MapCamera, color: Color): void {
  const { box, width, height, pixelsPerMetre } = camera;
  context.textAlign = "left";
  for (const { at, opacity, label } of gridLines(box.left, box.right, pixelsPerMetre)) {
    context.fillStyle = cssColor(color, opacity);
    context.fillRect(Math.floor(camera.screenX(at)), 0, 1, height);
    context.fillStyle = cssColor(color, GRID_OPACITY.label);
    context.fillText(label, camera.screenX(at) + 4, height - 9);
  }
  context.textAlign = "right";
  for (const { at, opacity, label } of gridLines(box.bottom, box.top, pixelsPerMetre)) {
    context.fillStyle = cssColor(color, opacity);
    context.fillRect(0, Math.floor(camera.screenY(at)), width, 1);
    context.fillStyle = cssColor(color, GRID_OPACITY.label);
    context.fillText(label, width - 5, camera.screenY(at) - 8);
  }
}

export function drawArrows(context: Context, camera: MapCamera, arrows: Decor["arrows"]): void {
  for (const { x, y, dx, dy, color } of arrows ?? []) {
    context.beginPath();
    for (const [along, across] of ARROW_CORNERS) {
      context.lineTo(camera.screenX(x + along * dx - across * dy), camera.screenY(y + along * dy + across * dx));
    }
    context.fillStyle = cssColor(color, 0.55);
    context.fill();
  }
}

/** Draws boxes as they look from above. */
export function drawBlocks(context: Context, camera: MapCamera, blocks: Decor["blocks"]): void {
  for (const { low, high, color } of blocks ?? []) {
    const width = Math.max((high[0] - low[0]) * camera.pixelsPerMetre, 1);
    const height = Math.max((high[1] - low[1]) * camera.pixelsPerMetre, 1);
    context.fillStyle = cssColor(color);
    context.fillRect(camera.screenX(low[0]), camera.screenY(high[1]), width, height);
  }
}

/** Draws patches as tinted areas with an outline and a label. A patch with a stroke gets only the outline. */
export function drawAreas(context: Context, camera: MapCamera, patches: Decor["patches"], labelColor: Color): void {
  for (const { center, size, is_round, stroke, color, label } of patches ?? []) {
    const x = camera.screenX(center[0]);
    const y = camera.screenY(center[1]);
    const [width, height] = size.map((side) => Math.max(side * camera.pixelsPerMetre, 2));
    const isFarAside = Math.abs(x - camera.width / 2) > width + camera.width;
    const isFarAboveOrBelow = Math.abs(y - camera.height / 2) > height + camera.height;
    if (isFarAside || isFarAboveOrBelow) continue;

    context.beginPath();
    if (is_round) context.arc(x, y, width / 2, 0, 2 * Math.PI);
    else context.rect(x - width / 2, y - height / 2, width, height);
    context.fillStyle = cssColor(color, stroke > 0 ? 0 : 0.15);
    context.fill();
    context.strokeStyle = cssColor(color, 0.8);
    context.lineWidth = 1.25;
    context.stroke();

    if (width < MIN_LABELLED_WIDTH_PX) continue;
    const belowEdge = y - height / 2 + (is_round ? 20 : 12);
    context.fillStyle = cssColor(labelColor, 0.9);
    context.textAlign = "center";
    context.fillText(label, x, height > MAX_CENTRED_LABEL_HEIGHT_PX ? belowEdge : y);
  }
}
