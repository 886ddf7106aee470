import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  CircleGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  IcosahedronGeometry,
  PlaneGeometry,
  RingGeometry,
  Shape,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { type Body, DRIBBLES, HAS_BALL, KICKS } from "../frame";
import type { BodyShape, Color, Decor } from "../protocol";
import { toRgb } from "../scene3d/backdrop";

// All shapes are in metres.

const COLORS = { shell: 0x24272e, tyre: 0x8b929e, pink: 0xff33bf, green: 0x40ff40 };
/** The league's pattern is given for a robot of this radius. */
const PATTERN_RADIUS = 0.09;
/** The pattern's dots: front left, front right, rear right and rear left. */
const DOT_CENTERS = [
  [0.035, 0.054772],
  [0.035, -0.054772],
  [-0.054772, -0.035],
  [-0.054772, 0.035],
];
/** For each robot's number, a bit for each dot that is green. */
const GREEN_DOTS = [8, 9, 11, 10, 4, 5, 7, 6, 15, 0, 12, 3, 13, 1, 14, 2];
const WHEEL = { radius: 0.027, width: 0.012, degrees: [60, 135, 225, 300] };
const DRIBBLER = { radius: 0.007, height: 0.036 };

/** Gives each vertex of a shape one colour, and makes the shape fit to be merged with others. */
function colored(shape: BufferGeometry, color: Color): BufferGeometry {
  const triangles = (shape.index ? shape.toNonIndexed() : shape).deleteAttribute("uv");
  const rgb = toRgb(color).toArray();
  const colors = new Float32Array(3 * triangles.attributes.position.count).map((_, i) => rgb[i % 3]);
  return triangles.setAttribute("color", new BufferAttribute(colors, 3));
}

/** Returns the patches in order, to be drawn over each other. */
export function groundGeometry({ patches }: Decor): BufferGeometry {
  const parts = (patches ?? []).flatMap(({ center, size, is_round, stroke, color }) => {
    const shapes = is_round ? [disc(size[0] / 2, stroke)] : rectangle(size[0], size[1], stroke);
    return shapes.map((shape) => colored(shape.translate(...center), color));
  });
  return mergeGeometries(parts);
}

function disc(radius: number, stroke: number): BufferGeometry {
  return new RingGeometry(stroke > 0 ? radius - stroke : 0, radius, 64);
}

function rectangle(length: number, width: number, stroke: number): BufferGeometry[] {
  if (stroke <= 0) return [new PlaneGeometry(length, width)];
  return [1, -1].flatMap((side) => [
    new PlaneGeometry(length, stroke).translate(0, (side * (width - stroke)) / 2, 0),
    new PlaneGeometry(stroke, width).translate((side * (length - stroke)) / 2, 0, 0),
  ]);
}

export function blocksGeometry({ blocks }: Decor): BufferGeometry {
  const parts = (blocks ?? []).map(({ low, high, color }) => {
    const [x, y, z] = high.map((value, axis) => value - low[axis]);
    return colored(new BoxGeometry(x, y, z).translate(low[0] + x / 2, low[1] + y / 2, low[2] + z / 2), color);
  });
  return mergeGeometries(parts);
}

/** Returns a robot or a ball that stands at the origin and faces +x. */
export function bodyGeometry(shape: BodyShape, body: Body, isLowDetail: boolean): BufferGeometry {
  if (shape.shape !== "ssl") {
    const ball = new IcosahedronGeometry(shape.radius, isLowDetail ? 1 : 4);
    return colored(ball.translate(0, 0, shape.radius), body.color);
  }
  const segments = isLowDetail ? 6 : 20;
  const parts = [...shell(shape, body.color, segments), ...pattern(shape, body, segments + 2)];
  if (!isLowDetail) parts.push(dribbler(shape, body.lights), ...wheels(shape));
  return mergeGeometries(parts);
}

/** Returns the angle from a robot's heading to a corner of its flat front. */
function cornerAngle({ front, radius }: BodyShape): number {
  return Math.acos(front / radius);
}

/** The shell has three layers, of which the middle one has the team's colour. */
function shell(shape: BodyShape, teamColor: Color, curveSegments: number): BufferGeometry[] {
  const corner = cornerAngle(shape);
  const layer = (bottom: number, top: number, color: Color): BufferGeometry => {
    const outline = new Shape().absarc(0, 0, shape.radius, corner, 2 * Math.PI - corner);
    const depth = (top - bottom) * shape.height;
    const solid = new ExtrudeGeometry(outline, { depth, bevelEnabled: false, curveSegments });
    return colored(solid.translate(0, 0, bottom * shape.height), color);
  };
  return [layer(0.08, 0.66, COLORS.shell), layer(0.66, 0.86, teamColor), layer(0.86, 1, COLORS.shell)];
}

function pattern({ radius, height }: BodyShape, { color, number }: Body, segments: number): BufferGeometry[] {
  const scale = radius / PATTERN_RADIUS;
  const dot = (x: number, y: number, dotRadius: number, dotColor: Color): BufferGeometry =>
    colored(new CircleGeometry(dotRadius * scale, segments).translate(x * scale, y * scale, height + 0.002), dotColor);
  const greenDots = GREEN_DOTS[number % GREEN_DOTS.length];
  const idDots = DOT_CENTERS.map(([x, y], i) => dot(x, y, 0.02, (greenDots >> i) & 1 ? COLORS.green : COLORS.pink));
  return [dot(0, 0, 0.025, color), ...idDots];
}

function dribbler(shape: BodyShape, lights: number): BufferGeometry {
  const length = 1.7 * shape.radius * Math.sin(cornerAngle(shape));
  const roller = new CylinderGeometry(DRIBBLER.radius, DRIBBLER.radius, length, 10);
  return colored(roller.translate(shape.front - 0.002, 0, DRIBBLER.height), dribblerColor(lights));
}

/** The dribbler's colour shows what the robot is doing. */
function dribblerColor(lights: number): Color {
  if (lights & KICKS) return 0xff4d4d;
  if (lights & HAS_BALL) return 0xffe14d;
  if (lights & DRIBBLES) return 0x7df9ff;
  return COLORS.tyre;
}

function wheels({ radius }: BodyShape): BufferGeometry[] {
  return WHEEL.degrees.map((degrees) => {
    const wheel = new CylinderGeometry(WHEEL.radius, WHEEL.radius, WHEEL.width, 14);
    wheel.translate(0, radius - 0.005, WHEEL.radius).rotateZ(((degrees - 90) * Math.PI) / 180);
    return colored(wheel, COLORS.tyre);
  });
}
