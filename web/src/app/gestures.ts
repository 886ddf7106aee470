import type { Rig } from "../app/painter";

const CLICK_SLACK_PX = 4;
const DEGREES_PER_PX = 0.35;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM_KEYS: Record<string, number> = { "+": 0.85, "=": 0.85, "-": 1 / 0.85 };

export interface GestureHandlers {
  moved(): void;
  click(event: MouseEvent): void;
  doubleClick(): void;
  menu(event: MouseEvent): void;
  /** If the pointer is on something that can be dragged, returns what drags it. */
  grab(event: MouseEvent): ((to: MouseEvent) => void) | null;
}

/** Lets the mouse, fingers and arrow keys move the camera, and tells clicks from drags. */
export function watchGestures(canvas: HTMLCanvasElement, rig: Rig, on: GestureHandlers): void {
  const pointers = new Map<number, PointerEvent>();
  let travel = 0;
  let carry: ((to: MouseEvent) => void) | null = null;
  const drag = (x: number, y: number, pans: boolean): void => {
    if (pans || !rig.turn) rig.pan(x / canvas.clientHeight, y / canvas.clientHeight);
    else rig.turn(-x * DEGREES_PER_PX, y * DEGREES_PER_PX);
    on.moved();
  };
  const zoom = (factor: number, pointer?: MouseEvent): void => {
    rig.zoom(factor, pointer);
    on.moved();
  };
  const gap = (a: PointerEvent, b: PointerEvent): number => Math.hypot(a.x - b.x, a.y - b.y) || 1;

  canvas.addEventListener("pointerdown", (event) => {
    travel = pointers.size > 0 ? Infinity : 0;
    carry = event.button === 0 && !event.shiftKey && !event.ctrlKey ? on.grab(event) : null;
    pointers.set(event.pointerId, event);
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    pointers.set(event.pointerId, event);
    const [x, y] = [event.x - last.x, event.y - last.y];
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    travel += Math.hypot(x, y);
    if (other) {
      zoom(gap(last, other) / gap(event, other));
      drag(x / 2, y / 2, true);
    } else if (travel > CLICK_SLACK_PX) {
      if (carry) carry(event);
      else drag(x, y, event.shiftKey || event.ctrlKey || event.buttons > 1);
    }
  });
  // The menu waits for the button's release, since a drag with the right button pans.
  canvas.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId) || travel > CLICK_SLACK_PX) return;
    if (event.button === 0) on.click(event);
    if (event.button === 2) on.menu(event);
  });
  canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("dblclick", on.doubleClick);
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      zoom(Math.exp(event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 0.0012 : 0.04)), event);
    },
    { passive: false },
  );
  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const stride = rig.turn ? 20 : -canvas.clientHeight / 10; // a map scrolls
    if (event.key in ARROWS) drag(ARROWS[event.key][0] * stride, ARROWS[event.key][1] * stride, event.shiftKey);
    if (event.key in ZOOM_KEYS) zoom(ZOOM_KEYS[event.key]);
  });
}
