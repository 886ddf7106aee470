import { type Box3, MathUtils, type PerspectiveCamera, Vector3 } from "three";
import type { Viewpoint } from "../protocol";

const DEFAULT_ANGLE = 35;
const GLIDE_MS = 350;

export interface Bearing {
  azimuth: number;
  elevation: number;
}

/** The unit vector from a target to its viewer. As in VisibleSim, azimuth 0 looks along +y, and 90 along -x. */
export function towards({ azimuth, elevation }: Bearing): Vector3 {
  const [a, e] = [MathUtils.degToRad(azimuth), MathUtils.degToRad(elevation)];
  return new Vector3(Math.cos(e) * Math.sin(a), -Math.cos(e) * Math.cos(a), Math.sin(e));
}

/** A viewer's own axes, which stay defined when it looks straight down. */
export function axesOf(bearing: Bearing): { right: Vector3; up: Vector3; back: Vector3 } {
  const back = towards(bearing);
  const right = towards({ azimuth: bearing.azimuth + 90, elevation: 0 });
  return { right, up: back.clone().cross(right), back };
}

/** Where the camera stands. Lengths are in bodies' widths, and in double precision. */
export class Orbit implements Bearing {
  readonly target = new Vector3();
  azimuth = 0;
  elevation = 0;
  distance = 1;
  angle = DEFAULT_ANGLE;
  private glide: { from: Vector3; to: Vector3; began: number } | null = null;

  /** Stands where a file says, in which a body is unit wide. */
  adopt(view: Viewpoint, unit: number): void {
    this.glide = null;
    this.target.fromArray(view.target).divideScalar(unit);
    this.azimuth = view.azimuth;
    this.elevation = view.elevation;
    this.distance = view.distance / unit;
    this.angle = view.angle > 0 && view.angle < 180 ? view.angle : DEFAULT_ANGLE;
  }

  /** The inverse of adopt, with near and far planes that leave room to move in VisibleSim. */
  describe(unit: number): Viewpoint {
    const distance = this.distance * unit;
    return {
      target: (this.glide?.to ?? this.target).clone().multiplyScalar(unit).toArray(),
      azimuth: this.azimuth,
      elevation: this.elevation,
      distance,
      angle: this.angle,
      near: distance / 50,
      far: distance * 10,
    };
  }

  /** Stands as near as it can and still see some bodies, with a margin. */
  frame(centers: Iterable<Vector3>, aspect: number): void {
    const { right, up, back } = axesOf(this);
    const slopes = [aspect, 1].map((stretch) => stretch * this.slope * 0.84);
    // How far the bodies reach towards the left, right, lower and upper sides of the view, and towards its ends.
    const touch = Array<number>(6).fill(-Infinity);
    for (const center of centers) {
      const ahead = center.dot(back);
      for (const [i, aside] of [center.dot(right), center.dot(up), ahead].entries()) {
        const widening = i < 2 ? slopes[i] * ahead + 1 : 0;
        touch[2 * i] = Math.max(touch[2 * i], widening - aside);
        touch[2 * i + 1] = Math.max(touch[2 * i + 1], widening + aside);
      }
    }
    if (touch[0] === -Infinity) return;
    const [x, y, depth] = [0, 2, 4].map((i) => (touch[i + 1] - touch[i]) / 2);
    const fitting = Math.max(...slopes.map((slope, i) => (touch[2 * i] + touch[2 * i + 1]) / 2 / slope)) - depth;
    this.glide = null;
    this.target.copy(right).multiplyScalar(x).addScaledVector(up, y).addScaledVector(back, depth);
    this.distance = Math.max(fitting, 3 / slopes[1]);
  }

  turn(azimuth: number, elevation: number): void {
    this.azimuth += azimuth;
    this.elevation = MathUtils.clamp(this.elevation + elevation, -90, 90);
  }

  /** Drags the scene right and down, by shares of the picture's height. */
  pan(x: number, y: number): void {
    const { right, up } = axesOf(this);
    const height = 2 * this.distance * this.slope;
    this.glide = null;
    this.target.addScaledVector(right, -x * height).addScaledVector(up, y * height);
  }

  zoom(factor: number): void {
    this.distance = MathUtils.clamp(this.distance * factor, 0.5, 1e10);
  }

  glideTo(point: Vector3): void {
    const isInstant = matchMedia("(prefers-reduced-motion)").matches;
    this.glide = { from: this.target.clone(), to: point, began: isInstant ? -Infinity : performance.now() };
  }

  /** Goes on with a glide, and reports whether there was one. */
  advance(now: number): boolean {
    if (!this.glide) return false;
    const share = MathUtils.smootherstep(now - this.glide.began, 0, GLIDE_MS);
    this.target.lerpVectors(this.glide.from, this.glide.to, share);
    if (share === 1) this.glide = null;
    return true;
  }

  /** Places a camera in a scene whose origin is anchor, so that it sees all of bounds. */
  aim(camera: PerspectiveCamera, anchor: Vector3, bounds: Box3): void {
    const { right, up, back } = axesOf(this);
    const eye = this.target.clone().addScaledVector(back, this.distance);
    const depth = bounds.distanceToPoint(eye) + bounds.getSize(new Vector3()).length();
    camera.position.subVectors(eye, anchor);
    camera.quaternion.setFromRotationMatrix(camera.matrix.makeBasis(right, up, back));
    camera.fov = this.angle;
    camera.near = this.distance / 50;
    camera.far = Math.max(depth, this.distance * 6);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  private get slope(): number {
    return Math.tan(MathUtils.degToRad(this.angle / 2));
  }
}
