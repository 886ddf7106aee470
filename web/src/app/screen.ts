import type { Hello, View } from "../protocol";
import { NIGHT, type Sky } from "../stage/backdrop";
import { Theatre } from "../stage/theatre";
import { h } from "../ui/dom";
import type { Session } from "./session";

const PAPER: Sky = [0xffffff, 0xffffff];

const FRAME_LEAD_MS = 10;

/** The canvas: its size, its background, and the pace of frames. */
export class Screen {
  readonly canvas = h("canvas", { tabIndex: 0, ariaLabel: "The world" });
  readonly element = h("div", { className: "screen" }, this.canvas);
  readonly theatre = new Theatre(this.canvas);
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

  constructor(session: Session) {
    new ResizeObserver(() => this.fit()).observe(this.element);
    session.on("run", (hello) => this.adopt(hello));
    session.on("frame", () => {
      this.isOwing = true;
      this.theatre.invalidate();
    });
    this.theatre.onDrawn = () => {
      if (!this.isOwing) return;
      this.isOwing = false;
      // Deadlines follow each other, so that lateness does not add up. A frame takes a moment to come.
      const now = performance.now();
      this.nextFrame = Math.max(this.nextFrame + 1000 / this.mostFrames, now);
      setTimeout(() => session.send({ type: "ack" }), this.nextFrame - now - FRAME_LEAD_MS);
    };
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
    this.theatre.resize(shownWidth, shownHeight, this.theatre.isSoftware || this.isLowSpec ? 1 : devicePixelRatio);
    this.theatre.draw();
  }

  paint(): void {
    const { background = null, gradient = null } = this.view ?? {};
    const own: Sky = background === null ? NIGHT : [background, gradient ?? background];
    this.theatre.backdrop.paint(this.isPaper ? PAPER : own);
    this.theatre.invalidate();
  }

  /** Draws the picture at its full size, and returns it as a PNG. */
  async photograph(): Promise<Blob | null> {
    const { pinned, theatre, canvas } = this;
    if (pinned) theatre.resize(...pinned, 1);
    theatre.draw();
    const png = new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    this.fit();
    return png;
  }

  private adopt({ stage: { view } }: Hello): void {
    const { lamp, backdrop } = this.theatre;
    this.view = view;
    this.size = view.window[0] > 0 ? view.window : null;
    lamp.uniforms.shadowStrength.value = Number(view.shadows ?? true);
    backdrop.uniforms.gridStrength.value = Number(view.show_grid ?? true);
    this.paint();
    this.fit();
  }
}
