import type { Session } from "../app/session";
import type { Show } from "../app/show";
import type { View } from "../protocol";
import { h } from "../ui/dom";
import type { Board } from "./board";

/** A bus that mounts no world, and so has no robots. */
export class ModulesShow implements Show {
  readonly noun = "";
  readonly stateTitle = "";
  readonly overlay = h("div");
  readonly actions = [];

  constructor(
    session: Session,
    private readonly board: Board,
  ) {
    session.on("frame", ({ time }) => Object.assign(board, { time }));
    session.on("topics", ({ topics }) => Object.assign(board, { topics }).invalidate());
    session.on("plots", ({ plots }) => Object.assign(board, { charts: plots ?? [] }).invalidate());
  }

  panels(): HTMLElement[] {
    return [];
  }

  select(): void {}

  menuAt(): null {
    return null;
  }

  center(): void {
    this.board.reset();
  }

  view(): Pick<View, "camera" | "spotlight"> {
    return { camera: null, spotlight: null };
  }
}
