import type { Camera } from "./renderer";

/** A pointer that moves no further than this makes a click, not a drag. */
const CLICK_TOLERANCE_PX = 4;
const DEGREES_PER_PX = 0.35;
const LEFT_BUTTON = 0;
const RIGHT_BUTTON = 2;
const ZOOM_PER_WHEEL_PIXEL = 0.0012;
const ZOOM_PER_WHEEL_LINE = 0.04;
const TURN_PER_KEY_PX = 20;
/** An arrow key scrolls a map by this fraction of its height. */
const SCROLL_PER_KEY = 0.1;
const ARROW_KEYS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM_KEYS: Record<string, number> = { "+": 0.85, "=": 0.85, "-": 1 / 0.85 };

export type DragHandler = (to: MouseEvent) => void;

export interface GestureHandlers {
  onCameraMove(): void;
  onClick(event: MouseEvent): void;
  onDoubleClick(): void;
  onMenu(event: MouseEvent): void;
  /** If the pointer is on something that can be dragged, returns the function that drags it. */
  grab(event: MouseEvent): DragHandler | null;
}

/** Lets the mouse, fingers and arrow keys move the camera, and tells clicks from drags. */
export class Gestures {
  /** The last event of each pointer that is down. */
  private readonly pointers = new Map<number, PointerEvent>();
  /** How far the pointer has moved since it went down. A second finger makes it infinite, which rules out a click. */
  private travelPx = 0;
  private dragObject: DragHandler | null = null;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
    private readonly handlers: GestureHandlers,
  ) {
    canvas.addEventListener("pointerdown", (event) => this.press(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.release(event));
    canvas.addEventListener("pointercancel", (event) => this.pointers.delete(event.pointerId));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("dblclick", () => handlers.onDoubleClick());
    canvas.addEventListener("wheel", (event) => this.scroll(event), { passive: false });
    canvas.addEventListener("keydown", (event) => this.pressKey(event));
  }

  private press(event: PointerEvent): void {
    const isPlainPress = event.button === LEFT_BUTTON && !event.shiftKey && !event.ctrlKey;
    this.travelPx = this.pointers.size > 0 ? Infinity : 0;
    this.dragObject = isPlainPress ? this.handlers.grab(event) : null;
    this.pointers.set(event.pointerId, event);
    this.canvas.setPointerCapture(event.pointerId);
  }

  private move(event: PointerEvent): void {
    const last = this.pointers.get(event.pointerId);
    if (!last) return;
    this.pointers.set(event.pointerId, event);
    const dx = event.x - last.x;
    const dy = event.y - last.y;
    this.travelPx += Math.hypot(dx, dy);

    const otherFinger = [...this.pointers.values()].find((pointer) => pointer !== event);
    if (otherFinger) {
      this.zoom(distance(last, otherFinger) / distance(event, otherFinger));
      this.dragCamera(dx / 2, dy / 2, true);
      return;
    }
    if (this.travelPx <= CLICK_TOLERANCE_PX) return;
    const pans = event.shiftKey || event.ctrlKey || event.buttons > 1;
    if (this.dragObject) this.dragObject(event);
    else this.dragCamera(dx, dy, pans);
  }

  /** The menu waits for the button's release, since a drag with the right button pans. */
  private release(event: PointerEvent): void {
    const wasDown = this.pointers.delete(event.pointerId);
    if (!wasDown || this.travelPx > CLICK_TOLERANCE_PX) return;
    if (event.button === LEFT_BUTTON) this.handlers.onClick(event);
    if (event.button === RIGHT_BUTTON) this.handlers.onMenu(event);
  }

  private scroll(event: WheelEvent): void {
    event.preventDefault();
    const rate = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? ZOOM_PER_WHEEL_PIXEL : ZOOM_PER_WHEEL_LINE;
    this.zoom(Math.exp(event.deltaY * rate), event);
  }

  private pressKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ZOOM_KEYS) this.zoom(ZOOM_KEYS[event.key]);
    if (event.key in ARROW_KEYS) {
      // Scrolling a map moves its content against the arrow.
      const stepPx = this.camera.turn ? TURN_PER_KEY_PX : -SCROLL_PER_KEY * this.canvas.clientHeight;
      const [x, y] = ARROW_KEYS[event.key];
      this.dragCamera(x * stepPx, y * stepPx, event.shiftKey);
    }
  }

  private dragCamera(dx: number, dy: number, pans: boolean): void {
    const { camera, canvas } = this;
    if (pans || !camera.turn) camera.pan(dx / canvas.clientHeight, dy / canvas.clientHeight);
    else camera.turn(-dx * DEGREES_PER_PX, dy * DEGREES_PER_PX);
    this.handlers.onCameraMove();
  }

  private zoom(factor: number, pointer?: MouseEvent): void {
    this.camera.zoom(factor, pointer);
    this.handlers.onCameraMove();
  }
}

/** Returns the distance between two pointers. It is never 0, so that it can be divided by. */
function distance(a: PointerEvent, b: PointerEvent): number {
  return Math.hypot(a.x - b.x, a.y - b.y) || 1;
}
