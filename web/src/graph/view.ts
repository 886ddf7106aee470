import type { ViewContext, WorldView } from "../app/view";
import type { Graph } from "../protocol";
import { GraphRenderer } from "./renderer";

/** The view of any world that has a graph of modules, and no room for robots. */
export class GraphView implements WorldView {
  readonly tools = [];
  readonly panels = [];
  private readonly renderer: GraphRenderer;

  constructor({ session, viewport }: ViewContext, graph: Graph) {
    const renderer = viewport.attach(new GraphRenderer(viewport.canvas, graph));
    this.renderer = renderer;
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

  center(): void {
    this.renderer.camera.reset();
    this.renderer.invalidate();
  }
}
