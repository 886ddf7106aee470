import type { View } from "../protocol";
import type { Action } from "../ui/actions";
import type { MenuItem } from "../ui/menu";

/** How one kind of world appears on the stage, and what can be done to it there. */
export interface Show {
  /** What one of its robots is called, or "" if it has none. */
  readonly noun: string;
  /** The heading of a robot's state. */
  readonly stateTitle: string;
  /** Its own parts of the sidebar, which follow the selection. */
  panels(): HTMLElement[];
  /** What stands to the left of the picture. */
  readonly desk?: HTMLElement;
  /** Its own tools. */
  readonly actions: Action[];
  /** Its own controls, which lie over the picture. */
  readonly overlay: HTMLElement;
  /** Selects what is under the pointer, or nothing. */
  select(event: MouseEvent): void;
  /** Returns a function that lists the menu for what is under the pointer, as far as it is known by now. */
  menuAt(event: MouseEvent): (() => MenuItem[]) | null;
  /** Centres the camera on the selection, or else frames everything. */
  center(): void;
  /** If the pointer is on something that can be dragged, returns what drags it. */
  grab?(event: MouseEvent): ((to: MouseEvent) => void) | null;
  /** The camera and the light, as a file would state them. */
  view(): Pick<View, "camera" | "spotlight">;
}
