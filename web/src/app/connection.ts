import { decodeFrame, type Frame } from "../frame";
import type { Report, Request } from "../protocol";

/** A "silent" process is there but says nothing, as at a breakpoint. A "closed" one has left on purpose. */
export type ConnectionState = "connecting" | "open" | "silent" | "lost" | "closed";

const SILENCE_MS = 2500;
const SILENCE_GRACE_MS = 350;
const RETRY_AFTER_LOSS_MS = 700;
const RETRY_AFTER_EXIT_MS = 2800;

export interface ConnectionHandlers {
  onReport(report: Report): void;
  onFrame(frame: Frame): void;
  onState(state: ConnectionState): void;
}

/** The WebSocket to the simulator. It opens again by itself whenever it closes. */
export class Connection {
  private socket: WebSocket | null = null;
  private state: ConnectionState = "connecting";
  private silenceTimer = 0;

  constructor(private readonly handlers: ConnectionHandlers) {}

  open(): void {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    // The query holds the token, if the simulator asks for one.
    this.socket = new WebSocket(`${scheme}://${location.host}/socket${location.search}`);
    this.socket.binaryType = "arraybuffer";
    this.socket.onmessage = ({ data }) => this.receive(data);
    this.socket.onclose = () => {
      clearTimeout(this.silenceTimer);
      const hasExited = this.state === "closed";
      if (!hasExited) this.setState("lost");
      setTimeout(() => this.open(), hasExited ? RETRY_AFTER_EXIT_MS : RETRY_AFTER_LOSS_MS);
    };
  }

  /** Sends a request if the socket is open, and reports whether it was. */
  send(request: Request): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(request));
    return true;
  }

  private receive(data: string | ArrayBuffer): void {
    clearTimeout(this.silenceTimer);
    const report: Report | null = typeof data === "string" ? JSON.parse(data) : null;
    if (report?.type === "bye") {
      this.setState("closed");
      return;
    }
    this.setState("open");
    if (report) this.handlers.onReport(report);
    else this.handlers.onFrame(decodeFrame(data as ArrayBuffer));
    this.watchForSilence();
  }

  /** A busy page must not blame the simulator, so messages that queued up meanwhile get a grace period. */
  private watchForSilence(): void {
    this.silenceTimer = setTimeout(() => {
      this.silenceTimer = setTimeout(() => this.setState("silent"), SILENCE_GRACE_MS);
    }, SILENCE_MS);
  }

  private setState(state: ConnectionState): void {
    if (state === this.state) return;
    this.state = state;
    this.handlers.onState(state);
  }
}
