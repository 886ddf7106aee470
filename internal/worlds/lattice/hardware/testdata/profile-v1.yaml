# This is the frozen sample of format version 1. It must never change.
version: 1
frame_bytes: 10
frame_time: [2ms, 4ms]
rate_deviation_bps: 500
handling_time: 40us
start_time: [1ms, 3ms]
clock: xmega
mass_kg: 0.2
size_m: 0.05
youngs_modulus_pa: 2e9
poissons_ratio: 0.35
vertical_strength_n: 30
lateral_strength_n: 20
friction: 0.6
