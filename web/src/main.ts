// The viewer's page. It starts here; app/page.ts puts its parts together.
import { Page } from "./app/page";
import { Session } from "./app/session";
import type { ViewContext, WorldView } from "./app/view";
import { DroneView } from "./drone/view";
import { GraphView } from "./graph/view";
import { LatticeView } from "./lattice/view";
import { PlaneView } from "./plane/view";
import { SoccerView } from "./soccer/view";
import { SwarmView } from "./swarm/view";

/** These worlds have views of their own, by the stage's look. No world needs an entry here. */
const SPECIAL_VIEWS = new Map<string, new (context: ViewContext) => WorldView>([
  ["drone", DroneView],
  ["soccer", SoccerView],
  ["swarm", SwarmView],
]);

/** Returns a world's own view, or else the one that suits the geometry of its scene. */
function createView(context: ViewContext): WorldView {
  const { look, lattice, graph, low, high } = context.hello.stage;
  const SpecialView = SPECIAL_VIEWS.get(look);
  if (SpecialView) return new SpecialView(context);

  const hasCells = lattice.size.some((length) => length !== 0);
  if (hasCells) return new LatticeView(context);
  const hasRoom = low.some((coordinate, axis) => coordinate !== high[axis]);
  if (graph && !hasRoom) return new GraphView(context, graph);
  return new PlaneView(context);
}

const session = new Session();
new Page(session, createView);
session.open();
