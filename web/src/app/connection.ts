import { decodeFrame, type Frame, type Report, type Request, socketUrl } from "../protocol";

/** "silent" is a process that is there and says nothing, as at a breakpoint. "closed" is one that left on purpose. */
export type Health = "connecting" | "open" | "silent" | "lost" | "closed";

const SILENCE_MS = 2500;
const RETRY_MS = 700;

export interface LinkHandlers {
  report(report: Report): void;
  frame(frame: Frame): void;
  health(health: Health): void;
}

/** The socket to the simulator, which it opens again whenever it is lost. */
export class Link {
  private socket: WebSocket | null = null;
  private health: Health = "connecting";
  private watchdog = 0;

  constructor(private readonly on: LinkHandlers) {}

  open(): void {
    const socket = new WebSocket(socketUrl(location));
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => this.receive(data);
    socket.onclose = () => {
      clearTimeout(this.watchdog);
      if (this.health !== "closed") this.become("lost");
      setTimeout(() => this.open(), this.health === "closed" ? 4 * RETRY_MS : RETRY_MS);
    };
  }

  send(request: Request): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(request));
  }

  private receive(data: string | ArrayBuffer): void {
    const report: Report | null = typeof data === "string" ? JSON.parse(data) : null;
    clearTimeout(this.watchdog);
    if (report?.type === "bye") {
      this.become("closed");
      return;
    }
    this.become("open");
    if (report) this.on.report(report);
    else this.on.frame(decodeFrame(data as ArrayBuffer));
    // A busy page must not blame the simulator, so the messages that queued up meanwhile get their turn first.
    this.watchdog = setTimeout(() => {
      this.watchdog = setTimeout(() => this.become("silent"), RETRY_MS / 2);
    }, SILENCE_MS);
  }

  private become(health: Health): void {
    if (health === this.health) return;
    this.health = health;
    this.on.health(health);
  }
}
