import { type Bodies, COLOR_MASK, type Frame, type Trip } from "../frame";
import type { Cell } from "../protocol";

/** The modules on show, as the frames so far have left them. Each has a slot in dense columns. */
export class ModuleTable {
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
    if (isWhole) this.clear();
    for (const body of hidden) this.remove(body);
    const hasMoved = this.show(shown);
    painted.bodies.forEach((body, i) => {
      const slot = this.slots.get(body);
      if (slot !== undefined) this.styles[slot] = (this.styles[slot] & ~COLOR_MASK) | painted.colors[i];
    });
    for (const trip of trips) this.trips.set(trip.body, trip);
    for (const { body, number } of numbers) this.numbers.set(body, number);
    return hasMoved || isWhole || hidden.length > 0 || trips.length > 0;
  }

  /** Adds or replaces modules, and reports whether any is new, is in another cell, or has landed. */
  private show({ bodies, cells, styles }: Bodies): boolean {
    let hasMoved = false;
    for (let i = 0; i < bodies.length; i++) {
      const body = bodies[i];
      const slot = this.slots.get(body) ?? this.addSlot(body);
      for (let axis = 0; axis < 3; axis++) {
        hasMoved ||= this.cells[3 * slot + axis] !== cells[3 * i + axis];
        this.cells[3 * slot + axis] = cells[3 * i + axis];
      }
      this.styles[slot] = styles[i];
      this.numbers.delete(body);
      const hadTrip = this.trips.delete(body);
      hasMoved ||= hadTrip;
    }
    return hasMoved;
  }

  private addSlot(body: number): number {
    const slot = this.bodies.length;
    this.bodies.push(body);
    this.slots.set(body, slot);
    return slot;
  }

  private clear(): void {
    for (const column of [this.bodies, this.cells, this.styles]) column.length = 0;
    for (const map of [this.slots, this.trips, this.numbers]) map.clear();
  }

  /** Removes a module. The last one takes its slot, so that the columns stay dense. */
  private remove(body: number): void {
    const slot = this.slots.get(body);
    if (slot === undefined) return;
    this.slots.set(this.bodies[this.bodies.length - 1], slot);
    replaceWithLast(this.bodies, slot, 1);
    replaceWithLast(this.styles, slot, 1);
    replaceWithLast(this.cells, slot, 3);
    for (const map of [this.slots, this.trips, this.numbers]) map.delete(body);
  }
}

function replaceWithLast(column: number[], slot: number, valuesPerSlot: number): void {
  column.copyWithin(slot * valuesPerSlot, column.length - valuesPerSlot);
  column.length -= valuesPerSlot;
}
