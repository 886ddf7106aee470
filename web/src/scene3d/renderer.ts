import {
  Box3,
  type Material,
  type Object3D,
  PerspectiveCamera,
  Ray,
  Scene,
  Sphere,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import type { Painter, Sky } from "../app/painter";
import type { View } from "../protocol";
import { Backdrop, type Ground } from "./backdrop";
import { Lamp } from "./lamp";
import { Orbit } from "./orbit";
import { Stopwatch } from "./stopwatch";

/** The scene's origin stays this near the camera's target, since a GPU has single precision. */
const ANCHOR_PITCH = 4096;
/** Shadows fall only this near the target, or a sparse world's would be a blur. */
const SHADOW_REACH = 256;

/** What a world puts on the stage. Lengths are in bodies' widths. */
export interface Cast {
  readonly root: Object3D;
  readonly ground: Ground;
  /** A box round all that is drawn. */
  readonly bounds: Box3;
  readonly shadowMaterial: Material;
  /** Brings the objects up to date, for a scene whose origin is anchor. */
  prepare(anchor: Vector3, now: number): { isReshaped: boolean; isAnimated: boolean };
}

/** Draws a cast in three dimensions. */
export class Theatre implements Painter {
  readonly orbit = new Orbit();
  readonly rig = this.orbit;
  readonly lamp = new Lamp();
  readonly backdrop = new Backdrop(this.lamp);
  /** The buffer's width and height, and its pixels to a CSS pixel. */
  readonly viewport = { value: new Vector3(1, 1, 1) };
  /** There is no GPU, so the cast should go easy on triangles and instances. */
  readonly isSoftware: boolean;
  readonly stopwatch: Stopwatch;
  onDrawn = (): void => {};

  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene().add(this.backdrop);
  private readonly camera = new PerspectiveCamera();
  private readonly anchor = new Vector3();
  private readonly shadowed = new Sphere();
  private cast: Cast | null = null;
  private isDue = false;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, powerPreference: "high-performance" });
    const gl = this.renderer.getContext();
    const device = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
    this.stopwatch = new Stopwatch(gl as WebGL2RenderingContext, gl.getParameter(device));
    this.isSoftware = /swiftshader|llvmpipe|software|basic render/i.test(this.stopwatch.device);
    canvas.addEventListener("webglcontextrestored", () => this.relight());
  }

  get aspect(): number {
    return this.camera.aspect;
  }

  present(cast: Cast): void {
    this.cast?.root.removeFromParent();
    this.cast = cast;
    this.scene.add(cast.root);
  }

  adopt(view: View): void {
    this.lamp.uniforms.shadowStrength.value = Number(view.shadows ?? true);
    this.backdrop.uniforms.gridStrength.value = Number(view.show_grid ?? true);
  }

  paint(sky: Sky): void {
    this.backdrop.paint(sky);
  }

  resize(width: number, height: number, density: number): void {
    this.renderer.setDrawingBufferSize(width, height, density);
    this.viewport.value.set(this.canvas.width, this.canvas.height, density);
    this.camera.aspect = width / height;
  }

  invalidate(): void {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      this.isDue = false;
      this.draw();
    });
  }

  /** Asks for a new picture with new shadows. */
  relight(): void {
    this.shadowed.makeEmpty();
    this.invalidate();
  }

  draw(): void {
    const { cast, orbit, anchor } = this;
    if (!cast) return;
    const now = performance.now();
    this.stopwatch.begin(now);
    const isGliding = orbit.advance(now);
    this.dropAnchor();
    const { isReshaped, isAnimated } = cast.prepare(anchor, now);
    const region = this.shadowRegion(cast.bounds);
    if (isReshaped || !region.equals(this.shadowed)) {
      this.lamp.cast(this.renderer, this.scene, cast.shadowMaterial, this.shadowed.copy(region));
    }
    orbit.aim(this.camera, anchor, cast.bounds);
    this.backdrop.follow(orbit, anchor, cast.ground);
    this.renderer.render(this.scene, this.camera);
    this.stopwatch.end();
    if (isGliding || isAnimated) this.invalidate();
    this.onDrawn();
  }

  /** Returns a function that gives a point's place on the canvas, as shares of it, or null if it is outside. */
  projector(): (point: Vector3) => Vector2 | null {
    this.dropAnchor();
    this.orbit.aim(this.camera, this.anchor, this.cast?.bounds ?? new Box3());
    return (point) => {
      const { x, y, z } = point.clone().sub(this.anchor).project(this.camera);
      return Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= 1 ? new Vector2((1 + x) / 2, (1 - y) / 2) : null;
    };
  }

  /** The line of sight under the pointer, in the picture last drawn. */
  rayAt({ clientX, clientY }: MouseEvent): Ray {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const point = new Vector3(((clientX - left) / width) * 2 - 1, 1 - ((clientY - top) / height) * 2, 0.5);
    const eye = this.camera.position;
    return new Ray(eye.clone().add(this.anchor), point.unproject(this.camera).sub(eye).normalize());
  }

  private dropAnchor(): void {
    this.anchor.copy(snapped(this.orbit.target, ANCHOR_PITCH));
  }

  private shadowRegion(bounds: Box3): Sphere {
    const region = bounds.getBoundingSphere(new Sphere());
    region.radius = region.radius * 1.05 + 1;
    if (region.radius > SHADOW_REACH) region.set(snapped(this.orbit.target, SHADOW_REACH / 2), SHADOW_REACH);
    region.center.sub(this.anchor);
    return region;
  }
}

function snapped(point: Vector3, pitch: number): Vector3 {
  return point.clone().divideScalar(pitch).round().multiplyScalar(pitch);
}
