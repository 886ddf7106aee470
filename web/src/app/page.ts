import { chartsPanel } from "../modules/charts";
import { topicsPanel } from "../modules/topics";
import type { Hello } from "../protocol";
import { watchGestures } from "../stage/gestures";
import { type Action, Actions } from "../ui/actions";
import { h } from "../ui/dom";
import { figuresPanel } from "../ui/figures";
import { header } from "../ui/header";
import { Help } from "../ui/help";
import { inspectorPanel } from "../ui/inspector";
import { logPanel } from "../ui/log";
import { Menu } from "../ui/menu";
import { banner, notices } from "../ui/notices";
import { transport } from "../ui/transport";

import type { Painter } from "./painter";
import { Screen } from "./screen";
import type { Session } from "./session";
import type { Show } from "./show";
import { offline, pictureTools, save, toggleFullscreen } from "./tools";

const NARROW_PX = 760;

/** Gives the screen a painter, and returns the show of a world. */
export type Stager = (hello: Hello, screen: Screen, actions: Actions) => Show;

/** Puts the parts together. */
export class Page {
  readonly screen: Screen;
  private show: Show | null = null;
  private readonly actions = new Actions();
  private readonly help = new Help(this.actions);
  private readonly menu = new Menu();
  private readonly sidebar = h("aside", { hidden: innerWidth < NARROW_PX });

  constructor(
    private readonly session: Session,
    stage: Stager,
  ) {
    const { actions, sidebar, menu } = this;
    this.screen = new Screen(session);
    const tools = h("nav", { className: "tools", ariaLabel: "Tools" });
    const world = h("div", { className: "world" }, this.screen.element, tools, banner(session), notices(session));
    const windowTools = actions.buttons(this.windowTools());
    document.body.append(header(session, windowTools), h("main", {}, world, sidebar), transport(session, actions));
    document.body.append(menu.element, this.help.element);
    tools.append(...actions.buttons(pictureTools(session, this.screen, () => this.show)));

    session.on("run", (hello) => {
      // Another process may be another world, or another version of this page.
      if (this.show) return location.reload();
      const show = stage(hello, this.screen, actions);
      this.show = show;
      document.title = `${hello.title} · Myriad`;
      tools.append(h("hr"), ...actions.buttons(show.actions));
      world.append(show.overlay);
      world.before(show.desk ?? "");
      this.screen.fit();
      if (this.screen.painter) this.watchCanvas(this.screen.painter);
      if (show.noun) sidebar.append(inspectorPanel(session, show));
      if (hello.stage.graph) sidebar.append(topicsPanel(session, hello.stage.graph), show.noun && chartsPanel(session));
      sidebar.append(...show.panels(), figuresPanel(session), logPanel(session));
      if (hello.fullscreen) this.goFullscreen();
    });
    session.on(["hello", "status", "health", "selection"], () => actions.refresh());
    session.on(["selection", "health"], () => menu.refresh());
    document.addEventListener("fullscreenchange", () => {
      actions.refresh();
      this.screen.fit();
    });
  }

  private windowTools(): Action[] {
    const { session, sidebar, help } = this;
    return [
      {
        name: "Sidebar",
        icon: "sidebar",
        keys: ["i"],
        isOn: () => !sidebar.hidden,
        run: () => sidebar.toggleAttribute("hidden"),
      },
      {
        name: "Full screen",
        icon: "expand",
        keys: ["w", "W", "F2"],
        isOn: () => document.fullscreenElement !== null,
        run: () => toggleFullscreen(session),
      },
      { name: "Help", icon: "help", keys: ["h", "?"], run: () => help.toggle() },
      {
        name: "Quit",
        icon: "power",
        keys: ["q", "Q"],
        obstacle: () => offline(session),
        run: () => session.send({ type: "quit" }),
      },
    ];
  }

  /** Browsers allow it only in answer to the user. */
  private goFullscreen(): void {
    const request = (): Promise<void> => document.documentElement.requestFullscreen();
    request().catch(() => {
      this.session.notify("Click to fill the screen.");
      addEventListener("pointerup", () => request().catch(() => {}), { once: true });
    });
  }

  private watchCanvas(painter: Painter): void {
    this.help.turns = painter.rig.turn !== undefined;
    const { screen, session, menu } = this;
    watchGestures(screen.canvas, painter.rig, {
      moved: () => painter.invalidate(),
      click: (event) => this.show?.select(event),
      grab: (event) => this.show?.grab?.(event) ?? null,
      doubleClick: () => this.show?.center(),
      menu: (event) => {
        const { show } = this;
        const items = show?.menuAt(event);
        if (!show || !items) return;
        const saving = { name: "Save", run: () => save(session, screen, show) };
        menu.open(event, () =>
          [...items(), saving].map((item) => (session.isConnected ? item : { ...item, obstacle: offline(session) })),
        );
      },
    });
    screen.canvas.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") session.send({ type: "select" });
    });
  }
}
