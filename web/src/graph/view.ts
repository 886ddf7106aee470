import type { ViewMemory } from "../app/memory";
import type { ViewContext, WorldView } from "../app/view";
import type { Graph } from "../protocol";
import { h, panel } from "../ui/dom";
import { formLine } from "../ui/form";
import { fold, hasInstances, unfold } from "./fold";
import { GraphRenderer } from "./renderer";

/** The view of any world that has a graph of modules, and no room for robots. */
export class GraphView implements WorldView {
  readonly tools = [];
  readonly panels: HTMLElement[] = [];
  private readonly renderer: GraphRenderer;

  constructor({ session, viewport, memory }: ViewContext, graph: Graph) {
    const renderer = viewport.attach(new GraphRenderer(viewport.canvas, fold(graph)));
    this.renderer = renderer;
    if (hasInstances(graph)) this.panels.push(this.foldPanel(graph, memory));
    session.on("frame", ({ time }) => {
      renderer.time = time;
    });
    session.on("topics", ({ topics }) => {
      renderer.topics = topics;
      renderer.invalidate();
    });
    session.on("plots", ({ plots }) => {
      renderer.charts = plots ?? [];
      renderer.invalidate();
    });
  }

  /** Returns the panel that switches between the folded diagram and that of every instance. */
  private foldPanel(graph: Graph, memory: ViewMemory): HTMLElement {
    const box = h("input", { type: "checkbox", checked: true, ariaLabel: "Fold instances" });
    const setFolded = (isFolded: boolean): void => {
      box.checked = isFolded;
      this.renderer.diagram = isFolded ? fold(graph) : unfold(graph);
      this.renderer.invalidate();
    };
    box.addEventListener("change", () => {
      setFolded(box.checked);
      this.center();
    });
    memory.keep("folded", () => box.checked, setFolded);
    return panel("Graph", formLine("Fold instances", box));
  }

  center(): void {
    this.renderer.camera.reset();
    this.renderer.invalidate();
  }
}
