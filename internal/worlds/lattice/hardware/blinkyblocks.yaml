# Real BlinkyBlocks. docs/reference/hardware.md gives the source of each figure.
version: 1

# The lists are for a sender with 1, 2, 3, 4, and 5 or more neighbours.
frame_bytes: 17
frame_time: [5.93ms, 5.93ms, 6.3ms, 6.3ms, 6.5ms]
rate_deviation_bps: [900, 900, 2000, 2000, 2000]

handling_time: [25us, 125us]
start_time: [0s, 20ms]
clock: xmega

mass_kg: 0.061106
size_m: 0.04
youngs_modulus_pa: 100e6
poissons_ratio: 0.3
vertical_strength_n: 11.98
lateral_strength_n: 14.97
friction: sticks
