import type { Session } from "../app/session";
import { h, update } from "./dom";

const NOTICE_MS = 4000;
const ERROR_NOTICE_MS = 9000;
const MAX_NOTICES = 4;

const CONNECTION_PROBLEMS = {
  connecting: "",
  open: "",
  silent: "The simulator is not answering; it may be at a breakpoint. You can still look around the last scene.",
  lost: "The connection is lost. This is the last scene; the page goes on when the simulator is back.",
  closed: "The simulator has exited. This is its last scene.",
};

/** Shows the outcomes of requests, each for a few seconds. */
export function notices(session: Session): HTMLElement {
  const list = h("div", { className: "notices", role: "log", ariaLabel: "Notices" });
  session.on("notice", ({ text, is_error }) => {
    const notice = h("p", { className: is_error ? "error" : "" }, text);
    list.append(notice);
    if (list.children.length > MAX_NOTICES) list.firstChild?.remove();
    setTimeout(() => notice.remove(), is_error ? ERROR_NOTICE_MS : NOTICE_MS);
  });
  return list;
}

/** Shows what is wrong with the connection or the run. It has a row of its own, so it covers none of the picture. */
export function banner(session: Session): HTMLElement {
  const element = h("div", { className: "banner", role: "alert", hidden: true });
  session.on(["status", "connection"], () => {
    const { status, connectionState } = session;
    const problems = [CONNECTION_PROBLEMS[connectionState], status?.failure, status?.check_failure];
    const lines: HTMLElement[] = problems.filter(Boolean).map((text) => h("p", {}, text));
    if (status?.check === "offered" && session.isConnected) lines.push(checkOffer(session));
    update(element, ...lines);
    element.hidden = lines.length === 0;
  });
  return element;
}

function checkOffer(session: Session): HTMLElement {
  const onclick = (): void => session.send({ type: "final_check" });
  const text = "The final check runs when you quit. Checking now runs this large world a second time. ";
  return h("p", { className: "offer" }, text, h("button", { className: "link", onclick }, "Check now"));
}
