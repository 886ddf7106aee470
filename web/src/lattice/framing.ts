import { Vector3 } from "three";
import type { View, Viewpoint } from "../protocol";
import { Orbit } from "../stage/orbit";
import type { Theatre } from "../stage/theatre";
import type { Ensemble } from "./ensemble";

/** From this many widths away, a module is smaller than a pixel. */
const SIGHT = 3000;

function* centers({ modules }: Ensemble): Generator<Vector3> {
  for (const slot of modules.roster.bodies.keys()) yield modules.centerOf(slot);
}

/** Takes the file's camera if that shows a module, and otherwise frames the ensemble. */
export function openingShot(theatre: Theatre, ensemble: Ensemble, { camera }: View): void {
  const { orbit } = theatre;
  if (camera && camera.distance > 0) {
    orbit.adopt(camera, ensemble.space.unit);
    const project = theatre.projector();
    for (const center of centers(ensemble)) {
      if (project(center) && Math.max(orbit.distance, center.distanceTo(orbit.target)) < SIGHT) return;
    }
  }
  Object.assign(orbit, ensemble.kit.look.bearing, { angle: new Orbit().angle });
  frameAll(theatre, ensemble);
}

/** Fits the ensemble in the picture. Of specks that lie far apart, it fits those near the first. */
export function frameAll({ orbit, aspect }: Theatre, ensemble: Ensemble): void {
  let all = [...centers(ensemble), ...ensemble.scenery.centers()];
  const span = ensemble.bounds.getSize(new Vector3()).length();
  if (span > SIGHT / 2 && all.length < span * 10) all = all.filter((center) => center.distanceTo(all[0]) < SIGHT / 30);
  orbit.frame(all.length > 0 ? all : [ensemble.extent.min, ensemble.extent.max], aspect);
}

/** Lights the scene as the file says, or else from above the camera's shoulder. */
export function openingLight({ lamp, orbit }: Theatre, { spotlight }: View): void {
  const isGiven = spotlight && spotlight.distance > 0;
  lamp.azimuth = isGiven ? spotlight.azimuth : orbit.azimuth - 38;
  lamp.elevation = isGiven ? spotlight.elevation : 48;
}

/** The lamp as a file's spotlight. What the file gave is kept, but for its direction. */
export function describeLight({ lamp }: Theatre, { extent, space }: Ensemble, { spotlight }: View): Viewpoint {
  const { azimuth, elevation } = lamp;
  if (spotlight && spotlight.distance > 0) return { ...spotlight, azimuth, elevation };
  const orbit = Object.assign(new Orbit(), { azimuth, elevation });
  orbit.frame([extent.min, extent.max], 1);
  return orbit.describe(space.unit);
}
