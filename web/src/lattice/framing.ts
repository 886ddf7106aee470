import { Vector3 } from "three";
import type { View, Viewpoint } from "../protocol";
import { DEFAULT_FIELD_OF_VIEW, type Direction, OrbitCamera } from "../scene3d/camera";
import type { Renderer3D } from "../scene3d/renderer";
import type { LatticeScene } from "./scene";

/** From this many widths away, a module is smaller than a pixel. */
const MAX_VISIBLE_DISTANCE = 3000;
/** An ensemble is sparse if it is wider than this, and has fewer than ten cells for each width of its span. */
const SPARSE = { minSpan: MAX_VISIBLE_DISTANCE / 2, cellsPerWidth: 10, framedRadius: MAX_VISIBLE_DISTANCE / 30 };
/** By default the light comes from above the camera's left shoulder. */
const DEFAULT_LIGHT = { azimuthFromCamera: -38, elevation: 48 };

function* moduleCenters({ modules }: LatticeScene): Generator<Vector3> {
  for (const slot of modules.table.bodies.keys()) yield modules.centerOf(slot);
}

function isGiven(viewpoint: Viewpoint | null): viewpoint is Viewpoint {
  return viewpoint !== null && viewpoint.distance > 0;
}

/** Takes the file's camera if that shows a module, and otherwise frames the ensemble. */
export function setInitialCamera(renderer: Renderer3D, scene: LatticeScene, view: View): void {
  const { camera } = renderer;
  if (isGiven(view.camera)) {
    camera.setViewpoint(view.camera, scene.geometry.unit);
    if (showsAnyModule(renderer, scene)) return;
  }
  const { azimuth, elevation } = scene.assets.look.cameraDirection;
  camera.azimuth = azimuth;
  camera.elevation = elevation;
  camera.fieldOfView = DEFAULT_FIELD_OF_VIEW;
  frameAll(camera, scene);
}

function showsAnyModule(renderer: Renderer3D, scene: LatticeScene): boolean {
  const { distance, target } = renderer.camera;
  const project = renderer.projector();
  for (const center of moduleCenters(scene)) {
    if (project(center) && Math.max(distance, center.distanceTo(target)) < MAX_VISIBLE_DISTANCE) return true;
  }
  return false;
}

/** Fits the ensemble in the picture. Of a sparse one, whose modules would be specks, it fits those near the first. */
export function frameAll(camera: OrbitCamera, scene: LatticeScene): void {
  const centers = [...moduleCenters(scene), ...scene.tiles.centers()];
  const span = scene.bounds.getSize(new Vector3()).length();
  const isSparse = span > SPARSE.minSpan && centers.length < span * SPARSE.cellsPerWidth;
  if (centers.length === 0) camera.frame([scene.extent.min, scene.extent.max]);
  else if (isSparse) camera.frame(centers.filter((center) => center.distanceTo(centers[0]) < SPARSE.framedRadius));
  else camera.frame(centers);
}

export function setInitialLight({ light, camera }: Renderer3D, { spotlight }: View): void {
  light.azimuth = isGiven(spotlight) ? spotlight.azimuth : camera.azimuth + DEFAULT_LIGHT.azimuthFromCamera;
  light.elevation = isGiven(spotlight) ? spotlight.elevation : DEFAULT_LIGHT.elevation;
}

/** Returns the light as a file's spotlight. What the file gave is kept, apart from its direction. */
export function lightViewpoint({ azimuth, elevation }: Direction, scene: LatticeScene, { spotlight }: View): Viewpoint {
  if (isGiven(spotlight)) return { ...spotlight, azimuth, elevation };
  const standIn = new OrbitCamera();
  standIn.azimuth = azimuth;
  standIn.elevation = elevation;
  standIn.frame([scene.extent.min, scene.extent.max]);
  return standIn.toViewpoint(scene.geometry.unit);
}
