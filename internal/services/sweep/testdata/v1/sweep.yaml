version: 1
title: Every key
command: myriad lattice --shape blob:{size} -p tree --loss {loss}
parameters:
  size: {from: 4, to: 16, times: 4}
  loss: [0, 100%]
seeds: 1..2
inputs: sweep.yaml
limits: {time: 30s, memory: 1GiB}
plots:
  - {name: cost, title: Cost, x: size, y: messages, by: loss, log: xy, xlabel: modules, ylabel: messages}
slurm: {partition: main, account: lab, time: 1:00:00, memory: 2G, cpus: 2, tasks: 4, options: --qos=low}
