command: myriad lattice --shape line:2
