import type { Action } from "../ui/actions";
import { Capture } from "./capture";
import type { Screen } from "./screen";
import type { Session } from "./session";
import type { Show } from "./show";

export function save(session: Session, screen: Screen, show: Show): void {
  if (!session.hello) return;
  session.send({ type: "save", view: { ...session.hello.stage.view, ...show.view(), window: screen.pictureSize } });
}

export function toggleFullscreen(session: Session): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => session.notify("The browser does not allow full screen here.", true));
}

/** What can be done with the picture of any world. */
export function pictureTools(session: Session, screen: Screen, show: () => Show | null): Action[] {
  const capture = new Capture(screen, session);
  return [
    { name: "Centre on the selection, or frame all", icon: "center", keys: ["z"], run: () => show()?.center() },
    {
      name: "White background",
      icon: "contrast",
      keys: ["b"],
      isOn: () => screen.isPaper,
      run: () => {
        screen.isPaper = !screen.isPaper;
        screen.paint();
      },
    },
    {
      name: "Keep the file's window size",
      icon: "size",
      isShown: () => screen.size !== null,
      isOn: () => screen.keepsSize,
      run: () => {
        screen.keepsSize = !screen.keepsSize;
        screen.fit();
      },
    },
    { name: "Screenshot", icon: "camera", keys: ["s", "F3"], run: () => capture.photograph() },
    { name: "Copy the picture", icon: "copy", keys: ["F4"], run: () => capture.copy() },
    {
      name: "Video capture",
      icon: "video",
      keys: ["S"],
      isOn: () => capture.isFilming,
      run: () => capture.toggleFilming(),
    },
    {
      name: "Save the world",
      icon: "save",
      isShown: () => show()?.noun !== "",
      obstacle: () => offline(session) || (session.status?.is_live ? "" : (session.hello?.no_rerun ?? "")),
      run: () => {
        const current = show();
        if (current) save(session, screen, current);
      },
    },
  ];
}

/** Why the world takes no commands, if so. */
export function unchangeable(session: Session): string {
  return session.hello?.is_recording ? "this is a recording" : offline(session);
}

export function offline(session: Session): string {
  return session.isConnected ? "" : "the simulator is not answering";
}
