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
import { type Color, type Decor, DRIBBLES, HAS_BALL, KICKS, type Mannequin, type Sprite } from "../protocol";
import { channels } from "../stage/backdrop";

// All shapes are in metres.

const [SHELL, TYRE, PINK, GREEN] = [0x24272e, 0x8b929e, 0xff33bf, 0x40ff40];
/** The dots of the league's pattern, on a robot of radius 0.09: front left, front right, rear right, rear left. */
const DOTS = [
  [0.035, 0.054772],
  [0.035, -0.054772],
  [-0.054772, -0.035],
  [-0.054772, 0.035],
];
/** For each id, a bit for each dot that is green. */
const GREEN_DOTS = [8, 9, 11, 10, 4, 5, 7, 6, 15, 0, 12, 3, 13, 1, 14, 2];
const WHEEL_DEGREES = [60, 135, 225, 300];

function painted(shape: BufferGeometry, color: Color): BufferGeometry {
  const loose = (shape.index ? shape.toNonIndexed() : shape).deleteAttribute("uv");
  const rgb = channels(color).toArray();
  const colors = new Float32Array(3 * loose.attributes.position.count).map((_, i) => rgb[i % 3]);
  return loose.setAttribute("color", new BufferAttribute(colors, 3));
}

/** The patches in order, to be drawn over each other. */
export function groundOf({ patches }: Decor): BufferGeometry {
  const parts = (patches ?? []).flatMap(({ center, size: [length, width], is_round, stroke, color }) => {
    const rim = (side: number): BufferGeometry[] => [
      new PlaneGeometry(length, stroke).translate(0, (side * (width - stroke)) / 2, 0),
      new PlaneGeometry(stroke, width).translate((side * (length - stroke)) / 2, 0, 0),
    ];
    let shapes: BufferGeometry[] = stroke > 0 ? [...rim(1), ...rim(-1)] : [new PlaneGeometry(length, width)];
    if (is_round) shapes = [new RingGeometry(stroke > 0 ? length / 2 - stroke : 0, length / 2, 64)];
    return shapes.map((shape) => painted(shape.translate(...center), color));
  });
  return mergeGeometries(parts);
}

export function blocksOf({ blocks }: Decor): BufferGeometry {
  const parts = blocks.map(({ low, high, color }) => {
    const [x, y, z] = high.map((value, axis) => value - low[axis]);
    return painted(new BoxGeometry(x, y, z).translate(low[0] + x / 2, low[1] + y / 2, low[2] + z / 2), color);
  });
  return mergeGeometries(parts);
}

export function bodyOf(figure: Mannequin, sprite: Sprite, isPlain: boolean): BufferGeometry {
  const { radius } = figure;
  if (figure.shape === "ssl") return robot(figure, sprite, isPlain);
  return painted(new IcosahedronGeometry(radius, isPlain ? 1 : 4).translate(0, 0, radius), sprite.color);
}

function robot(
  { radius, height, front }: Mannequin,
  { color, number, lights }: Sprite,
  isPlain: boolean,
): BufferGeometry {
  const [corner, scale, sides] = [Math.acos(front / radius), radius / 0.09, isPlain ? 6 : 20];
  const slab = (from: number, to: number, paint: Color): BufferGeometry => {
    const outline = new Shape().absarc(0, 0, radius, corner, 2 * Math.PI - corner);
    const shape = new ExtrudeGeometry(outline, {
      depth: (to - from) * height,
      bevelEnabled: false,
      curveSegments: sides,
    });
    return painted(shape.translate(0, 0, from * height), paint);
  };
  const dot = (x: number, y: number, size: number, paint: Color): BufferGeometry =>
    painted(new CircleGeometry(size * scale, sides + 2).translate(x * scale, y * scale, height + 0.002), paint);
  const parts = [
    slab(0.08, 0.66, SHELL),
    slab(0.66, 0.86, color),
    slab(0.86, 1, SHELL),
    dot(0, 0, 0.025, color),
    ...DOTS.map(([x, y], i) => dot(x, y, 0.02, (GREEN_DOTS[number & 15] >> i) & 1 ? GREEN : PINK)),
  ];
  if (isPlain) return mergeGeometries(parts);
  const light =
    [
      [KICKS, 0xff4d4d],
      [HAS_BALL, 0xffe14d],
      [DRIBBLES, 0x7df9ff],
    ].find(([bit]) => lights & bit)?.[1] ?? TYRE;
  const roller = new CylinderGeometry(0.007, 0.007, 1.7 * radius * Math.sin(corner), 10).translate(
    front - 0.002,
    0,
    0.036,
  );
  const wheels = WHEEL_DEGREES.map((degrees) => {
    const wheel = new CylinderGeometry(0.027, 0.027, 0.012, 14).translate(0, radius - 0.005, 0.027);
    return painted(wheel.rotateZ(((degrees - 90) * Math.PI) / 180), TYRE);
  });
  return mergeGeometries([...parts, painted(roller, light), ...wheels]);
}
