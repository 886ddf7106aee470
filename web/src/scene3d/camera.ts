import { type Box3, MathUtils, type PerspectiveCamera, Vector3 } from "three";
import { type Camera, narrowingFactor } from "../app/renderer";
import type { Viewpoint } from "../protocol";

export const DEFAULT_FIELD_OF_VIEW = 35;
const GLIDE_MS = 350;
const MIN_DISTANCE = 0.5;
const MAX_DISTANCE = 1e10;
/** Framed bodies fill this fraction of the picture. */
const FILL_FRACTION = 0.84;
/** Framing shows at least this many bodies' widths above and below the target. */
const MIN_FRAMED_HALF_HEIGHT = 3;
const NEAR_PLANE_FRACTION = 1 / 50;

/** The direction from which a camera or a light faces its target, in degrees. */
export interface Direction {
  azimuth: number;
  elevation: number;
}

/** Returns the unit vector from a target to its viewer. As in VisibleSim, azimuth 0 looks along +y, and 90 along -x. */
export function towardsViewer(direction: Direction): Vector3 {
  const azimuth = MathUtils.degToRad(direction.azimuth);
  const elevation = MathUtils.degToRad(direction.elevation);
  const level = Math.cos(elevation);
  return new Vector3(level * Math.sin(azimuth), -level * Math.cos(azimuth), Math.sin(elevation));
}

/** Returns a viewer's own axes, which stay defined when it looks straight down. */
export function viewAxes(direction: Direction): { right: Vector3; up: Vector3; back: Vector3 } {
  const back = towardsViewer(direction);
  const right = towardsViewer({ azimuth: direction.azimuth + 90, elevation: 0 });
  return { right, up: back.clone().cross(right), back };
}

/** The smallest interval that holds some others. */
class Interval {
  low = Infinity;
  high = -Infinity;

  include(middle: number, radius: number): void {
    this.low = Math.min(this.low, middle - radius);
    this.high = Math.max(this.high, middle + radius);
  }

  get middle(): number {
    return (this.low + this.high) / 2;
  }

  get radius(): number {
    return (this.high - this.low) / 2;
  }
}

/** A camera that orbits a target. Lengths are in bodies' widths, in double precision, and angles in degrees. */
export class OrbitCamera implements Camera, Direction {
  readonly target = new Vector3();
  azimuth = 0;
  elevation = 0;
  /** The distance from the target. In a picture that has become narrower since it was framed, it is further. */
  distance = 1;
  /** The angle from the top of the picture to its bottom. */
  fieldOfView = DEFAULT_FIELD_OF_VIEW;
  /** The picture's width divided by its height. */
  aspect = 1;
  private framedAspect = 0;
  private glide: { from: Vector3; to: Vector3; startMs: number } | null = null;

  get eyeDistance(): number {
    return this.distance * narrowingFactor(this.framedAspect, this.aspect);
  }

  /** Takes a file's camera. In the file, a body is unit wide. */
  setViewpoint(viewpoint: Viewpoint, unit: number): void {
    const isAngleValid = viewpoint.angle > 0 && viewpoint.angle < 180;
    this.glide = null;
    this.target.fromArray(viewpoint.target).divideScalar(unit);
    this.azimuth = viewpoint.azimuth;
    this.elevation = viewpoint.elevation;
    this.distance = viewpoint.distance / unit;
    this.fieldOfView = isAngleValid ? viewpoint.angle : DEFAULT_FIELD_OF_VIEW;
    this.framedAspect = this.aspect;
  }

  /** Returns the camera for a file, with near and far planes that leave room to move in VisibleSim. */
  toViewpoint(unit: number): Viewpoint {
    const distance = this.eyeDistance * unit;
    return {
      target: (this.glide?.to ?? this.target).clone().multiplyScalar(unit).toArray(),
      azimuth: this.azimuth,
      elevation: this.elevation,
      distance,
      angle: this.fieldOfView,
      near: distance / 50,
      far: distance * 10,
    };
  }

  getPose(): number[] {
    const target = this.glide?.to ?? this.target;
    return [...target, this.azimuth, this.elevation, this.distance, this.fieldOfView, this.framedAspect];
  }

