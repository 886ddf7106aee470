Version: 1
Types:
  Point: { x: { Type: float32, Initial: 1.5 }, y: int8 }
  Pose: { at: Point, label: string }
