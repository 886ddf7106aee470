import type { Hello, View } from "../protocol";
import type { Action, Actions } from "../ui/actions";
import type { MenuItem } from "../ui/menu";
import type { Timeline } from "../ui/timeline";
import type { DragHandler } from "./gestures";
import type { ViewMemory } from "./memory";
import type { Session } from "./session";
import type { Viewport } from "./viewport";
import type { UnsavedWork } from "./work";

/** The parts of the page that a view may use. */
export interface ViewContext {
  hello: Hello;
  session: Session;
  /** A view gives the viewport its renderer. */
  viewport: Viewport;
  actions: Actions;
  /** A view may add marks of its own to the timeline. */
  timeline: Timeline;
  /** A view registers here what should survive a reload. */
  memory: ViewMemory;
  /** A view registers here what the user would lose by leaving. */
  work: UnsavedWork;
}

/** How one kind of world appears on the page, and what can be done to it there. */
export interface WorldView {
  /** The words for the selection panel. A view in which nothing can be selected has none. */
  readonly inspector?: InspectorWords;
  /** The view's own tools, which follow the common ones in the tool bar. */
  readonly tools: Action[];
  /** The view's own controls and read-outs, which lie over the picture. */
  readonly overlay?: HTMLElement;
  /** A panel to the left of the picture. */
  readonly leftPanel?: HTMLElement;
  /** The view's own sections of the sidebar. */
  readonly panels: HTMLElement[];

  /** Centres the camera on the selection, or else frames everything. */
  center(): void;
  /** Selects what is under the pointer, or nothing. */
  select?(event: MouseEvent): void;
  /** Returns a function that lists the menu for what is under the pointer. It is called again as details come in. */
  menuAt?(event: MouseEvent): (() => MenuItem[]) | null;
  /** If the pointer is on something that can be dragged, returns the function that drags it. */
  grab?(event: MouseEvent): DragHandler | null;
  /** Returns the camera and the light, as a saved world states them. */
  viewpoints?(): Pick<View, "camera" | "spotlight">;
}

export interface InspectorWords {
  /** What one of the world's robots is called. */
  noun: string;
  /** The heading of a robot's state. */
  stateTitle: string;
}
