version: 1
command: myriad lattice --shape line:{size} -p flood
parameters: {size: [2, 3]}
seeds: 1
plots:
  - {name: cost, x: size, y: [messages, links], xrange: [1, 4], yrange: [0, auto]}
