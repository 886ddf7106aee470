import type { Frame } from "../frame";
import type { Decor, Hello, Reading, Reply, Report, Request, Robot, Seconds, Status, Why } from "../protocol";
import { Connection, type ConnectionState } from "./connection";

/** Every report is an event, and so are these. */
type Events = { [R in Report as R["type"]]: R } & {
  frame: Frame;
  connection: ConnectionState;
  /** The first hello has come. This event precedes the hello's own. */
  run: Hello;
  /** Another process has answered at the same address. The session then ignores all that comes. */
  replaced: null;
  /** The answer to Why? is awaited, has come, or is no longer wanted. */
  story: Why | null;
};

/** These requests set a state of the connection, so a new connection must get the last of each again. */
const STATEFUL_REQUESTS = ["cut", "select", "flights", "caption", "overlay", "trails", "log", "marks"];
const NOT_ANSWERING = "the simulator is not answering";

/** What the page knows of the run. The parts of the page talk to each other through its events. */
export class Session {
  hello: Hello | null = null;
  status: Status | null = null;
  connectionState: ConnectionState = "connecting";
  /** The time of the picture. */
  time: Seconds = -1;
  /** The decor at that time, in a world with no lattice. */
  decor: Decor | null = null;
  readings: Reading[] = [];
  /** The selected robot. */
  robot: Robot | null = null;
  why: Why | null = null;

  private isReplaced = false;
  private readonly listeners = new Map<keyof Events, ((event: never) => void)[]>();
  private readonly statefulRequests = new Map<string, Request>();
  private lastSerial = 0;
  private readonly awaitedReplies = new Map<number, (error: string) => void>();
  private readonly connection = new Connection({
    onReport: (report) => this.receiveReport(report),
    onFrame: (frame) => this.receiveFrame(frame),
    onState: (state) => this.changeConnection(state),
  });

  get isConnected(): boolean {
    return this.connectionState === "open";
  }

  /** Says why the simulator takes no requests. It is empty if it does. */
  get offlineReason(): string {
    return this.isConnected ? "" : NOT_ANSWERING;
  }

  /** Says why the world takes no commands. It is empty if it does. */
  get readOnlyReason(): string {
    return this.hello?.is_recording ? "this is a recording" : this.offlineReason;
  }

  /** The picture shows an earlier time than the run has reached. */
  get showsPast(): boolean {
    return this.status !== null && !this.status.is_live && this.time < this.status.last;
  }

  /** The time at which the world's own clock was last set to 0. */
  get epoch(): Seconds {
    return (this.decor?.epoch_ns ?? 0) / 1e9;
  }

  /** The last sample of the figures that is no later than the picture. */
  get reading(): Reading | undefined {
    return this.readings.findLast(({ at }) => at <= this.time);
  }

  /** Returns one of the decor's named texts. */
  note(name: string): string | undefined {
    return this.decor?.notes?.find((note) => note.name === name)?.text;
  }

  open(): void {
    this.connection.open();
  }

  on<K extends keyof Events>(kinds: K | K[], listener: (event: Events[K]) => void): void {
    for (const kind of Array.isArray(kinds) ? kinds : [kinds]) {
      this.listeners.set(kind, [...(this.listeners.get(kind) ?? []), listener]);
    }
  }

  send(request: Request): void {
    if (this.isReplaced) return;
    if (STATEFUL_REQUESTS.includes(request.type)) this.statefulRequests.set(request.type, request);
    if (request.type === "why" && request.cancel) this.setWhy(null);
    this.connection.send(request);
  }

  seek(time: Seconds): void {
    this.send({ type: "seek", time });
  }

  /** Gives the world a command. The result is the reason why it was refused, or empty if it was taken. */
  tryCommand(line: string): Promise<string> {
    this.lastSerial++;
    const serial = this.lastSerial;
    if (this.isReplaced || !this.connection.send({ type: "command", serial, line })) {
      return Promise.resolve(NOT_ANSWERING);
    }
    return new Promise((resolve) => this.awaitedReplies.set(serial, resolve));
  }

  /** Gives the world a command, and shows a refusal as a notice. */
  async command(line: string): Promise<void> {
    const error = await this.tryCommand(line);
    if (error) this.notifyError(error);
  }

  notify(text: string): void {
    this.emit("notice", { type: "notice", text, is_error: false });
  }

  notifyError(text: string): void {
    this.emit("notice", { type: "notice", text, is_error: true });
  }

  private emit<K extends keyof Events>(kind: K, event: Events[K]): void {
    for (const listener of this.listeners.get(kind) ?? []) listener(event as never);
  }

  private setWhy(why: Why | null): void {
    this.why = why;
    this.emit("story", why);
  }

  private changeConnection(state: ConnectionState): void {
    this.connectionState = state;
    if (state === "lost" || state === "closed") {
      for (const resolve of this.awaitedReplies.values()) resolve(NOT_ANSWERING);
      this.awaitedReplies.clear();
    }
    this.emit("connection", state);
  }

  private receiveFrame(frame: Frame): void {
    if (this.isReplaced) return;
    this.time = frame.time;
    this.emit("frame", frame);
  }

  private receiveReport(report: Report): void {
    if (report.type === "hello" && this.hello && report.run !== this.hello.run && !this.isReplaced) {
      this.isReplaced = true;
      this.emit("replaced", null);
    }
    if (this.isReplaced) return;

    switch (report.type) {
      case "hello":
        this.receiveHello(report);
        break;
      case "status":
        this.status = report;
        break;
      case "decor":
        this.decor = report;
        break;
      case "readings":
        this.readings = [...this.readings.slice(0, report.keep), ...report.readings];
        break;
      case "selection":
        if (this.why && report.robot?.id !== this.why.id) this.setWhy(null);
        this.robot = report.robot;
        break;
      case "why":
        this.setWhy(report);
        break;
      case "reply":
        this.receiveReply(report);
        break;
    }
    this.emit(report.type, report);
  }

  /** A hello starts each connection. After a reconnection, the simulator must be told this tab's state again. */
  private receiveHello(hello: Hello): void {
    const isFirst = this.hello === null;
    this.hello = hello;
    if (isFirst) {
      this.emit("run", hello);
      return;
    }
    if (this.status && !this.status.is_live) this.seek(this.time);
    this.setWhy(null);
    for (const request of this.statefulRequests.values()) this.connection.send(request);
  }

  private receiveReply({ serial, text, error }: Reply): void {
    if (text) this.notify(text);
    this.awaitedReplies.get(serial)?.(error);
    this.awaitedReplies.delete(serial);
  }
}
