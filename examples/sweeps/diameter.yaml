version: 1
title: A flood takes time in proportion to the ensemble's diameter
command: myriad lattice --shape blob:{modules} -k {family} -p flood
parameters:
  family: [BB, SB, RB, C2D, C3D, C3DS, HEX, N2D, DAT]
  modules: {from: 30, to: 30720, times: 4}
seeds: 8
limits: {time: 1min, memory: 1GiB}
plots:
  - name: diameter
    x: metrics.max_distance
    y: sim_time_s
    log: xy
    xlabel: hops from the leader to the farthest module
    ylabel: flood time (s)
