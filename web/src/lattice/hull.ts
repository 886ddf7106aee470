import { type Ray, Vector3 } from "three";
import type { Space } from "./space";

/** One side of a cell. */
export interface Facet {
  /** The plane is where a point's dot product with this is 1. */
  plane: Vector3;
  /** Anticlockwise, from outside. */
  corners: Vector3[];
}

/**
 * The sides of the room that is nearer to one cell than to any other: a box, a prism or
 * a rhombic dodecahedron. Those that face a neighbour come first, in order of direction.
 */
export function hullOf({ directions, flatAxes, size }: Space): Facet[] {
  const caps = flatAxes.flatMap((axis) =>
    [1, -1].map((sign) => new Vector3().setComponent(axis, sign * size.getComponent(axis))),
  );
  const planes = [...directions, ...caps].map((step) => step.clone().multiplyScalar(2 / step.lengthSq()));
  return planes.map((plane) => ({
    plane,
    corners: planes.filter((other) => other !== plane).reduce(clip, sheet(plane)),
  }));
}

/** A square in a plane, larger than any cell. */
function sheet(plane: Vector3): Vector3[] {
  const normal = plane.clone().normalize();
  const arm = new Vector3(1, 2, 4).cross(normal).setLength(100);
  const foot = plane.clone().divideScalar(plane.lengthSq());
  return [0, 1, 2, 3].map((quarter) =>
    arm
      .clone()
      .applyAxisAngle(normal, (quarter * Math.PI) / 2)
      .add(foot),
  );
}

function clip(corners: Vector3[], plane: Vector3): Vector3[] {
  const slack = 1e-6;
  return corners.flatMap((from, i) => {
    const to = corners[(i + 1) % corners.length];
    const [a, b] = [from.dot(plane) - 1, to.dot(plane) - 1];
    const crosses = Math.min(a, b) < -slack && Math.max(a, b) > slack;
    return [...(a <= slack ? [from] : []), ...(crosses ? [from.clone().lerp(to, a / (a - b))] : [])];
  });
}

/** How far along a ray it enters a hull that stands at the origin, or Infinity if it misses. */
export function entry({ origin, direction }: Ray, hull: Facet[]): number {
  let [enters, leaves] = [0, Infinity];
  for (const { plane } of hull) {
    const closing = direction.dot(plane);
    const at = (1 - origin.dot(plane)) / closing;
    if (closing < 0 || Object.is(closing, -0)) enters = Math.max(enters, at);
    else leaves = Math.min(leaves, at);
  }
  return enters > 0 && enters <= leaves ? enters : Infinity;
}
