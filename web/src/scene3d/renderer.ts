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
import { type Background, Renderer } from "../app/renderer";
import type { View } from "../protocol";
import { h } from "../ui/dom";
import { Backdrop, type Floor } from "./backdrop";
import { OrbitCamera } from "./camera";
import { KeyLight } from "./light";
import { FrameTimer } from "./timer";

/** A GPU has single precision, so the scene's origin follows the camera's target, on a grid with this spacing. */
const ORIGIN_SPACING = 4096;
/** Shadows fall only this near the target, or those of a sparse world would be a blur. */
const MAX_SHADOW_RADIUS = 256;
const SOFTWARE_DEVICES = /swiftshader|llvmpipe|software|basic render/i;

/** What a world puts into the scene. Lengths are in bodies' widths. */
export interface SceneContent {
  readonly root: Object3D;
  readonly floor: Floor;
  /** A box round all that is drawn. */
  readonly bounds: Box3;
  /** The material for the shadow map, which only places vertices. */
  readonly shadowMaterial: Material;
  /** Brings the objects up to date before a picture. Their coordinates are relative to the origin. */
  update(origin: Vector3, nowMs: number): ContentUpdate;
}

export interface ContentUpdate {
  /** Something has moved, so the shadows must be drawn again. */
  shadowsChanged: boolean;
  /** Something is moving, so another picture must follow. */
  isAnimating: boolean;
}

/** Draws a scene in three dimensions, with WebGL 2. */
export class Renderer3D extends Renderer {
  readonly camera = new OrbitCamera();
  readonly light = new KeyLight();
  readonly timer: FrameTimer;
  /** A uniform that holds the drawing buffer's width and height, and its pixels to a CSS pixel. */
  readonly viewportUniform = { value: new Vector3(1, 1, 1) };

  private readonly webgl: WebGLRenderer;
  private readonly backdrop = new Backdrop(this.light);
  private readonly scene = new Scene().add(this.backdrop);
  private readonly sceneCamera = new PerspectiveCamera();
  private readonly origin = new Vector3();
  /** The region that the shadow map was last drawn for. */
  private readonly shadowedRegion = new Sphere();
  private content: SceneContent | null = null;

  constructor(private readonly canvas: HTMLCanvasElement) {
    super();
    this.webgl = openWebGL(canvas);
    const gl = this.webgl.getContext() as WebGL2RenderingContext;
    const deviceParameter = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
    this.timer = new FrameTimer(gl, gl.getParameter(deviceParameter));
    this.isSoftware = SOFTWARE_DEVICES.test(this.timer.device);
    canvas.addEventListener("webglcontextrestored", () => {
      this.shadowedRegion.makeEmpty();
      this.invalidate();
    });
  }

  setContent(content: SceneContent): void {
    this.content?.root.removeFromParent();
    this.content = content;
    this.scene.add(content.root);
  }

  override applyOptions(view: View): void {
    this.light.castsShadows = view.shadows ?? true;
    this.backdrop.setGridVisible(view.show_grid ?? true);
  }

  setBackground(background: Background): void {
    this.backdrop.setBackground(background);
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.webgl.setDrawingBufferSize(width, height, pixelRatio);
    this.viewportUniform.value.set(this.canvas.width, this.canvas.height, pixelRatio);
    this.camera.aspect = width / height;
  }

  /** Returns a function that gives a point's place on the canvas, as fractions of it, or null if it is outside. */
  projector(): (point: Vector3) => Vector2 | null {
    this.placeCamera();
    return (point) => {
      const { x, y, z } = point.clone().sub(this.origin).project(this.sceneCamera);
      const isInside = Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= 1;
      return isInside ? new Vector2((1 + x) / 2, (1 - y) / 2) : null;
    };
  }

  /** Returns the line of sight under the pointer, in the picture that was last drawn. */
  rayAt({ clientX, clientY }: MouseEvent): Ray {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const clipPoint = new Vector3(((clientX - left) / width) * 2 - 1, 1 - ((clientY - top) / height) * 2, 0.5);
    const eye = this.sceneCamera.position;
    const direction = clipPoint.unproject(this.sceneCamera).sub(eye).normalize();
    return new Ray(eye.clone().add(this.origin), direction);
  }

  protected render(): void {
    const { content, camera, origin } = this;
    if (!content) return;
    const nowMs = performance.now();
    this.timer.begin(nowMs);

    const isGliding = camera.advanceGlide(nowMs);
    this.placeCamera();
    const { shadowsChanged, isAnimating } = content.update(origin, nowMs);

    const region = this.shadowRegion(content.bounds);
    if (shadowsChanged || !region.equals(this.shadowedRegion)) {
      this.shadowedRegion.copy(region);
      this.light.drawShadowMap(this.webgl, this.scene, content.shadowMaterial, region);
    }
    this.backdrop.placeFloor(camera, origin, content.floor);
    this.webgl.render(this.scene, this.sceneCamera);

    this.timer.end();
    if (isGliding || isAnimating) this.invalidate();
  }

  private placeCamera(): void {
    this.origin.copy(snapToGrid(this.camera.target, ORIGIN_SPACING));
    this.camera.applyTo(this.sceneCamera, this.origin, this.content?.bounds ?? new Box3());
  }

  /** Returns the sphere that gets shadows, relative to the origin. It changes seldom as the camera moves. */
  private shadowRegion(bounds: Box3): Sphere {
    const region = bounds.getBoundingSphere(new Sphere());
    region.radius = region.radius * 1.05 + 1;
    if (region.radius > MAX_SHADOW_RADIUS) {
      region.set(snapToGrid(this.camera.target, MAX_SHADOW_RADIUS / 2), MAX_SHADOW_RADIUS);
    }
    region.center.sub(this.origin);
    return region;
  }
}

/** If the browser has no WebGL 2, advice replaces the page. */
function openWebGL(canvas: HTMLCanvasElement): WebGLRenderer {
  try {
    return new WebGLRenderer({ canvas, antialias: true, powerPreference: "high-performance" });
  } catch (error) {
    const advice = "The viewer needs WebGL 2. Turn on hardware acceleration, or use --record and myriad export.";
    document.body.replaceChildren(h("p", { className: "banner", role: "alert" }, `${advice} (${error})`));
    throw error;
  }
}

function snapToGrid(point: Vector3, spacing: number): Vector3 {
  return point.clone().divideScalar(spacing).round().multiplyScalar(spacing);
}
