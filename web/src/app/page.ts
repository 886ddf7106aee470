import { chartsPanel } from "../graph/charts";
import { topicsPanel } from "../graph/topics";
import type { Hello } from "../protocol";
import { type Action, Actions } from "../ui/actions";
import { h } from "../ui/dom";
import { figuresPanel } from "../ui/figures";
import { header } from "../ui/header";
import { Help } from "../ui/help";
import { inspectorPanel } from "../ui/inspector";
import { logPanel } from "../ui/log";
import { Menu, type MenuItem } from "../ui/menu";
import { banner, notices } from "../ui/notices";
import { settingsPanel } from "../ui/settings";
import { Timeline } from "../ui/timeline";
import { transportBar } from "../ui/transport";
import { Capture } from "./capture";
import { Gestures } from "./gestures";
import { ViewMemory } from "./memory";
import type { Renderer } from "./renderer";
import type { Session } from "./session";
import { captureTools, enterFullscreen, fullscreenTool, saveTool, viewportTools } from "./tools";
import type { ViewContext, WorldView } from "./view";
import { Viewport } from "./viewport";
import { UnsavedWork } from "./work";

/** A narrower window starts without the sidebar. */
const MIN_WIDTH_FOR_SIDEBAR_PX = 760;

/** Lays out the parts that every world has, and adds the world's view when the first hello comes. */
export class Page {
  private view: WorldView | null = null;
  private readonly viewport: Viewport;
  private readonly timeline: Timeline;
  private readonly work: UnsavedWork;
  private readonly memory = new ViewMemory();
  private readonly actions = new Actions();
  private readonly help = new Help(this.actions);
  private readonly menu = new Menu();
  private readonly toolBar = h("nav", { className: "tools", ariaLabel: "Tools" });
  private readonly worldArea = h("div", { className: "world" });
  private readonly sidebar = h("aside", { hidden: innerWidth < MIN_WIDTH_FOR_SIDEBAR_PX });

  constructor(
    private readonly session: Session,
    private readonly createView: (context: ViewContext) => WorldView,
  ) {
    this.viewport = new Viewport(session);
    this.timeline = new Timeline(session);
    this.work = new UnsavedWork(session, () => this.saveWorld());
    this.layOut();

    session.on("run", (hello) => this.showWorld(hello));
    session.on(["hello", "status", "connection", "selection", "notice"], () => this.actions.refresh());
    session.on(["selection", "connection"], () => this.menu.refresh());
    document.addEventListener("fullscreenchange", () => {
      this.actions.refresh();
      this.viewport.fit();
    });
  }

  private layOut(): void {
    const { session, actions, viewport } = this;
    this.worldArea.append(viewport.element, this.toolBar, notices(session));
    document.body.append(
      h("div", {}, header(session, actions.buttons(this.windowTools())), banner(session)),
      h("main", {}, this.worldArea, this.sidebar),
      transportBar(session, actions, this.timeline),
      this.menu.element,
      this.help.element,
    );
    const tools = [
      ...viewportTools(viewport, () => this.view?.center()),
      ...captureTools(new Capture(viewport, session, this.work)),
      saveTool(session, () => this.saveWorld()),
    ];
    this.toolBar.append(...actions.buttons(tools));
  }

  private windowTools(): Action[] {
    const { session, sidebar } = this;
    return [
      {
        name: "Sidebar",
        icon: "sidebar",
        keys: ["i"],
        isRemembered: true,
        isOn: () => !sidebar.hidden,
        run: () => sidebar.toggleAttribute("hidden"),
      },
      fullscreenTool(session),
      { name: "Help", icon: "help", keys: ["h", "?"], run: () => this.help.toggle() },
      {
        name: "Quit",
        icon: "power",
        keys: ["q", "Q"],
        disabledReason: () => session.offlineReason,
        run: () => this.work.quit(),
      },
    ];
  }

  private showWorld(hello: Hello): void {
    const { session, viewport, actions, timeline, memory, work } = this;
    const view = this.createView({ hello, session, viewport, actions, timeline, memory, work });
    this.view = view;

    this.toolBar.append(h("hr"), ...actions.buttons(view.tools));
    if (view.overlay) this.worldArea.append(view.overlay);
    if (view.leftPanel) this.worldArea.before(view.leftPanel);
    this.fillSidebar(hello, view);
    viewport.fit();

    if (viewport.renderer) {
      this.watchCanvas(view, viewport.renderer);
      this.rememberView(hello, viewport.renderer);
    }
    if (hello.fullscreen) enterFullscreen(session);
  }

  private fillSidebar({ stage }: Hello, view: WorldView): void {
    const { session, sidebar } = this;
    if (view.inspector) sidebar.append(inspectorPanel(session, view.inspector));
    if (stage.graph) sidebar.append(topicsPanel(session, stage.graph));
    if (stage.graph && view.inspector) sidebar.append(chartsPanel(session));
    sidebar.append(...view.panels, settingsPanel(session), figuresPanel(session), logPanel(session));
  }

  /** Restores the view after the first frame, since that is when a view points its camera. */
  private rememberView(hello: Hello, renderer: Renderer): void {
    const { session, memory } = this;
    memory.keep(
      "switches",
      () => this.actions.getSwitches(),
      (switches) => this.actions.setSwitches(switches),
    );
    memory.keep(
      "camera",
      () => renderer.camera.getPose(),
      (pose) => renderer.camera.setPose(pose),
    );
    memory.keep(
      "time",
      () => (session.status?.is_live ? null : session.time),
      (time) => time !== null && session.seek(time),
    );
    memory.keep(
      "selection",
      () => session.robot?.body,
      (body) => session.send({ type: "select", body }),
    );

    let isRestored = false;
    session.on("frame", () => {
      if (isRestored) return;
      isRestored = true;
      memory.restore(hello.run);
    });
  }

  private watchCanvas(view: WorldView, renderer: Renderer): void {
    const { canvas } = this.viewport;
    this.help.cameraTurns = renderer.camera.turn !== undefined;
    new Gestures(canvas, renderer.camera, {
      onCameraMove: () => renderer.invalidate(),
      onClick: (event) => view.select?.(event),
      onDoubleClick: () => view.center(),
      onMenu: (event) => this.openMenu(view, event),
      grab: (event) => view.grab?.(event) ?? null,
    });
    canvas.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.session.send({ type: "select" });
    });
  }

  private openMenu(view: WorldView, event: MouseEvent): void {
    const { session } = this;
    const listItems = view.menuAt?.(event);
    if (!listItems) return;
    const saveItems: MenuItem[] = session.hello?.can_save ? [{ name: "Save", run: () => this.saveWorld() }] : [];
    this.menu.open(event, () => {
      const items = [...listItems(), ...saveItems];
      return items.map((item) => ({ ...item, disabledReason: session.offlineReason || item.disabledReason }));
    });
  }

  private saveWorld(): void {
    const { hello } = this.session;
    if (!hello) return;
    const view = { ...hello.stage.view, ...this.view?.viewpoints?.(), window: this.viewport.pictureSize };
    this.session.send({ type: "save", view });
  }
}
