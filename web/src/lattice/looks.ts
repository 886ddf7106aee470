import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  IcosahedronGeometry,
  LatheGeometry,
  SphereGeometry,
  Vector2,
  Vector3,
} from "three";
import { ConvexGeometry } from "three/addons/geometries/ConvexGeometry.js";
import { mergeGeometries, mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";
import type { Direction } from "../scene3d/camera";

/** How a family's modules are drawn. A module is 1 wide. */
export interface Look {
  /** Returns a module's shapes, from the finest down. When even the last is too costly, its cell's sides are drawn. */
  shapes(size: Vector3): BufferGeometry[];
  /** The name of its markings in markings.glsl. */
  markings: string;
  /** It is a ball, more or less, and its number always faces the camera. */
  isRound?: boolean;
  /** The fraction of its cell that it fills, if that is much less than all. */
  fill?: number;
  /** Where an automatic camera stands. */
  cameraDirection: Direction;
}

const OBLIQUE = { azimuth: -30, elevation: 28 };
const ABOVE = { azimuth: -15, elevation: 55 };
const FRONTAL = { azimuth: -15, elevation: 12 };

/** Joins parts into one indexed shape with no more than the shaders read. */
function merged(...parts: BufferGeometry[]): BufferGeometry {
  return mergeGeometries(parts.map((part) => mergeVertices(part.deleteAttribute("uv"))));
}

/** Returns 24 points: one for each axis, mirrored into each of the eight octants. */
function mirrored(pointFor: (axis: number) => Vector3): Vector3[] {
  const octants = [-1, 1].flatMap((z) => [-1, 1].flatMap((y) => [-1, 1].map((x) => new Vector3(x, y, z))));
  return [0, 1, 2].flatMap((axis) => octants.map((signs) => pointFor(axis).multiply(signs)));
}

/** Returns a box with a bevel whose normals turn smoothly, so that 44 triangles look rounded. */
function bevelledBox(size: Vector3, bevel: number): BufferGeometry {
  const core = size.clone().multiplyScalar(0.495).subScalar(bevel);
  const points = mirrored((axis) => new Vector3().setComponent(axis, bevel).add(core));
  const shape = new ConvexGeometry(points);
  const { position, normal } = shape.attributes;
  for (let i = 0; i < position.count; i++) {
    const point = new Vector3().fromBufferAttribute(position, i);
    // A vertex's normal points away from the nearest point of the core.
    const { x, y, z } = point.clone().sub(point.clamp(core.clone().negate(), core)).normalize().round();
    // Adding 0 turns -0 into 0, so that equal normals are merged.
    normal.setXYZ(i, x + 0, y + 0, z + 0);
  }
  return shape;
}

/** Returns a cylinder about y, with bevelled rims. */
function bevelledCylinder(radius: number, length: number, bevel: number, sides: number): BufferGeometry {
  const inner = radius - bevel;
  const end = length / 2;
  const outline = [
    [0, -end],
    [inner, -end],
    [radius, bevel - end],
    [radius, end - bevel],
    [inner, end],
    [0, end],
  ];
  const bands = outline.slice(1).map((to, i) => [new Vector2(...outline[i]), new Vector2(...to)]);
  return merged(...bands.map((band) => new LatheGeometry(band, sides)));
}

function upright(shape: BufferGeometry): BufferGeometry {
  return shape.rotateX(Math.PI / 2);
}

function faceted(shape: BufferGeometry): BufferGeometry {
  const triangles = shape.toNonIndexed();
  triangles.computeVertexNormals();
  return merged(triangles);
}

function boxLook(markings: string, bevel: number, cameraDirection: Direction): Look {
  return { markings, cameraDirection, shapes: (size) => [merged(bevelledBox(size, bevel))] };
}

/** A Datom has twelve square connectors on a face-centred lattice, and the panels between them. */
function datom(): BufferGeometry {
  const near = 0.2;
  const far = Math.SQRT1_2 - 0.21;
  const points = mirrored((axis) => new Vector3(near, near, near).setComponent(axis, far));
  return merged(new ConvexGeometry(points).rotateZ(Math.PI / 4));
}

/** An Okteen has a core with an arm and a pad towards each of six neighbours. */
function okteen(): BufferGeometry {
  const axle = (): BufferGeometry[] => [
    new CylinderGeometry(0.1, 0.1, 0.96, 8, 1, true),
    ...[0.465, -0.465].map((y) => new CylinderGeometry(0.2, 0.2, 0.06, 12).translate(0, y, 0)),
  ];
  const arms = [...axle(), ...axle().map(upright), ...axle().map((part) => part.rotateZ(Math.PI / 2))];
  return merged(bevelledBox(new Vector3(0.74, 0.74, 0.74), 0.16), ...arms);
}

/** A mobile robot is a domed rover with an aerial. */
function rover(): BufferGeometry {
  const body = [
    bevelledCylinder(0.42, 0.34, 0.05, 20).translate(0, -0.32, 0),
    new SphereGeometry(0.33, 16, 6, 0, 2 * Math.PI, 0, Math.PI / 2).translate(0, -0.15, 0),
    new CylinderGeometry(0.015, 0.015, 0.26, 5, 1, true).translate(0, 0.29, 0),
    new SphereGeometry(0.05, 8, 5).translate(0, 0.43, 0),
  ];
  return upright(merged(...body));
}

const CATOM: Look = {
  markings: "CONNECTORS",
  isRound: true,
  cameraDirection: OBLIQUE,
  shapes: () => [6, 3, 1].map((detail) => merged(new IcosahedronGeometry(0.5, detail))),
};

/** Each family's look, by its tag. */
const LOOKS: Record<string, Look> = {
  BB: boxLook("STUDS", 0.07, OBLIQUE),
  RB: boxLook("RAILS", 0.05, OBLIQUE),
  SB: boxLook("PANEL", 0.05, ABOVE),
  N2D: boxLook("DIAL", 0.14, ABOVE),
  C3D: CATOM,
  C3DS: CATOM,
  DAT: { markings: "PISTONS", isRound: true, cameraDirection: OBLIQUE, shapes: () => [datom()] },
  C2D: {
    markings: "ELECTRODES",
    cameraDirection: FRONTAL,
    shapes: ({ y }) => [
      bevelledCylinder(0.497, y * 0.99, 0.05, 30),
      merged(new CylinderGeometry(0.5, 0.5, y * 0.99, 12)),
    ],
  },
  HEX: {
    markings: "HEXAGON",
    cameraDirection: ABOVE,
    shapes: ({ z }) => [faceted(upright(bevelledCylinder(0.57, z, 0.05, 6)))],
  },
  OKT: { markings: "PADS", cameraDirection: OBLIQUE, fill: 0.6, shapes: () => [okteen()] },
  MR: {
    markings: "VISOR",
    isRound: true,
    cameraDirection: OBLIQUE,
    shapes: () => [rover(), merged(new BoxGeometry(0.7, 0.7, 0.6).translate(0, 0, -0.2))],
  },
};

/** A family that this page does not know gets plain boxes. */
export function lookOf(tag: string): Look {
  return Object.hasOwn(LOOKS, tag) ? LOOKS[tag] : boxLook("PLAIN", 0.06, OBLIQUE);
}
