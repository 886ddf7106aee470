import type { Session } from "../app/session";
import { h } from "./dom";

const SHOWN_MS = { news: 4000, error: 9000 };
const MOST_NOTICES = 4;

const TROUBLES = {
  connecting: "",
  open: "",
  silent: "The simulator is not answering; it may be at a breakpoint. You can still look around the last scene.",
  lost: "The connection is lost. This is the last scene; the page goes on when the simulator is back.",
  closed: "The simulator has exited. This is its last scene.",
};

/** Outcomes of requests, which go away by themselves. */
export function notices(session: Session): HTMLElement {
  const list = h("div", { className: "notices", role: "log", ariaLabel: "Notices" });
  session.on("notice", ({ text, is_error }) => {
    const notice = h("p", { className: is_error ? "error" : "" }, text);
    list.append(notice);
    if (list.children.length > MOST_NOTICES) list.firstChild?.remove();
    setTimeout(() => notice.remove(), is_error ? SHOWN_MS.error : SHOWN_MS.news);
  });
  return list;
}

/** What is wrong with the connection or the run, for as long as it is. */
export function banner(session: Session): HTMLElement {
  const element = h("p", { className: "banner", role: "alert", hidden: true });
  session.on(["status", "health"], () => {
    const text = [TROUBLES[session.health], session.status?.failure].filter(Boolean).join("\n");
    if (element.textContent !== text) element.textContent = text;
    element.hidden = text === "";
  });
  return element;
}
