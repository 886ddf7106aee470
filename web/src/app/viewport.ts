import type { View } from "../protocol";
import { h } from "../ui/dom";
import type { Background, Renderer } from "./renderer";
import type { Session } from "./session";

type Size = [width: number, height: number];

const DARK: Background = [0x1b2333, 0x0b0e15];
const WHITE: Background = [0xffffff, 0xffffff];
/** A frame takes a moment to come, so it is asked for this much early. */
const FRAME_LEAD_MS = 10;

/** The canvas: its size, its background, and the pace at which it gets frames. */
export class Viewport {
  readonly canvas = h("canvas", { tabIndex: 0, ariaLabel: "The world" });
  readonly element = h("div", { className: "viewport" }, this.canvas);
  /** There is no renderer until the first hello. */
  renderer: Renderer | null = null;
  /** The window size that the world's file asks for, if any. */
  fileSize: Size | null = null;
  usesFileSize = true;
  isWhite = false;
  maxFramesPerSecond = Infinity;
  /** The canvas has one pixel to a CSS pixel, whatever the screen has. */
  isLowResolution = false;

  private options: View | null = null;
  private owesAck = false;
  private nextFrameMs = 0;

  constructor(private readonly session: Session) {
    new ResizeObserver(() => this.fit()).observe(this.element);
    session.on("frame", () => {
      this.owesAck = true;
      this.renderer?.invalidate();
    });
  }

  /** Makes a renderer the viewport's own, and returns it. */
  attach<R extends Renderer>(renderer: R): R {
    this.renderer = renderer;
    this.options = this.session.hello?.stage.view ?? null;
    if (this.options) {
      this.fileSize = this.options.window[0] > 0 ? this.options.window : null;
      renderer.applyOptions(this.options);
    }
    renderer.onDraw(() => this.acknowledgeFrame());
    this.updateBackground();
    this.fit();
    return renderer;
  }

  /** The size in pixels of a screenshot, which is also the window size of a saved world. */
  get pictureSize(): Size {
    return this.fixedSize ?? [this.canvas.width, this.canvas.height];
  }

  private get fixedSize(): Size | null {
    return this.usesFileSize && !document.fullscreenElement ? this.fileSize : null;
  }

  /** Sizes the canvas. A page cannot resize its window, so a file's size goes to the canvas, which shrinks to fit. */
  fit(): void {
    const { renderer, canvas, element } = this;
    const roomWidth = Math.max(element.clientWidth, 1);
    const roomHeight = Math.max(element.clientHeight, 1);
    const [wantedWidth, wantedHeight] = this.fixedSize ?? [roomWidth, roomHeight];
    const scale = Math.min(1, roomWidth / wantedWidth, roomHeight / wantedHeight);
    const width = Math.max(1, Math.round(wantedWidth * scale));
    const height = Math.max(1, Math.round(wantedHeight * scale));

    canvas.style.width = `${width}px`;
    canvas.style.height = `${height}px`;
    if (!renderer) return;
    renderer.resize(width, height, renderer.isSoftware || this.isLowResolution ? 1 : devicePixelRatio);
    renderer.draw();
  }

  updateBackground(): void {
    const top = this.options?.background ?? null;
    const own: Background = top === null ? DARK : [top, this.options?.gradient ?? top];
    this.renderer?.setBackground(this.isWhite ? WHITE : own);
    this.renderer?.invalidate();
  }

  /** Draws the picture at its full size, and returns it as a PNG. The blob is empty if the browser gives none. */
  screenshot(): Promise<Blob> {
    const { fixedSize, renderer, canvas } = this;
    if (fixedSize) renderer?.resize(...fixedSize, 1);
    renderer?.draw();
    const png = new Promise<Blob>((resolve) => canvas.toBlob((blob) => resolve(blob ?? new Blob())));
    this.fit();
    return png;
  }

  /** Asks for the next frame, once the last one has been drawn and the frame rate allows. */
  private acknowledgeFrame(): void {
    if (!this.owesAck) return;
    this.owesAck = false;
    // Each deadline follows from the last, so that lateness does not add up.
    const now = performance.now();
    this.nextFrameMs = Math.max(this.nextFrameMs + 1000 / this.maxFramesPerSecond, now);
    setTimeout(() => this.session.send({ type: "ack" }), this.nextFrameMs - now - FRAME_LEAD_MS);
  }
}
