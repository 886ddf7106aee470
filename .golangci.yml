version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable: [copyloopvar, depguard, errorlint, forbidigo, gocritic, intrange, revive, unconvert, unparam, usetesting]
  settings:
    errcheck:
      exclude-functions:
        # Writers here either report at Flush, or are standard error.
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        - (*os.File).Close
        - (io.ReadCloser).Close
        - (github.com/myriad/myriad/internal/core/world.World).Close
        - (*github.com/myriad/myriad/internal/services/simulation.Simulation).Close
    gocritic:
      disabled-checks: [mapKey] # tests of parsers use stray spaces on purpose
    staticcheck:
      checks: [all, -ST1005] # messages may begin with a name such as Options.Family
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: var-naming
        - name: receiver-naming
        - name: indent-error-flow
        - name: unused-parameter
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^math\.(Sin|Cos|Tan|Sincos|Asin|Acos|Atan|Atan2|Sinh|Cosh|Tanh|Exp|Exp2|Expm1|Log|Log2|Log10|Log1p|Pow|Hypot|Cbrt|Erf|Gamma|FMA)$
          msg: it differs by CPU; use internal/core/portable
        - pattern: ^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTimer|NewTicker)$
          msg: a world knows no wall clock
    # Imports run downwards only; docs/architecture.md draws the layers.
    depguard:
      rules:
        foundations:
          list-mode: lax
          files:
            - "**/sim/*.go"
            - "**/internal/{core,input,platform}/**"
            - "!$test"
          allow:
            - github.com/myriad/myriad/internal/core
            - github.com/myriad/myriad/internal/input
            - github.com/myriad/myriad/internal/platform
            - github.com/myriad/myriad/sim
          deny:
            - { pkg: github.com/myriad/myriad, desc: the foundations stand on nothing above them }
        services:
          list-mode: lax
          files:
            - "**/internal/services/**"
            - "!$test"
          allow:
            - github.com/myriad/myriad/internal/core
            - github.com/myriad/myriad/internal/input
            - github.com/myriad/myriad/internal/platform
            - github.com/myriad/myriad/internal/services
            - github.com/myriad/myriad/internal/project/version
            - github.com/myriad/myriad/sim
            - github.com/myriad/myriad/web
          deny:
            - { pkg: github.com/myriad/myriad, desc: a service knows no world and no command line }
        worlds:
          list-mode: lax
          files:
            - "**/internal/worlds/**"
            - "!$test"
          deny:
            - { pkg: github.com/myriad/myriad/internal/cli, desc: imports run downwards }
        lattice:
          list-mode: lax
          files:
            - "**/internal/worlds/lattice/**"
            - "!$test"
          allow:
            - github.com/myriad/myriad/internal/worlds/lattice
          deny:
            - { pkg: github.com/myriad/myriad/internal/worlds, desc: no world imports another }
        soccer:
          list-mode: lax
          files:
            - "**/internal/worlds/soccer/**"
            - "!$test"
          allow:
            - github.com/myriad/myriad/internal/worlds/soccer
          deny:
            - { pkg: github.com/myriad/myriad/internal/worlds, desc: no world imports another }
        swarm:
          list-mode: lax
          files:
            - "**/internal/worlds/swarm/**"
            - "!$test"
          allow:
            - github.com/myriad/myriad/internal/worlds/swarm
          deny:
            - { pkg: github.com/myriad/myriad/internal/worlds, desc: no world imports another }
        modules:
          list-mode: lax
          files:
            - "**/internal/worlds/modules/**"
            - "!$test"
          allow:
            - github.com/myriad/myriad/internal/worlds/modules
          deny:
            - { pkg: github.com/myriad/myriad/internal/worlds, desc: no world imports another }
        drone:
          list-mode: lax
          files:
            - "**/internal/worlds/drone/**"
            - "!$test"
          allow:
            - github.com/myriad/myriad/internal/worlds/drone
            - github.com/myriad/myriad/internal/worlds/modules
          deny:
            - { pkg: github.com/myriad/myriad/internal/worlds, desc: no world imports another }
        models:
          list-mode: lax
          files:
            - "**/internal/worlds/lattice/engine/*.go"
            - "**/internal/worlds/modules/bus/*.go"
            - "**/internal/worlds/soccer/match/*.go"
            - "**/internal/worlds/swarm/*.go"
            - "!$test"
          deny:
            - { pkg: os, desc: a model knows no file }
            - { pkg: net, desc: a model knows no socket }
            - { pkg: math/rand, desc: use sim.Rand }
            - { pkg: github.com/myriad/myriad/lattice, desc: the public package stands on the engine }
        programs:
          list-mode: lax
          files:
            - "**/internal/worlds/lattice/programs/**"
            - "**/examples/{lattice,hunt}/**"
            # This file is no program. It chooses between two that share a name.
            - "!**/internal/worlds/lattice/programs/reconfigure.go"
            - "!$test"
          allow:
            - github.com/myriad/myriad/internal/worlds/lattice/programs/
          deny:
            - { pkg: github.com/myriad/myriad/internal, desc: programs use the public API alone }
  exclusions:
    rules:
      # Only what is simulated must do without the wall clock and the processor's own maths.
      - { linters: [forbidigo], path: '_test\.go|^tools/|^internal/(cli|services|platform)/' }
      - { linters: [forbidigo], path: '^internal/worlds/(drone/screen|lattice/hunt|modules/(host|builtin)|soccer/(server|fixture|calibrate))/' }

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/myriad/myriad]

issues:
  max-same-issues: 0
