import type { Session } from "../app/session";
import { h } from "./dom";

const PHASES = { paused: "Paused", running: "Running", idle: "Nothing left to do", ended: "Ended", failed: "Failed" };
const HEALTHS = { connecting: "Connecting", silent: "Not answering", lost: "Disconnected", closed: "Exited" };

export function header(session: Session, buttons: HTMLElement[]): HTMLElement {
  const title = h("h1");
  const badge = h("span", { className: "badge", role: "status" }, HEALTHS.connecting);
  session.on(["status", "health"], () => {
    const { hello, status, health } = session;
    title.textContent = hello?.title ?? "";
    badge.dataset.state = health === "open" ? status?.phase : health;
    if (health !== "open") badge.textContent = HEALTHS[health];
    else if (hello?.is_recording && status?.phase !== "failed") badge.textContent = "Recording";
    else if (status) badge.textContent = PHASES[status.phase];
  });
  const brand = [h("img", { src: "icon.svg", alt: "" }), h("b", {}, "Myriad")];
  return h("header", {}, ...brand, title, badge, h("nav", { ariaLabel: "Window" }, ...buttons));
}
