import { MathUtils, Vector3 } from "three";
import type { Theatre } from "../stage/theatre";
import { BALL, type Pitch } from "./pitch";

const STANDS = [
  { name: "the near touch line", azimuth: 0, elevation: 52 },
  { name: "the far touch line", azimuth: 180, elevation: 52 },
  { name: "blue's goal", azimuth: -90, elevation: 32 },
  { name: "yellow's goal", azimuth: 90, elevation: 32 },
  { name: "above", azimuth: 0, elevation: 90 },
];
const EYE = { elevation: 14, distance: 7, angle: 65 };

/** grSim's six cameras, and following a body. */
export class Cameras {
  isLocked = false;
  /** An index of STANDS, or one past them for a robot's eye. */
  private stand = 0;

  constructor(
    private readonly theatre: Theatre,
    private readonly pitch: Pitch,
  ) {}

  /** Goes to the next, and returns its name. */
  next(): string {
    this.stand = (this.stand + 1) % (STANDS.length + 1);
    this.reset();
    return STANDS[this.stand]?.name ?? "a robot's eye";
  }

  reset(): void {
    const { orbit, aspect } = this.theatre;
    const { min, max } = this.pitch.bounds;
    const { azimuth, elevation } = STANDS[this.stand] ?? STANDS[0];
    Object.assign(orbit, { azimuth, elevation, angle: 30 });
    orbit.frame(
      [min.x, max.x].flatMap((x) => [min.y, max.y].map((y) => new Vector3(0.9 * x, 0.9 * y, 0))),
      aspect,
    );
    this.follow();
  }

  /** Keeps up with the bodies. */
  follow(): void {
    const { pitch, theatre } = this;
    const selected = pitch.find(pitch.selected);
    if (this.stand === STANDS.length) {
      const robot = selected && selected.body !== BALL ? selected : pitch.sprites.find(({ body }) => body !== BALL);
      if (!robot) return;
      const ahead = new Vector3(Math.cos(robot.heading), Math.sin(robot.heading), 0);
      Object.assign(theatre.orbit, EYE, { azimuth: MathUtils.radToDeg(robot.heading) - 90 });
      theatre.orbit.target
        .copy(pitch.centerOf(robot))
        .addScaledVector(ahead, EYE.distance - 1.5)
        .setZ(0);
    } else if (this.isLocked) {
      const followed = selected ?? pitch.find(BALL);
      if (followed) theatre.orbit.target.copy(pitch.centerOf(followed)).setZ(0);
    }
    theatre.invalidate();
  }
}
