# Plays one version of a team against another, a hundred times. Put your own two commands in their place.
# The preset friendly adds noise, without which every seed would give the same match.
# Short halves keep this example quick. Leave out --half for whole matches.
# The row home_win of summary.csv is the first team's win rate, with its 95% confidence interval.
version: 1
title: Is the faster team better?
command: >-
  myriad soccer match --preset division-b --preset friendly --half 30s
  --lockstep both --free-ports --alternate-sides
  --blue "python3 ../soccer/python/chase.py --speed 1.5" --blue-name branch
  --yellow "python3 ../soccer/python/chase.py --speed 0.8" --yellow-name main
seeds: 100
inputs: [../soccer/python/chase.py, ../soccer/python/league.py]
limits: {time: 10min}
plots:
  - name: margins
    x: seed
    y: home_goal_difference
    ylabel: goals of branch, less goals of main
