import type { View } from "../protocol";
import { h } from "../ui/dom";
import type { Painter, Sky } from "./painter";
import type { Session } from "./session";

const NIGHT: Sky = [0x1b2333, 0x0b0e15];
const PAPER: Sky = [0xffffff, 0xffffff];

const FRAME_LEAD_MS = 10;

/** The canvas: its size, its background, and the pace of frames. */
export class Screen {
  readonly canvas = h("canvas", { tabIndex: 0, ariaLabel: "The world" });
  readonly element = h("div", { className: "screen" }, this.canvas);
  /** Until the first hello there is none. */
  painter: Painter | null = null;
  /** The file's window size, if it gives one. */
  size: [number, number] | null = null;
  keepsSize = true;
  isPaper = false;
  /** In a second. */
  mostFrames = Infinity;
  isLowSpec = false;
  private nextFrame = 0;
  private view: View | null = null;
  private isOwing = false;

  constructor(private readonly session: Session) {
    new ResizeObserver(() => this.fit()).observe(this.element);
    session.on("frame", () => {
      this.isOwing = true;
      this.painter?.invalidate();
    });
  }

  present<P extends Painter>(painter: P): P {
    this.painter = painter;
    this.view = this.session.hello?.stage.view ?? null;
    this.size = this.view?.window[0] ? this.view.window : null;
    painter.onDrawn = () => this.acknowledge();
    if (this.view) painter.adopt(this.view);
    this.paint();
    this.fit();
    return painter;
  }

  /** In pixels, for a screenshot or a saved file. */
  get pictureSize(): [number, number] {
    return this.pinned ?? [this.canvas.width, this.canvas.height];
  }

  private get pinned(): [number, number] | null {
    return this.keepsSize && !document.fullscreenElement ? this.size : null;
  }

  /** A page cannot resize its window, so the file's size goes to the canvas, which shrinks if it must. */
  fit(): void {
    const room = [Math.max(this.element.clientWidth, 1), Math.max(this.element.clientHeight, 1)];
    const [width, height] = this.pinned ?? room;
    const scale = Math.min(1, room[0] / width, room[1] / height);
    const [shownWidth, shownHeight] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
    Object.assign(this.canvas.style, { width: `${shownWidth}px`, height: `${shownHeight}px` });
    this.painter?.resize(shownWidth, shownHeight, this.painter.isSoftware || this.isLowSpec ? 1 : devicePixelRatio);
    this.painter?.draw();
  }

  paint(): void {
    const { background = null, gradient = null } = this.view ?? {};
    const own: Sky = background === null ? NIGHT : [background, gradient ?? background];
    this.painter?.paint(this.isPaper ? PAPER : own);
    this.painter?.invalidate();
  }

  /** Draws the picture at its full size, and returns it as a PNG. */
  async photograph(): Promise<Blob | null> {
    const { pinned, painter, canvas } = this;
    if (pinned) painter?.resize(...pinned, 1);
    painter?.draw();
    const png = new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    this.fit();
    return png;
  }

  private acknowledge(): void {
    if (!this.isOwing) return;
    this.isOwing = false;
    // Deadlines follow each other, so that lateness does not add up. A frame takes a moment to come.
    const now = performance.now();
    this.nextFrame = Math.max(this.nextFrame + 1000 / this.mostFrames, now);
    setTimeout(() => this.session.send({ type: "ack" }), this.nextFrame - now - FRAME_LEAD_MS);
  }
}
