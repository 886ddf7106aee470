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
import { type Direction, viewAxes } from "./camera";

/** The layer of all that casts a shadow. */
export const SHADOW_CASTER_LAYER = 1;
const MAP_SIZE = 1024;
/** It takes clip coordinates, from -1 to 1, to those of the shadow map, from 0 to 1. */
const CLIP_TO_MAP = new Matrix4().makeScale(0.5, 0.5, 0.5).setPosition(0.5, 0.5, 0.5);

/** The key light. Its shadows depend on neither colours nor the camera, so they are seldom drawn again. */
export class KeyLight implements Direction {
  azimuth = 0;
  elevation = 0;
  readonly uniforms = {
    lightMatrix: { value: new Matrix4() },
    lightDirection: { value: new Vector3() },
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
    this.camera.layers.set(SHADOW_CASTER_LAYER);
  }

  get castsShadows(): boolean {
    return this.uniforms.shadowStrength.value > 0;
  }

  set castsShadows(isOn: boolean) {
    this.uniforms.shadowStrength.value = Number(isOn);
  }

  /** Draws the shadows of what lies in a region, with a material that only places vertices. */
  drawShadowMap(renderer: WebGLRenderer, scene: Scene, material: Material, { center, radius }: Sphere): void {
    const { camera, uniforms } = this;
    const { right, up, back } = viewAxes(this);
    camera.position.copy(center);
    camera.quaternion.setFromRotationMatrix(camera.matrix.makeBasis(right, up, back));
    Object.assign(camera, { left: -radius, right: radius, bottom: -radius, top: radius, near: -radius, far: radius });
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    uniforms.lightDirection.value.copy(back);
    uniforms.lightMatrix.value.copy(CLIP_TO_MAP).multiply(camera.projectionMatrix).multiply(camera.matrixWorldInverse);
    uniforms.shadowTexel.value = (2 * radius) / MAP_SIZE;

    scene.overrideMaterial = material;
    renderer.setRenderTarget(this.map);
    if (this.castsShadows) renderer.render(scene, camera);
    else renderer.clear();
    renderer.setRenderTarget(null);
    scene.overrideMaterial = null;
  }
}
