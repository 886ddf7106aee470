import {
  BufferAttribute,
  BufferGeometry,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Sphere,
  Vector3,
} from "three";
import type { FamilyAssets } from "./assets";
import { cellSet, hiddenCellTest } from "./occupancy";

/** Many items of one shape, to be drawn in one call. */
export interface Batch {
  geometry: BufferGeometry;
  /** For each element of the attributes style and glyphs, the index of the item that it belongs to. */
  owners: Uint32Array;
}

/** Returns a batch with an instance of a shape at each place. Each place is three numbers in a row. */
export function instanceBatch(shape: BufferGeometry, places: Float32Array, occluderBits?: Uint32Array): Batch {
  const count = places.length / 3;
  const geometry = new InstancedBufferGeometry();
  geometry.instanceCount = count;
  geometry.setIndex(shape.index?.clone() ?? null);
  for (const name of ["position", "normal"]) geometry.setAttribute(name, shape.attributes[name].clone());
  geometry.setAttribute("place", new InstancedBufferAttribute(places, 3));
  geometry.setAttribute("occluderBits", new InstancedBufferAttribute(occluderBits ?? new Uint32Array(count), 1));
  for (const name of ["style", "glyphs"]) {
    geometry.setAttribute(name, new InstancedBufferAttribute(new Uint32Array(count), 1));
  }
  geometry.boundingSphere = new Sphere(); // Otherwise three.js would work one out, to sort by.
  return { geometry, owners: new Uint32Array(count).map((_, i) => i) };
}

/** Returns a batch with a shape in each cell, dimmed by those around it. */
export function shapeBatch(cells: Int32Array, shape: BufferGeometry, assets: FamilyAssets, origin: Vector3): Batch {
  const isTaken = cellSet(cells);
  const occluderBits = new Uint32Array(cells.length / 3).map((_, i) => {
    const [x, y, z] = cells.subarray(3 * i, 3 * i + 3);
    let bits = 0;
    for (const [bit, offset] of assets.occluders[z & 1].entries()) {
      if (isTaken(x + offset[0], y + offset[1], z + offset[2])) bits |= 1 << bit;
    }
    return bits;
  });
  return instanceBatch(shape, centersOf(cells, assets, origin), occluderBits);
}

/** The sides of some cells that can be seen. Side i is sides[i] of the hull of the cell with the index owners[i]. */
interface ExposedSides {
  owners: number[];
  sides: number[];
  vertexCount: number;
}

function exposedSides(cells: Int32Array, { hull, geometry: lattice }: FamilyAssets): ExposedSides {
  const isHidden = hiddenCellTest(cells, lattice);
  const exposed: ExposedSides = { owners: [], sides: [], vertexCount: 0 };
  for (let i = 0; i < cells.length / 3; i++) {
    const x = cells[3 * i];
    const y = cells[3 * i + 1];
    const z = cells[3 * i + 2];
    for (let side = 0; side < hull.length; side++) {
      // The last sides of a flat lattice's hull face no neighbour.
      const offset = lattice.neighbors[z & 1].at(side);
      if (offset && isHidden(x + offset[0], y + offset[1], z + offset[2])) continue;
      exposed.owners.push(i);
      exposed.sides.push(side);
      exposed.vertexCount += hull[side].corners.length;
    }
  }
  return exposed;
}

/** Returns a batch of only those sides of the cells that can be seen. It is the cheapest way to draw very many. */
export function facetBatch(cells: Int32Array, assets: FamilyAssets, origin: Vector3): Batch {
  const { hull } = assets;
  const exposed = exposedSides(cells, assets);
  const { vertexCount } = exposed;
  const centers = centersOf(cells, assets, origin);
  const sideNormals = hull.map(({ plane }) => plane.clone().normalize());
  const [position, normal, place] = [0, 1, 2].map(() => new Float32Array(3 * vertexCount));
  const owners = new Uint32Array(vertexCount);
  // Each side is a fan, which has two triangles fewer than it has corners.
  const index = new Uint32Array(3 * (vertexCount - 2 * exposed.sides.length));

  let vertex = 0;
  let indexCount = 0;
  for (let i = 0; i < exposed.sides.length; i++) {
    const owner = exposed.owners[i];
    const side = exposed.sides[i];
    const firstVertex = vertex;
    for (const corner of hull[side].corners) {
      corner.toArray(position, 3 * vertex);
      sideNormals[side].toArray(normal, 3 * vertex);
      for (let axis = 0; axis < 3; axis++) place[3 * vertex + axis] = centers[3 * owner + axis];
      owners[vertex] = owner;
      if (vertex >= firstVertex + 2) {
        index[indexCount] = firstVertex;
        index[indexCount + 1] = vertex - 1;
        index[indexCount + 2] = vertex;
        indexCount += 3;
      }
      vertex++;
    }
  }

  const geometry = new BufferGeometry().setIndex(new BufferAttribute(index, 1));
  for (const [name, values] of Object.entries({ position, normal, place })) {
    geometry.setAttribute(name, new BufferAttribute(values, 3));
  }
  for (const name of ["style", "glyphs"]) {
    geometry.setAttribute(name, new BufferAttribute(new Uint32Array(vertexCount), 1));
  }
  geometry.boundingSphere = new Sphere();
  return { geometry, owners };
}

/** Sets each item's style or glyphs. */
export function fill({ geometry, owners }: Batch, name: "style" | "glyphs", valueFor: (owner: number) => number): void {
  const attribute = geometry.attributes[name];
  for (let i = 0; i < owners.length; i++) {
    const hasSameOwner = i > 0 && owners[i] === owners[i - 1];
    attribute.array[i] = hasSameOwner ? attribute.array[i - 1] : valueFor(owners[i]);
  }
  attribute.needsUpdate = true;
}

function centersOf(cells: Int32Array, { geometry: lattice }: FamilyAssets, origin: Vector3): Float32Array {
  const places = new Float32Array(cells.length);
  const center = new Vector3();
  for (let i = 0; i < cells.length / 3; i++) {
    lattice.center(cells, i, center);
    center.sub(origin).toArray(places, 3 * i);
  }
  return places;
}
