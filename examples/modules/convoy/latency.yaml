title: A convoy's gap error against the radio's latency
command: myriad modules run --seed {seed} --logs logs/{latency}-{seed} --set ahead.latency={latency}
parameters:
  latency: [0ms, 50ms, 100ms, 150ms, 200ms]
seeds: 2
plots:
  - { x: latency, y: metrics.judge.rms_gap_error_m, name: gap-error, ylabel: RMS gap error (m) }
