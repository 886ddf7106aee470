import { type Ray, Vector3 } from "three";
import type { LatticeGeometry } from "./geometry";

/** One side of a cell. */
export interface Facet {
  /** The plane is where a point's dot product with this is 1. */
  plane: Vector3;
  /** The corners go anticlockwise, as seen from outside. */
  corners: Vector3[];
}

/**
 * Returns the sides of a cell's Voronoi region, the space that is nearer to it than to any other cell:
 * a box, a prism or a rhombic dodecahedron.
 * The sides that face a neighbour come first, in order of direction.
 */
export function cellHull({ directions, flatAxes, size }: LatticeGeometry): Facet[] {
  const caps = flatAxes.flatMap((axis) =>
    [1, -1].map((sign) => new Vector3().setComponent(axis, sign * size.getComponent(axis))),
  );
  // Each side lies half way along the step to a neighbour.
  const planes = [...directions, ...caps].map((step) => step.clone().multiplyScalar(2 / step.lengthSq()));
  return planes.map((plane) => ({
    plane,
    corners: planes.filter((other) => other !== plane).reduce(clip, largeSquare(plane)),
  }));
}

/** Returns a square in a plane, larger than any cell. */
function largeSquare(plane: Vector3): Vector3[] {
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

/** Cuts off the part of a convex polygon that lies beyond a plane, as Sutherland and Hodgman do. */
function clip(corners: Vector3[], plane: Vector3): Vector3[] {
  const tolerance = 1e-6;
  return corners.flatMap((from, i) => {
    const to = corners[(i + 1) % corners.length];
    const fromBeyond = from.dot(plane) - 1;
    const toBeyond = to.dot(plane) - 1;
    const kept = fromBeyond <= tolerance ? [from] : [];
    const crosses = Math.min(fromBeyond, toBeyond) < -tolerance && Math.max(fromBeyond, toBeyond) > tolerance;
    if (crosses) kept.push(from.clone().lerp(to, fromBeyond / (fromBeyond - toBeyond)));
    return kept;
  });
}

/** Returns how far along a ray it enters a hull that stands at the origin, or Infinity if it misses. */
export function entryDistance({ origin, direction }: Ray, hull: Facet[]): number {
  let enters = 0;
  let leaves = Infinity;
  for (const { plane } of hull) {
    const closing = direction.dot(plane);
    const at = (1 - origin.dot(plane)) / closing;
    // A ray that is parallel to a side has an infinite distance, whose sign follows that of the zero.
    const isEntering = closing < 0 || Object.is(closing, -0);
    if (isEntering) enters = Math.max(enters, at);
    else leaves = Math.min(leaves, at);
  }
  return enters > 0 && enters <= leaves ? enters : Infinity;
}
