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
import type { Bearing } from "../stage/orbit";

/** How a family's modules are drawn. A module is 1 wide. */
export interface Look {
  /** Its shapes from the finest down, given its extent. Below the last come the sides of its cell. */
  shapes(size: Vector3): BufferGeometry[];
  /** Picks the markings in markings.glsl. */
  markings: string;
  /** It is a ball, more or less, and its number always faces the camera. */
  isRound?: boolean;
  /** The share of its cell that it fills, if that is much less than all. */
  fill?: number;
  /** Where an automatic camera stands. */
  bearing: Bearing;
}

const ASLANT = { azimuth: -30, elevation: 28 };
const ABOVE = { azimuth: -15, elevation: 55 };
const AHEAD = { azimuth: -15, elevation: 12 };

/** Joins parts into one indexed shape with no more than the shaders read. */
function solid(...parts: BufferGeometry[]): BufferGeometry {
  return mergeGeometries(parts.map((part) => mergeVertices(part.deleteAttribute("uv"))));
}

/** A box with a bevel whose normals turn smoothly, so that 44 triangles look rounded. */
function bevelled(size: Vector3, bevel: number): BufferGeometry {
  const core = size.clone().multiplyScalar(0.495).subScalar(bevel);
  const points = Array.from({ length: 24 }, (_, i) => {
    const signs = new Vector3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1);
    return new Vector3()
      .setComponent(i >> 3, bevel)
      .add(core)
      .multiply(signs);
  });
  const shape = new ConvexGeometry(points);
  const { position, normal } = shape.attributes;
  for (let i = 0; i < position.count; i++) {
    const point = new Vector3().fromBufferAttribute(position, i);
    const { x, y, z } = point.clone().sub(point.clamp(core.clone().negate(), core)).normalize().round();
    normal.setXYZ(i, x + 0, y + 0, z + 0);
  }
  return shape;
}

/** A cylinder about y, with bevelled rims. */
function drum(radius: number, length: number, bevel: number, sides: number): BufferGeometry {
  const [inner, end] = [radius - bevel, length / 2];
  const outline = [
    [0, -end],
    [inner, -end],
    [radius, bevel - end],
    [radius, end - bevel],
    [inner, end],
    [0, end],
  ];
  const bands = outline.slice(1).map((to, i) => [new Vector2(...outline[i]), new Vector2(...to)]);
  return solid(...bands.map((band) => new LatheGeometry(band, sides)));
}

function upright(shape: BufferGeometry): BufferGeometry {
  return shape.rotateX(Math.PI / 2);
}

function faceted(shape: BufferGeometry): BufferGeometry {
  const loose = shape.toNonIndexed();
  loose.computeVertexNormals();
  return solid(loose);
}

function blocks(markings: string, bevel: number, bearing: Bearing): Look {
  return { markings, bearing, shapes: (size) => [solid(bevelled(size, bevel))] };
}

/** Twelve square connectors on a face-centred lattice, and the panels between them. */
function datom(): BufferGeometry {
  const [near, far] = [0.2, Math.SQRT1_2 - 0.21];
  const points = Array.from({ length: 24 }, (_, i) =>
    new Vector3(near, near, near)
      .setComponent(i >> 3, far)
      .multiply(new Vector3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1)),
  );
  return solid(new ConvexGeometry(points).rotateZ(Math.PI / 4));
}

/** A core with an arm and a pad towards each of six neighbours. */
function okteen(): BufferGeometry {
  const axle = (): BufferGeometry[] => [
    new CylinderGeometry(0.1, 0.1, 0.96, 8, 1, true),
    ...[0.465, -0.465].map((y) => new CylinderGeometry(0.2, 0.2, 0.06, 12).translate(0, y, 0)),
  ];
  const arms = [...axle(), ...axle().map(upright), ...axle().map((part) => part.rotateZ(Math.PI / 2))];
  return solid(bevelled(new Vector3(0.74, 0.74, 0.74), 0.16), ...arms);
}

/** A domed rover with an aerial. */
function rover(): BufferGeometry {
  const body = [
    drum(0.42, 0.34, 0.05, 20).translate(0, -0.32, 0),
    new SphereGeometry(0.33, 16, 6, 0, 2 * Math.PI, 0, Math.PI / 2).translate(0, -0.15, 0),
    new CylinderGeometry(0.015, 0.015, 0.26, 5, 1, true).translate(0, 0.29, 0),
    new SphereGeometry(0.05, 8, 5).translate(0, 0.43, 0),
  ];
  return upright(solid(...body));
}

const CATOM: Look = {
  markings: "CONNECTORS",
  isRound: true,
  bearing: ASLANT,
  shapes: () => [6, 3, 1].map((detail) => solid(new IcosahedronGeometry(0.5, detail))),
};

const LOOKS: Record<string, Look> = {
  BB: blocks("STUDS", 0.07, ASLANT),
  RB: blocks("RAILS", 0.05, ASLANT),
  SB: blocks("PANEL", 0.05, ABOVE),
  N2D: blocks("DIAL", 0.14, ABOVE),
  C3D: CATOM,
  C3DS: CATOM,
  DAT: { markings: "PISTONS", isRound: true, bearing: ASLANT, shapes: () => [datom()] },
  C2D: {
    markings: "ELECTRODES",
    bearing: AHEAD,
    shapes: ({ y }) => [drum(0.497, y * 0.99, 0.05, 30), solid(new CylinderGeometry(0.5, 0.5, y * 0.99, 12))],
  },
  HEX: {
    markings: "HEXAGON",
    bearing: ABOVE,
    shapes: ({ z }) => [faceted(upright(drum(0.57, z, 0.05, 6)))],
  },
  OKT: { markings: "PADS", bearing: ASLANT, fill: 0.6, shapes: () => [okteen()] },
  MR: {
    markings: "VISOR",
    isRound: true,
    bearing: ASLANT,
    shapes: () => [rover(), solid(new BoxGeometry(0.7, 0.7, 0.6).translate(0, 0, -0.2))],
  },
};

/** A family that this page does not know gets plain blocks. */
export function lookOf(tag: string): Look {
  return Object.hasOwn(LOOKS, tag) ? LOOKS[tag] : blocks("PLAIN", 0.06, ASLANT);
}
