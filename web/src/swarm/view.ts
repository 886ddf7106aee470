import type { ViewContext } from "../app/view";
import type { Box } from "../plane/camera";
import { PlaneView } from "../plane/view";
import type { MenuItem } from "../ui/menu";
import { runtimeFault, signalLegend, stopwatch } from "./readouts";
import { RobotsPanel } from "./robots";
import { runPanel } from "./run";
import { TextsPanel } from "./texts";

/** A swarm's map, with an editor for its programs and environment, and forms for its robots. */
export class SwarmView extends PlaneView {
  readonly leftPanel: HTMLElement;
  private readonly robots: RobotsPanel;

  constructor(context: ViewContext) {
    super(context);
    const { session, actions } = context;
    this.leftPanel = new TextsPanel(context).element;
    this.robots = new RobotsPanel(session, actions);
    this.panels.push(runPanel(session, actions), this.robots.element);
    this.overlay.append(stopwatch(session), signalLegend(session));
    this.tools.push({
      name: "Editor",
      icon: "code",
      keys: ["e"],
      isRemembered: true,
      isOn: () => !this.leftPanel.hidden,
      run: () => this.leftPanel.toggleAttribute("hidden"),
    });

    this.renderer.onDraw(() => this.robots.setDefaultRanges(this.renderer.camera.box));
    session.on("decor", () => {
      const fault = runtimeFault(session);
      if (fault) session.notifyError(`Line ${fault.line}: ${fault.cause}`);
    });
  }

  menuAt(event: MouseEvent): () => MenuItem[] {
    const position = this.renderer.camera.pointUnder(event).map((metres) => Number(metres.toFixed(2)));
    const run = (): void => this.robots.addAt(() => position);
    return () => [{ name: "Add a robot here", run, disabledReason: this.session.readOnlyReason }];
  }

  /** A swarm's plane has no edges, so its room gives only the least size of the view, and not its place. */
  protected override leastView(room: Box, content: Box): Box {
    const x = (content.left + content.right) / 2;
    const y = (content.bottom + content.top) / 2;
    const halfWidth = (room.right - room.left) / 2;
    const halfHeight = (room.top - room.bottom) / 2;
    return { left: x - halfWidth, right: x + halfWidth, bottom: y - halfHeight, top: y + halfHeight };
  }
}
