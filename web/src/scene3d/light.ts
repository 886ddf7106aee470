import {
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  type Material,
  Matrix4,
  OrthographicCamera,
  type Scene,
  type Sphere,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { axesOf, type Bearing } from "./orbit";

/** The layer of all that casts a shadow. */
export const CASTERS = 1;
const MAP_SIZE = 1024;
const CLIP_TO_MAP = new Matrix4().makeScale(0.5, 0.5, 0.5).setPosition(0.5, 0.5, 0.5);

/** The key light. Its shadows depend on neither colours nor the camera, so they are seldom drawn again. */
export class Lamp implements Bearing {
  azimuth = 0;
  elevation = 0;
  readonly uniforms = {
    lampMatrix: { value: new Matrix4() },
    lampDirection: { value: new Vector3() },
    shadowMap: { value: new DepthTexture(MAP_SIZE, MAP_SIZE) },
    shadowTexel: { value: 0 },
    shadowStrength: { value: 1 },
  };
  private readonly camera = new OrthographicCamera();
  private readonly map: WebGLRenderTarget;

  constructor() {
    const depthTexture = this.uniforms.shadowMap.value;
    depthTexture.compareFunction = LessEqualCompare;
    depthTexture.minFilter = LinearFilter;
    depthTexture.magFilter = LinearFilter;
    this.map = new WebGLRenderTarget(MAP_SIZE, MAP_SIZE, { depthTexture });
    this.camera.layers.set(CASTERS);
  }

  /** Draws the shadows of what lies in a region, with a material that only places vertices. */
  cast(renderer: WebGLRenderer, scene: Scene, material: Material, { center, radius }: Sphere): void {
    const { camera, uniforms } = this;
    const { right, up, back } = axesOf(this);
    camera.position.copy(center);
    camera.quaternion.setFromRotationMatrix(camera.matrix.makeBasis(right, up, back));
    Object.assign(camera, { left: -radius, right: radius, bottom: -radius, top: radius, near: -radius, far: radius });
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    uniforms.lampDirection.value.copy(back);
    uniforms.lampMatrix.value.copy(CLIP_TO_MAP).multiply(camera.projectionMatrix).multiply(camera.matrixWorldInverse);
    uniforms.shadowTexel.value = (2 * radius) / MAP_SIZE;

    scene.overrideMaterial = material;
    renderer.setRenderTarget(this.map);
    if (uniforms.shadowStrength.value > 0) renderer.render(scene, camera);
    else renderer.clear();
    renderer.setRenderTarget(null);
    scene.overrideMaterial = null;
  }
}
