"""Python's side of the Myriad robot simulator. `myriad.soccer` has the learning environments."""
