import type { Action } from "../ui/actions";
import type { Capture } from "./capture";
import type { Session } from "./session";
import type { Viewport } from "./viewport";

/** Returns the tools that change how the picture of any world is shown. */
export function viewportTools(viewport: Viewport, center: () => void): Action[] {
  return [
    { name: "Centre on the selection, or frame all", icon: "center", keys: ["z"], run: center },
    {
      name: "White background",
      icon: "contrast",
      keys: ["b"],
      isRemembered: true,
      isOn: () => viewport.isWhite,
      run: () => {
        viewport.isWhite = !viewport.isWhite;
        viewport.updateBackground();
      },
    },
    {
      name: "Keep the file's window size",
      icon: "size",
      isRemembered: true,
      isShown: () => viewport.fileSize !== null,
      isOn: () => viewport.usesFileSize,
      run: () => {
        viewport.usesFileSize = !viewport.usesFileSize;
        viewport.fit();
      },
    },
  ];
}

export function captureTools(capture: Capture): Action[] {
  return [
    { name: "Screenshot", icon: "camera", keys: ["s", "F3"], run: () => capture.saveScreenshot() },
    { name: "Copy the picture", icon: "copy", keys: ["F4"], run: () => capture.copyScreenshot() },
    {
      name: "Video capture",
      icon: "video",
      keys: ["S"],
      isOn: () => capture.isRecordingVideo,
      run: () => capture.toggleVideo(),
    },
  ];
}

export function saveTool(session: Session, save: () => void): Action {
  // Saving the past takes a second world, which not every run can have.
  const noPastReason = (): string => (session.status?.is_live ? "" : (session.hello?.no_rerun ?? ""));
  return {
    name: "Save the world",
    icon: "save",
    isShown: () => session.hello?.can_save ?? false,
    disabledReason: () => session.offlineReason || noPastReason(),
    run: save,
  };
}

export function fullscreenTool(session: Session): Action {
  return {
    name: "Full screen",
    icon: "expand",
    keys: ["w", "W", "F2"],
    isOn: () => document.fullscreenElement !== null,
    run: () => {
      const isOn = document.fullscreenElement !== null;
      const change = isOn ? document.exitFullscreen() : document.documentElement.requestFullscreen();
      change.catch(() => session.notifyError("The browser does not allow full screen here."));
    },
  };
}

/** Goes to full screen, or does so at the first click, since browsers allow it only in answer to the user. */
export function enterFullscreen(session: Session): void {
  const request = (): Promise<void> => document.documentElement.requestFullscreen();
  request().catch(() => {
    session.notify("Click to fill the screen.");
    addEventListener("pointerup", () => request().catch(() => {}), { once: true });
  });
}
