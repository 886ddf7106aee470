version: 1
title: The time and the moves that a block of Catoms3D needs to become a pyramid
command: myriad lattice -k C3D --shape cube:{side} --target pyramid -p reconfigure --keep-connected --strict-moves
parameters:
  side: [4, 6, 8, 11, 16, 22]
seeds: 1
limits: {time: 5min, memory: 2GiB}
plots:
  - name: time
    x: modules
    y: sim_time_s
    log: xy
    xlabel: modules
    ylabel: time to finish (s)
  - name: moves
    x: modules
    y: motions
    log: xy
    xlabel: modules
    ylabel: moves
