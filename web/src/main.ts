import { Page } from "./app/page";
import { Session } from "./app/session";
import { LatticeShow } from "./lattice/show";
import { SoccerShow } from "./soccer/show";
import { h } from "./ui/dom";

const session = new Session();
try {
  new Page(session, (hello, screen, actions) =>
    hello.stage.look === "soccer"
      ? new SoccerShow(session, screen, actions)
      : new LatticeShow(hello, session, screen.theatre),
  );
  session.open();
} catch (error) {
  const advice = "The viewer needs WebGL 2. Turn on hardware acceleration, or use --record and myriad export.";
  document.body.replaceChildren(h("p", { className: "banner", role: "alert" }, `${advice} (${error})`));
}
