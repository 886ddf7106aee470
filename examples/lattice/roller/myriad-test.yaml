# The control is what VisibleSim's -g exports for visiblesim/roller.cpp.
version: 1
cases:
  - name: roller
    args: -c config.xml --keep-connected
