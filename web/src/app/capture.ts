import { download } from "../ui/files";
import type { Screen } from "./screen";
import type { Session } from "./session";

const VIDEO_BITS_PER_SECOND = 12e6;

/** Saves the picture as a PNG, or as a video. */
export class Capture {
  private recorder: MediaRecorder | null = null;

  constructor(
    private readonly screen: Screen,
    private readonly session: Session,
  ) {}

  get isFilming(): boolean {
    return this.recorder !== null;
  }

  async photograph(): Promise<void> {
    this.download(await this.screen.photograph());
  }

  async copy(): Promise<void> {
    try {
      await navigator.clipboard.write([new ClipboardItem({ "image/png": (await this.screen.photograph()) ?? "" })]);
      this.session.notify("Copied the picture.");
    } catch {
      this.session.notify("The browser does not allow copying here; save a screenshot.", true);
    }
  }

  toggleFilming(): void {
    if (this.recorder) {
      this.recorder.stop();
      this.recorder = null;
      return;
    }
    const stream = this.screen.canvas.captureStream();
    const recorder = new MediaRecorder(stream, { videoBitsPerSecond: VIDEO_BITS_PER_SECOND });
    const parts: Blob[] = [];
    // A canvas that is not drawn gives no frames, and a still scene would leave no time in the video.
    const pulse = setInterval(() => this.screen.painter?.invalidate(), 200);
    recorder.ondataavailable = ({ data }) => parts.push(data);
    recorder.onstop = () => {
      clearInterval(pulse);
      for (const track of stream.getTracks()) track.stop();
      this.download(new Blob(parts, { type: parts[0]?.type }));
    };
    recorder.start();
    this.recorder = recorder;
    this.screen.painter?.invalidate();
  }

  private download(blob: Blob | null): void {
    if (!blob?.size) {
      this.session.notify("The browser gave no picture. Try again.", true);
      return;
    }
    const clock = new Date().toTimeString().slice(0, 8).replaceAll(":", "_");
    this.session.notify(download(`myriad_${clock}.${/png|mp4/.exec(blob.type)?.[0] ?? "webm"}`, blob));
  }
}
