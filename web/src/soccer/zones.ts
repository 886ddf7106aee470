import { Vector3 } from "three";
import type { Stroke } from "../scene3d/strokes";
import type { Board } from "./referee";

// These are the rule book's distances, in metres.
const BALL_DISTANCE = 0.5;
const AREA_DISTANCE = 0.2;
const PENALTY_DISTANCE = 1;
const PLACEMENT_TOLERANCE = 0.15;

const KEEP_OUT_COLOR = 0xff5c5c;
const SPOT_COLOR = 0xffffff;
const SIDES_PER_QUARTER = 8;
const QUARTER_TURN = Math.PI / 2;

/** Returns the outlines of the placement target and of the zones that robots must keep out of, in metres. */
export function refereeOutlines(board: Board, ball: Vector3): Stroke[] {
  const spot = new Vector3(...board.spot, 0);
  const zones = [ballZone(board, ball.clone().setZ(0), spot), ...(board.guards_areas ? areaZones(board) : [])];
  const strokes = zones.flatMap((zone) => polyline(zone, KEEP_OUT_COLOR));
  if (board.has_spot) strokes.push(...polyline(arc(spot, PLACEMENT_TOLERANCE, 0, 4), SPOT_COLOR));
  return strokes;
}

function ballZone(board: Board, ball: Vector3, spot: Vector3): Vector3[] {
  switch (board.keep_out) {
    case "ball":
      return arc(ball, BALL_DISTANCE, 0, 4);
    case "placement": {
      const bearing = Math.atan2(spot.y - ball.y, spot.x - ball.x);
      const aroundSpot = arc(spot, BALL_DISTANCE, bearing - QUARTER_TURN, 2);
      return [...aroundSpot, ...arc(ball, BALL_DISTANCE, bearing + QUARTER_TURN, 2), aroundSpot[0]];
    }
    case "penalty": {
      const x = ball.x + (board.taker === "blue" ? -PENALTY_DISTANCE : PENALTY_DISTANCE);
      const [, width] = board.field;
      return [new Vector3(x, -width / 2, 0), new Vector3(x, width / 2, 0)];
    }
    default:
      return [];
  }
}

function areaZones({ field: [length, , depth, width] }: Board): Vector3[][] {
  const goalLine = -length / 2;
  const front = goalLine + depth;
  const side = width / 2;
  const blue = [
    new Vector3(goalLine, -side - AREA_DISTANCE, 0),
    ...arc(new Vector3(front, -side, 0), AREA_DISTANCE, -QUARTER_TURN, 1),
    ...arc(new Vector3(front, side, 0), AREA_DISTANCE, 0, 1),
    new Vector3(goalLine, side + AREA_DISTANCE, 0),
  ];
  return [blue, blue.map((point) => point.clone().negate())];
}

/** Returns points on a circle, from an angle on, through a number of quarter turns. */
function arc(center: Vector3, radius: number, from: number, quarters: number): Vector3[] {
  return Array.from({ length: quarters * SIDES_PER_QUARTER + 1 }, (_, index) => {
    const angle = from + (index * QUARTER_TURN) / SIDES_PER_QUARTER;
    return new Vector3(Math.cos(angle), Math.sin(angle), 0).multiplyScalar(radius).add(center);
  });
}

function polyline(points: Vector3[], color: number): Stroke[] {
  return points.slice(1).map((to, index) => ({ from: points[index], to, radii: [0.8, 0.8], color }));
}
