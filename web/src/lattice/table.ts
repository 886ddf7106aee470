import type { Cell, Frame, Trip } from "../protocol";

const COLOR_BITS = 0xffffff;

/** The modules on show, as the frames so far have left them. Each has a slot in dense columns. */
export class Roster {
  readonly bodies: number[] = [];
  readonly cells: number[] = [];
  readonly styles: number[] = [];
  readonly trips = new Map<number, Trip>();
  readonly numbers = new Map<number, number>();
  private readonly slots = new Map<number, number>();

  slotOf(body: number): number | undefined {
    return this.slots.get(body);
  }

  cellAt(slot: number): Cell {
    return [this.cells[3 * slot], this.cells[3 * slot + 1], this.cells[3 * slot + 2]];
  }

  /** Takes in a frame, and reports whether any module came, went, set off or landed. */
  apply({ isWhole, hidden, shown, painted, trips, numbers }: Frame): boolean {
    let isReshaped = isWhole || hidden.length > 0 || trips.length > 0;
    if (isWhole) this.clear();
    for (const body of hidden) this.remove(body);
    shown.bodies.forEach((body, i) => {
      const slot = this.slots.get(body) ?? this.bodies.push(body) - 1;
      this.slots.set(body, slot);
      for (let axis = 0; axis < 3; axis++) {
        isReshaped ||= this.cells[3 * slot + axis] !== shown.cells[3 * i + axis];
        this.cells[3 * slot + axis] = shown.cells[3 * i + axis];
      }
      this.styles[slot] = shown.styles[i];
      this.numbers.delete(body);
      if (this.trips.delete(body)) isReshaped = true;
    });
    painted.bodies.forEach((body, i) => {
      const slot = this.slots.get(body);
      if (slot !== undefined) this.styles[slot] = (this.styles[slot] & ~COLOR_BITS) | painted.colors[i];
    });
    for (const trip of trips) this.trips.set(trip.body, trip);
    for (const { body, number } of numbers) this.numbers.set(body, number);
    return isReshaped;
  }

  private clear(): void {
    for (const column of [this.bodies, this.cells, this.styles]) column.length = 0;
    for (const map of [this.slots, this.trips, this.numbers]) map.clear();
  }

  /** Fills a body's slot with the last one. */
  private remove(body: number): void {
    const slot = this.slots.get(body);
    if (slot === undefined) return;
    const last = this.bodies.length - 1;
    this.slots.set(this.bodies[last], slot);
    for (const [column, width] of [
      [this.bodies, 1],
      [this.styles, 1],
      [this.cells, 3],
    ] as const) {
      column.copyWithin(slot * width, last * width);
      column.length -= width;
    }
    for (const map of [this.slots, this.trips, this.numbers]) map.delete(body);
  }
}
