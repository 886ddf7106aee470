import type { Frame, Hello, Reading, Report, Request, Robot, Seconds, Status, Why } from "../protocol";
import { type Health, Link } from "./link";

type Events = { [R in Report as R["type"]]: R } & {
  frame: Frame;
  health: Health;
  /** A hello from another process than the last, or the first. It comes before the hello itself. */
  run: Hello;
  /** The story was asked for, has come, or is withdrawn. */
  story: Why | null;
};

/** What the page knows of the run. The parts of the page meet here, and nowhere else. */
export class Session {
  hello: Hello | null = null;
  status: Status | null = null;
  health: Health = "connecting";
  /** Of the picture. */
  time: Seconds = -1;
  /** When the world's own clock was last set to 0. */
  epoch: Seconds = 0;
  readings: Reading[] = [];
  robot: Robot | null = null;
  why: Why | null = null;

  private readonly listeners = new Map<keyof Events, ((event: never) => void)[]>();
  /** What a new connection must be told again. */
  private readonly standing = new Map<string, Request>();
  private readonly link = new Link({
    report: (report) => this.take(report),
    frame: (frame) => {
      this.time = frame.time;
      this.emit("frame", frame);
    },
    health: (health) => {
      this.health = health;
      this.emit("health", health);
    },
  });

  get isConnected(): boolean {
    return this.health === "open";
  }

  open(): void {
    this.link.open();
  }

  on<K extends keyof Events>(kinds: K | K[], listener: (event: Events[K]) => void): void {
    for (const kind of [kinds].flat() as K[]) this.listeners.set(kind, [...(this.listeners.get(kind) ?? []), listener]);
  }

  send(request: Request): void {
    if (["cut", "select", "flights", "trails"].includes(request.type)) this.standing.set(request.type, request);
    if (request.type === "why" && request.cancel) this.tell(null);
    this.link.send(request);
  }

  /** Tells the user something, as the simulator's notices do. */
  notify(text: string, isError = false): void {
    this.emit("notice", { type: "notice", text, is_error: isError });
  }

  private emit<K extends keyof Events>(kind: K, event: Events[K]): void {
    for (const listener of this.listeners.get(kind) ?? []) listener(event as never);
  }

  private tell(why: Why | null): void {
    this.why = why;
    this.emit("story", why);
  }

  private take(report: Report): void {
    switch (report.type) {
      case "hello":
        this.greet(report);
        break;
      case "status":
        this.status = report;
        break;
      case "decor":
        this.epoch = report.epoch_ns / 1e9;
        break;
      case "readings":
        this.readings = [...this.readings.slice(0, report.keep), ...report.readings];
        break;
      case "selection":
        if (this.why && report.robot?.id !== this.why.id) this.tell(null);
        this.robot = report.robot;
        break;
      case "why":
        this.tell(report);
        break;
    }
    this.emit(report.type, report);
  }

  private greet(hello: Hello): void {
    const isNew = hello.run !== this.hello?.run;
    this.hello = hello;
    if (isNew) {
      this.standing.clear();
      this.readings = [];
      this.robot = null;
      this.emit("run", hello);
    } else if (this.status && !this.status.is_live) {
      this.link.send({ type: "seek", time: this.time });
    }
    this.tell(null);
    for (const request of this.standing.values()) this.link.send(request);
  }
}
