import {
  BufferAttribute,
  BufferGeometry,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Sphere,
  Vector3,
} from "three";
import type { Kit } from "./kit";
import { concealment, membership } from "./occupancy";

/** Many things of one shape, to be drawn in one call. */
export interface Batch {
  geometry: BufferGeometry;
  /** For each element of the attributes style and glyphs, the thing that it belongs to. */
  owners: Uint32Array;
}

/** Draws a shape at each of some places, which are x, y, z in a row. */
export function instances(shape: BufferGeometry, places: Float32Array, crowding?: Uint32Array): Batch {
  const count = places.length / 3;
  const geometry = new InstancedBufferGeometry();
  geometry.instanceCount = count;
  geometry.setIndex(shape.index?.clone() ?? null);
  for (const name of ["position", "normal"]) geometry.setAttribute(name, shape.attributes[name].clone());
  geometry.setAttribute("place", new InstancedBufferAttribute(places, 3));
  geometry.setAttribute("crowding", new InstancedBufferAttribute(crowding ?? new Uint32Array(count), 1));
  for (const name of ["style", "glyphs"]) {
    geometry.setAttribute(name, new InstancedBufferAttribute(new Uint32Array(count), 1));
  }
  geometry.boundingSphere = new Sphere(); // or three.js would work it out, to sort by
  return { geometry, owners: new Uint32Array(count).map((_, i) => i) };
}

/** Draws a shape in each cell, dimmed by those around it. */
export function shapesIn(cells: Int32Array, shape: BufferGeometry, kit: Kit, anchor: Vector3): Batch {
  const isTaken = membership(cells);
  const crowding = new Uint32Array(cells.length / 3).map((_, i) => {
    const [x, y, z] = [cells[3 * i], cells[3 * i + 1], cells[3 * i + 2]];
    return kit.occluders[z & 1].reduce((bits, to, bit) => bits | (+isTaken(x + to[0], y + to[1], z + to[2]) << bit), 0);
  });
  return instances(shape, placesOf(cells, kit, anchor), crowding);
}

/** Draws only those sides of the cells that can be seen, with no instances: the cheapest picture of a multitude. */
export function facetsOf(cells: Int32Array, kit: Kit, anchor: Vector3): Batch {
  const { hull, space } = kit;
  const isConcealed = concealment(cells, space);
  const exposed: number[] = []; // a cell's index, then a side's
  let vertexCount = 0;
  for (let i = 0; i < cells.length / 3; i++) {
    const offsets = space.neighbors[cells[3 * i + 2] & 1];
    for (let side = 0; side < hull.length; side++) {
      const to = offsets.at(side);
      if (to && isConcealed(cells[3 * i] + to[0], cells[3 * i + 1] + to[1], cells[3 * i + 2] + to[2])) continue;
      exposed.push(i, side);
      vertexCount += hull[side].corners.length;
    }
  }

  const centers = placesOf(cells, kit, anchor);
  const sideNormals = hull.map(({ plane }) => plane.clone().normalize());
  const [position, normal, place] = [0, 1, 2].map(() => new Float32Array(3 * vertexCount));
  const owners = new Uint32Array(vertexCount);
  const index = new Uint32Array(3 * (vertexCount - exposed.length));
  for (let at = 0, vertex = 0, written = 0; at < exposed.length; at += 2) {
    const [owner, side, first] = [exposed[at], exposed[at + 1], vertex];
    for (const corner of hull[side].corners) {
      corner.toArray(position, 3 * vertex);
      sideNormals[side].toArray(normal, 3 * vertex);
      for (let axis = 0; axis < 3; axis++) place[3 * vertex + axis] = centers[3 * owner + axis];
      if (vertex >= first + 2) {
        index[written++] = first;
        index[written++] = vertex - 1;
        index[written++] = vertex;
      }
      owners[vertex++] = owner;
    }
  }

  const geometry = new BufferGeometry().setIndex(new BufferAttribute(index, 1));
  for (const [name, values] of Object.entries({ position, normal, place })) {
    geometry.setAttribute(name, new BufferAttribute(values, 3));
  }
  for (const name of ["style", "glyphs"])
    geometry.setAttribute(name, new BufferAttribute(new Uint32Array(vertexCount), 1));
  geometry.boundingSphere = new Sphere();
  return { geometry, owners };
}

/** Sets each thing's style or glyphs. */
export function fill({ geometry, owners }: Batch, name: "style" | "glyphs", valueFor: (owner: number) => number): void {
  const attribute = geometry.attributes[name];
  for (let i = 0; i < owners.length; i++) {
    attribute.array[i] = i > 0 && owners[i] === owners[i - 1] ? attribute.array[i - 1] : valueFor(owners[i]);
  }
  attribute.needsUpdate = true;
}

function placesOf(cells: Int32Array, { space }: Kit, anchor: Vector3): Float32Array {
  const places = new Float32Array(cells.length);
  const center = new Vector3();
  for (let i = 0; i < cells.length / 3; i++)
    space
      .center(cells, i, center)
      .sub(anchor)
      .toArray(places, 3 * i);
  return places;
}
