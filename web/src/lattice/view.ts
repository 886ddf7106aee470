import type { Session } from "../app/session";
import type { ViewContext, WorldView } from "../app/view";
import type { Cell, Hello, View } from "../protocol";
import { Renderer3D } from "../scene3d/renderer";
import type { Action } from "../ui/actions";
import { h } from "../ui/dom";
import type { MenuItem } from "../ui/menu";
import { whyPanel } from "../ui/why";
import { CutControls } from "./cut";
import { frameAll, lightViewpoint, setInitialCamera, setInitialLight } from "./framing";
import type { Hit } from "./modules";
import { OverlayControls } from "./overlay";
import { Caption, programPanel } from "./program";
import { LatticeScene } from "./scene";

const ADD_ITEM = "Add on this face";
/** The menu shows these items, greyed out, until the module's details have come. */
const USUAL_ITEMS = [ADD_ITEM, "Delete", "Tap", "Roll clockwise", "Roll counter-clockwise"];

/** The view of any world whose bodies stand in the cells of a lattice. */
export class LatticeView implements WorldView {
  readonly inspector = { noun: "module", stateTitle: "Program state" };
  readonly tools: Action[];
  readonly panels: HTMLElement[];
  readonly overlay: HTMLElement;
  private readonly hello: Hello;
  private readonly session: Session;
  private readonly renderer: Renderer3D;
  private readonly scene: LatticeScene;
  private hasFrame = false;
  private showsFlights = false;
  /** The body whose program is to be told that it is selected, as soon as the page knows its id. */
  private bodyToAnnounce: number | undefined;

  constructor({ hello, session, viewport, memory }: ViewContext) {
    this.hello = hello;
    this.session = session;
    this.renderer = viewport.attach(new Renderer3D(viewport.canvas));
    this.scene = new LatticeScene(hello, this.renderer);

    const cut = new CutControls(session, this.renderer, this.scene, memory);
    this.overlay = h("div", {}, cut.element);
    this.tools = this.createTools(cut);
    this.panels = [whyPanel(session, (highlightedCause) => this.annotate({ highlightedCause }))];
    if (hello.analysis) {
      const overlay = new OverlayControls(session, hello.analysis, (marks) => this.annotate({ marks }));
      this.tools.push(overlay.tool);
      this.panels.unshift(overlay.panel);
    }
    this.addProgramControls();
    this.followSession();
  }

  select(event: MouseEvent): void {
    const hit = this.pick(event);
    const callsProgram = (event.ctrlKey || event.metaKey) && this.hello.stage.hooks?.takes_selection;
    this.selectModule(hit);
    this.bodyToAnnounce = callsProgram ? hit?.body : undefined;
    this.announceSelection();
  }

  menuAt(event: MouseEvent): (() => MenuItem[]) | null {
    const hit = this.pick(event);
    if (!hit) return null;
    this.selectModule(hit);
    return () => this.menuItems(hit);
  }

  center(): void {
    const center = this.scene.selectedCenter();
    if (center) this.renderer.camera.glideTo(center);
    else frameAll(this.renderer.camera, this.scene);
    this.renderer.invalidate();
  }

  viewpoints(): Pick<View, "camera" | "spotlight"> {
    const { renderer, scene } = this;
    return {
      camera: renderer.camera.toViewpoint(scene.geometry.unit),
      spotlight: lightViewpoint(renderer.light, scene, this.hello.stage.view),
    };
  }

  private createTools(cut: CutControls): Action[] {
    const { ghosts } = this.scene.tiles;
    return [
      { name: "Cutting plane", icon: "cut", keys: ["c"], isOn: () => cut.isOn, run: () => cut.toggle() },
      {
        name: "Messages in flight",
        icon: "mail",
        keys: ["m"],
        isRemembered: true,
        isOn: () => this.showsFlights,
        disabledReason: () => this.hello.no_rerun,
        run: () => this.toggleFlights(),
      },
      {
        name: "Target",
        icon: "ghost",
        keys: ["t"],
        isRemembered: true,
        isOn: () => ghosts.visible,
        run: () => {
          ghosts.visible = !ghosts.visible;
          this.renderer.invalidate();
        },
      },
    ];
  }

  private addProgramControls(): void {
    const { hello, session } = this;
    const { hooks } = hello.stage;
    if (hooks?.has_caption) {
      const caption = new Caption(session, hello.is_recording);
      this.tools.push(caption.tool);
      this.overlay.append(caption.element);
    }
    if (!hello.is_recording && (hooks?.takes_keys || hooks?.takes_selection)) {
      this.panels.unshift(programPanel(session, hooks));
    }
  }

  private announceSelection(): void {
    const { robot } = this.session;
    if (!robot || robot.body !== this.bodyToAnnounce) return;
    this.bodyToAnnounce = undefined;
    this.session.command(`select ${robot.id}`);
  }

  private followSession(): void {
    const { session, renderer, scene } = this;
    session.on("frame", (frame) => {
      scene.apply(frame);
      if (this.hasFrame) return;
      this.hasFrame = true;
      renderer.setContent(scene);
      setInitialCamera(renderer, scene, this.hello.stage.view);
      setInitialLight(renderer, this.hello.stage.view);
    });
    session.on("selection", ({ robot }) => {
      this.showSelection(robot);
      this.announceSelection();
    });
    session.on("story", (why) => this.annotate({ story: why?.story ?? null, highlightedCause: null }));
    session.on("flights", ({ flights }) => {
      if (this.showsFlights) this.annotate({ flights });
    });
  }

  private annotate(changes: Partial<LatticeScene["annotations"]>): void {
    Object.assign(this.scene.annotations, changes);
    this.renderer.invalidate();
  }

  private toggleFlights(): void {
    this.showsFlights = !this.showsFlights;
    this.session.send({ type: "flights", show: this.showsFlights });
    this.annotate({ flights: [] });
  }

  private pick(event: MouseEvent): Hit | null {
    return this.scene.modules.pick(this.renderer.rayAt(event));
  }

  /** The highlight does not wait for an answer, so it works even while the simulator is stopped. */
  private selectModule(hit: Hit | null): void {
    this.showSelection(hit);
    this.session.send({ type: "select", body: hit?.body });
    if (hit && !this.session.isConnected) this.session.notify(`The module at ${hit.cell.join(",")}.`);
  }

  private showSelection(selected: LatticeScene["selected"]): void {
    this.scene.selected = selected;
    this.renderer.invalidate();
  }

  private menuItems({ body, facing }: Hit): MenuItem[] {
    const { robot } = this.session;
    const item = (name: string, line = "", disabledReason = ""): MenuItem => ({
      name,
      disabledReason,
      run: () => this.session.command(line),
    });
    if (robot?.body !== body || !robot.details) {
      return USUAL_ITEMS.map((name) => item(name, "", robot?.no_details || "one moment"));
    }

    const { ports, actions } = robot.details;
    const port = ports.findLast(({ cell }) => isSameCell(cell, facing));
    const items = actions.map(({ name, command, obstacle }) => {
      // A tap goes to the face that was clicked.
      const line = name === "Tap" && port?.tap ? port.tap : command;
      return item(name, line, obstacle);
    });
    if (ports.length === 0) return items;

    const cannotAdd = actions.at(0)?.obstacle || "that cell is taken, or outside the grid";
    const addItem = item(ADD_ITEM, port?.add, port?.add ? "" : cannotAdd);
    addItem.preview = (isHovered) => this.annotate({ previewCell: isHovered ? facing : null });
    return [addItem, ...items];
  }
}

function isSameCell(a: Cell, b: Cell): boolean {
  return a.every((value, axis) => value === b[axis]);
}
