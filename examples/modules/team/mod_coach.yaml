Name: coach
Refresh: 60 Hz
Language: Rust
Entry: Cargo.toml
After: pitch
Subscribers: [pitch_ball, pitch_blue, pitch_score]
Publishers:
  - Name: orders
    Var:
      id: uint8[]
      vx: float[]
      vy: float[]
      turn: float[]
      kick: float[]