  setPose([x, y, z, ...rest]: number[]): void {
    this.glide = null;
    this.target.set(x, y, z);
    [this.azimuth, this.elevation, this.distance, this.fieldOfView, this.framedAspect] = rest;
  }

  /**
   * Moves as near as it can while it still sees some bodies, with a margin. Its direction stays.
   *
   * Along the camera's axes, let the eye be at (X, Y, Z) and a body at (x, y, z). The body is within the picture's
   * width if |x - X| + 1 <= slope·(Z - z), where the 1 allows for its size. So [X - slope·Z, X + slope·Z] must hold
   * the interval of radius slope·z + 1 about x. The smallest interval that holds those of all bodies gives X as its
   * middle, and Z as its radius divided by the slope. The same goes for the height, and the larger Z is taken.
   */
  frame(centers: Iterable<Vector3>): void {
    const { right, up, back } = viewAxes(this);
    const verticalSlope = this.slope * FILL_FRACTION;
    const horizontalSlope = this.aspect * verticalSlope;
    const horizontal = new Interval();
    const vertical = new Interval();
    const depth = new Interval();
    for (const center of centers) {
      const z = center.dot(back);
      horizontal.include(center.dot(right), horizontalSlope * z + 1);
      vertical.include(center.dot(up), verticalSlope * z + 1);
      depth.include(z, 0);
    }
    if (depth.low > depth.high) return;

    const eyeZ = Math.max(horizontal.radius / horizontalSlope, vertical.radius / verticalSlope);
    this.glide = null;
    this.target.copy(right).multiplyScalar(horizontal.middle);
    this.target.addScaledVector(up, vertical.middle).addScaledVector(back, depth.middle);
    this.distance = Math.max(eyeZ - depth.middle, MIN_FRAMED_HALF_HEIGHT / verticalSlope);
    this.framedAspect = this.aspect;
  }

  turn(azimuth: number, elevation: number): void {
    this.azimuth += azimuth;
    this.elevation = MathUtils.clamp(this.elevation + elevation, -90, 90);
  }

  pan(x: number, y: number): void {
    const { right, up } = viewAxes(this);
    const viewHeight = 2 * this.eyeDistance * this.slope;
    this.glide = null;
    this.target.addScaledVector(right, -x * viewHeight).addScaledVector(up, y * viewHeight);
  }

  zoom(factor: number): void {
    this.distance = MathUtils.clamp(this.distance * factor, MIN_DISTANCE, MAX_DISTANCE);
  }

  /** Moves the target smoothly to a point, or at once if the user prefers less motion. */
  glideTo(point: Vector3): void {
    const isInstant = matchMedia("(prefers-reduced-motion)").matches;
    this.glide = { from: this.target.clone(), to: point, startMs: isInstant ? -Infinity : performance.now() };
  }

  /** Goes on with a glide, and reports whether there was one. */
  advanceGlide(nowMs: number): boolean {
    if (!this.glide) return false;
    const progress = MathUtils.smootherstep(nowMs - this.glide.startMs, 0, GLIDE_MS);
    this.target.lerpVectors(this.glide.from, this.glide.to, progress);
    if (progress === 1) this.glide = null;
    return true;
  }

  /** Sets up a three.js camera, in a scene that has the given origin. Its far plane lies beyond all of bounds. */
  applyTo(camera: PerspectiveCamera, origin: Vector3, bounds: Box3): void {
    const { right, up, back } = viewAxes(this);
    const eye = this.target.clone().addScaledVector(back, this.eyeDistance);
    const farthest = bounds.distanceToPoint(eye) + bounds.getSize(new Vector3()).length();
    camera.position.subVectors(eye, origin);
    camera.quaternion.setFromRotationMatrix(camera.matrix.makeBasis(right, up, back));
    camera.fov = this.fieldOfView;
    camera.aspect = this.aspect;
    camera.near = this.eyeDistance * NEAR_PLANE_FRACTION;
    // The floor reaches some way past the target, even where the scene is small.
    camera.far = Math.max(farthest, this.eyeDistance * 6);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  /** Half the picture's height, at a distance of 1. */
  private get slope(): number {
    return Math.tan(MathUtils.degToRad(this.fieldOfView / 2));
  }
}
