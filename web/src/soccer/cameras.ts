import { MathUtils, Vector3 } from "three";
import type { Renderer3D } from "../scene3d/renderer";
import { BALL, type Pitch } from "./pitch";

const FIXED_CAMERAS = [
  { name: "the near touch line", azimuth: 0, elevation: 52 },
  { name: "the far touch line", azimuth: 180, elevation: 52 },
  { name: "blue's goal", azimuth: -90, elevation: 32 },
  { name: "yellow's goal", azimuth: 90, elevation: 32 },
  { name: "above", azimuth: 0, elevation: 90 },
];
const FIELD_OF_VIEW = 30;
/** A fixed camera frames this fraction of the pitch's length and width, before its own margin. */
const FRAMED_FRACTION = 0.9;
/**
 * The robot's camera comes after the fixed ones. It stands a little behind the robot. Lengths are in
 * robots' widths.
 */
const ROBOT_CAMERA = { index: FIXED_CAMERAS.length, elevation: 14, distance: 7, fieldOfView: 65, behind: 1.5 };

/** grSim's six cameras, and following a body. */
export class Cameras {
  isFollowing = false;
  index = 0;

  constructor(
    private readonly renderer: Renderer3D,
    private readonly pitch: Pitch,
  ) {}

  /** Goes to the next camera, and returns its name. */
  next(): string {
    this.index = (this.index + 1) % (FIXED_CAMERAS.length + 1);
    this.reset();
    return FIXED_CAMERAS[this.index]?.name ?? "a robot's eye";
  }

  toggleFollowing(): void {
    this.isFollowing = !this.isFollowing;
    this.track();
  }

  reset(): void {
    const { camera } = this.renderer;
    const { azimuth, elevation } = FIXED_CAMERAS[this.index] ?? FIXED_CAMERAS[0];
    camera.azimuth = azimuth;
    camera.elevation = elevation;
    camera.fieldOfView = FIELD_OF_VIEW;

    const { min, max } = this.pitch.bounds;
    const corners = [min.x, max.x].flatMap((x) => [min.y, max.y].map((y) => new Vector3(x, y, 0)));
    camera.frame(corners.map((corner) => corner.multiplyScalar(FRAMED_FRACTION)));
    this.track();
  }

  /** Keeps the camera with the body that it follows or looks from, if there is one. */
  track(): void {
    const { pitch, renderer } = this;
    if (this.index === ROBOT_CAMERA.index) {
      this.lookFromRobot();
    } else if (this.isFollowing) {
      const followed = pitch.find(pitch.selected) ?? pitch.find(BALL);
      if (followed) renderer.camera.target.copy(pitch.centerOf(followed)).setZ(0);
    }
    renderer.invalidate();
  }

  /** Looks from the selected robot, or else from the first. */
  private lookFromRobot(): void {
    const { pitch } = this;
    const robots = pitch.bodies.filter(({ body }) => body !== BALL);
    const robot = robots.find(({ body }) => body === pitch.selected) ?? robots[0];
    if (!robot) return;

    const { camera } = this.renderer;
    camera.azimuth = MathUtils.radToDeg(robot.heading) - 90;
    camera.elevation = ROBOT_CAMERA.elevation;
    camera.distance = ROBOT_CAMERA.distance;
    camera.fieldOfView = ROBOT_CAMERA.fieldOfView;
    const forward = new Vector3(Math.cos(robot.heading), Math.sin(robot.heading), 0);
    camera.target.copy(pitch.centerOf(robot)).setZ(0);
    camera.target.addScaledVector(forward, ROBOT_CAMERA.distance - ROBOT_CAMERA.behind);
  }
}
