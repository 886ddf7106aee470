import type { Session } from "../app/session";
import type { Show } from "../app/show";
import type { Cell, Hello, View } from "../protocol";
import type { Theatre } from "../stage/theatre";
import type { Action } from "../ui/actions";
import type { MenuItem } from "../ui/menu";
import { whyPanel } from "../ui/why";
import { Cutter } from "./cutter";
import { Ensemble } from "./ensemble";
import { describeLight, frameAll, openingLight, openingShot } from "./framing";
import type { Hit } from "./modules";

/** The items that the menu has before the module's details have come. */
const AWAITED = ["Delete", "Tap", "Roll clockwise", "Roll counter-clockwise"];

export class LatticeShow implements Show {
  readonly noun = "module";
  readonly stateTitle = "Program state";
  readonly actions: Action[];
  readonly overlay: HTMLElement;
  private readonly ensemble: Ensemble;
  private showsFlights = false;

  constructor(
    private readonly hello: Hello,
    private readonly session: Session,
    private readonly theatre: Theatre,
  ) {
    this.ensemble = new Ensemble(hello, theatre);
    const cutter = new Cutter(session, theatre, this.ensemble);
    const { ghosts } = this.ensemble.scenery;
    this.overlay = cutter.element;
    this.actions = [
      { name: "Cutting plane", icon: "cut", keys: ["c"], isOn: () => cutter.isOn, run: () => cutter.toggle() },
      {
        name: "Messages in flight",
        icon: "mail",
        keys: ["m"],
        isOn: () => this.showsFlights,
        obstacle: () => hello.no_rerun,
        run: () => this.toggleFlights(),
      },
      {
        name: "Target",
        icon: "ghost",
        keys: ["t"],
        isOn: () => ghosts.visible,
        run: () => this.change(() => Object.assign(ghosts, { visible: !ghosts.visible })),
      },
    ];
    this.follow();
  }

  select(event: MouseEvent): void {
    this.choose(this.hitBy(event));
  }

  menuAt(event: MouseEvent): (() => MenuItem[]) | null {
    const hit = this.hitBy(event);
    if (!hit) return null;
    this.choose(hit);
    return () => this.menuOf(hit);
  }

  center(): void {
    const center = this.ensemble.selectedCenter();
    this.change(() => (center ? this.theatre.orbit.glideTo(center) : frameAll(this.theatre, this.ensemble)));
  }

  panels(): HTMLElement[] {
    return [whyPanel(this.session, (cause) => this.mark({ cause }))];
  }

  view(): Pick<View, "camera" | "spotlight"> {
    const { theatre, ensemble } = this;
    return {
      camera: theatre.orbit.describe(ensemble.space.unit),
      spotlight: describeLight(theatre, ensemble, this.hello.stage.view),
    };
  }

  private follow(): void {
    const { session, theatre, ensemble } = this;
    let isFirst = true;
    session.on("frame", (frame) => {
      ensemble.apply(frame);
      if (!isFirst) return;
      isFirst = false;
      theatre.present(ensemble);
      openingShot(theatre, ensemble, this.hello.stage.view);
      openingLight(theatre, this.hello.stage.view);
    });
    session.on("selection", ({ robot }) => this.change(() => Object.assign(ensemble, { selected: robot })));
    session.on("story", (why) => this.mark({ story: why?.story ?? null, cause: -1 }));
    session.on("flights", ({ flights }) => this.showsFlights && this.mark({ flights }));
  }

  private change(edit: () => void): void {
    edit();
    this.theatre.invalidate();
  }

  private mark(marks: Partial<Ensemble["marks"]>): void {
    this.change(() => Object.assign(this.ensemble.marks, marks));
  }

  private toggleFlights(): void {
    this.showsFlights = !this.showsFlights;
    this.session.send({ type: "flights", show: this.showsFlights });
    this.mark({ flights: [] });
  }

  private hitBy(event: MouseEvent): Hit | null {
    return this.ensemble.modules.pick(this.theatre.rayAt(event));
  }

  /** Highlights at once, so that it works even while the simulator is stopped. */
  private choose(hit: Hit | null): void {
    this.change(() => Object.assign(this.ensemble, { selected: hit }));
    this.session.send({ type: "select", body: hit?.body });
    if (hit && !this.session.isConnected) this.session.notify(`The module at ${hit.cell.join(",")}.`);
  }

  private menuOf({ body, facing }: Hit): MenuItem[] {
    const { robot } = this.session;
    const item = (name: string, line = "", obstacle = ""): MenuItem => ({
      name,
      obstacle,
      run: () => this.session.send({ type: "command", line }),
    });
    if (robot?.body !== body || !robot.details) {
      return ["Add on this face", ...AWAITED].map((name) => item(name, "", robot?.no_details || "one moment"));
    }
    const { ports, actions } = robot.details;
    const port = ports.findLast(({ cell }) => isSame(cell, facing));
    const whyNot = actions[0].obstacle || "that cell is taken, or outside the grid";
    return [
      {
        ...item("Add on this face", port?.add, port?.add ? "" : whyNot),
        preview: (isOver) => this.mark({ vacancy: isOver ? facing : null }),
      },
      ...actions.map(({ name, command, obstacle }) => item(name, (name === "Tap" && port?.tap) || command, obstacle)),
    ];
  }
}

function isSame(a: Cell, b: Cell): boolean {
  return a.every((value, axis) => value === b[axis]);
}
