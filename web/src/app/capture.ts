import { download } from "../ui/files";
import type { Session } from "./session";
import type { Viewport } from "./viewport";
import type { UnsavedWork } from "./work";

const VIDEO_BITS_PER_SECOND = 12e6;
/** A canvas that is not drawn gives no frames, so a still scene is redrawn this often to take up time in a video. */
const REDRAW_INTERVAL_MS = 200;

/** Saves the picture as a PNG or as a video, or copies it. */
export class Capture {
  private recorder: MediaRecorder | null = null;
  /** It is pending from the start of a video until the video is among the downloads. */
  private videoSaved: Promise<void> | null = null;

  constructor(
    private readonly viewport: Viewport,
    private readonly session: Session,
    work: UnsavedWork,
  ) {
    work.add({
      describe: () => (this.videoSaved ? "a video capture that is not saved" : ""),
      save: () => this.stopVideo(),
      survivesReload: false,
    });
    session.on("connection", (state) => {
      if (state === "closed") this.stopVideo();
    });
  }

  get isRecordingVideo(): boolean {
    return this.recorder !== null;
  }

  async saveScreenshot(): Promise<void> {
    this.download(await this.viewport.screenshot());
  }

  async copyScreenshot(): Promise<void> {
    try {
      // Safari allows the write only during the user's gesture, so the item gets a promise of the picture.
      const item = new ClipboardItem({ "image/png": this.viewport.screenshot() });
      await navigator.clipboard.write([item]);
      this.session.notify("Copied the picture.");
    } catch {
      this.session.notifyError("The browser does not allow copying here; save a screenshot.");
    }
  }

  toggleVideo(): void {
    if (this.recorder) this.stopVideo();
    else this.startVideo();
  }

  private startVideo(): void {
    const stream = this.viewport.canvas.captureStream();
    const recorder = new MediaRecorder(stream, { videoBitsPerSecond: VIDEO_BITS_PER_SECOND });
    const chunks: Blob[] = [];
    const redraw = (): void => this.viewport.renderer?.invalidate();
    const redrawTimer = setInterval(redraw, REDRAW_INTERVAL_MS);

    recorder.ondataavailable = ({ data }) => chunks.push(data);
    this.videoSaved = new Promise((resolve) => {
      recorder.onstop = () => {
        clearInterval(redrawTimer);
        for (const track of stream.getTracks()) track.stop();
        this.download(new Blob(chunks, { type: chunks[0]?.type }));
        if (!this.recorder) this.videoSaved = null;
        resolve();
      };
    });
    this.recorder = recorder;
    recorder.start();
    redraw();
  }

  private async stopVideo(): Promise<void> {
    this.recorder?.stop();
    this.recorder = null;
    await this.videoSaved;
  }

  private download(blob: Blob): void {
    if (blob.size === 0) {
      this.session.notifyError("The browser gave no picture. Try again.");
      return;
    }
    const timeOfDay = new Date().toTimeString().slice(0, "hh:mm:ss".length).replaceAll(":", "_");
    const extension = /png|mp4/.exec(blob.type)?.[0] ?? "webm";
    this.session.notify(download(`myriad_${timeOfDay}.${extension}`, blob));
  }
}
