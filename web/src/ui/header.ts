import type { Session } from "../app/session";
import { h, update } from "./dom";

const PHASES = { paused: "Paused", running: "Running", idle: "Nothing left to do", ended: "Ended", failed: "Failed" };
const CONNECTIONS = { connecting: "Connecting", silent: "Not answering", lost: "Disconnected", closed: "Exited" };

/** Makes the top bar, with the run's title and a badge for its state. */
export function header(session: Session, buttons: HTMLElement[]): HTMLElement {
  const title = h("h1");
  const badge = h("span", { className: "badge", role: "status" }, CONNECTIONS.connecting);
  const editsBadge = h("span", { className: "unsaved", hidden: true }, "Unsaved edits");

  session.on("status", (status) => {
    update(title, status.title);
    document.title = `${status.title} · Myriad`;
  });
  session.on(["status", "connection"], () => {
    const { state, text } = describeState(session);
    badge.dataset.state = state;
    update(badge, text);
    editsBadge.hidden = !session.status?.unsaved_edits;
  });

  const logo = h("img", { src: "icon.svg", alt: "" });
  const windowTools = h("nav", { ariaLabel: "Window" }, ...buttons);
  return h("header", {}, logo, h("b", {}, "Myriad"), title, badge, editsBadge, windowTools);
}

/** Returns the badge's text, and the state that picks its colour. */
function describeState({ hello, status, connectionState }: Session): { state: string; text: string } {
  if (connectionState !== "open") return { state: connectionState, text: CONNECTIONS[connectionState] };
  if (!status) return { state: "connecting", text: CONNECTIONS.connecting };
  if (status.check === "failed") return { state: "failed", text: "Ended, and failed its check" };
  if (hello?.is_recording && status.phase !== "failed") return { state: status.phase, text: "Recording" };
  return { state: status.phase, text: PHASES[status.phase] };
}
