import { Page, type Stager } from "./app/page";
import { Session } from "./app/session";
import { DroneShow } from "./drone/show";
import { FlatMap } from "./flat/map";
import { LatticeShow } from "./lattice/show";
import { Board } from "./modules/board";
import { ModulesShow } from "./modules/show";
import { SoccerShow } from "./soccer/show";
import { Theatre } from "./stage/theatre";
import { SwarmShow } from "./swarm/show";
import { h } from "./ui/dom";

const session = new Session();

function openTheatre(canvas: HTMLCanvasElement): Theatre {
  try {
    return new Theatre(canvas);
  } catch (error) {
    const advice = "The viewer needs WebGL 2. Turn on hardware acceleration, or use --record and myriad export.";
    document.body.replaceChildren(h("p", { className: "banner", role: "alert" }, `${advice} (${error})`));
    throw error;
  }
}

const stage: Stager = (hello, screen, actions) => {
  const { look, graph } = hello.stage;
  if (look === "modules" && graph) return new ModulesShow(session, screen.present(new Board(screen.canvas, graph)));
  if (look === "drone") return new DroneShow(session, screen.present(new FlatMap(screen.canvas)), screen.canvas);
  if (look === "swarm")
    return new SwarmShow(session, screen.present(new FlatMap(screen.canvas)), screen.canvas, actions);
  const theatre = screen.present(openTheatre(screen.canvas));
  return look === "soccer"
    ? new SoccerShow(session, screen, theatre, actions)
    : new LatticeShow(hello, session, theatre);
};

new Page(session, stage);
session.open();
