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
            - "**/internal/{portable,source,digest,params,memory,atomicfile,parallel,xmlscan,yamlfile,message,child,world,scene}/*.go"
            - "!$test"
          allow:
            - github.com/myriad/myriad/internal/core/message
            - github.com/myriad/myriad/internal/core/portable
            - github.com/myriad/myriad/internal/core/scene
            - github.com/myriad/myriad/internal/input/source
            - github.com/myriad/myriad/sim
          deny:
            - { pkg: github.com/myriad/myriad, desc: the foundations stand on nothing above them }
        services:
          list-mode: lax
          files: ["**/internal/{runner,report,viewer,record,mcap,render,export,chart,sweep}/**", "!$test"]
          deny:
            - { pkg: github.com/myriad/myriad/internal/cli, desc: imports run downwards }
        worlds:
          list-mode: lax
          files: ["**/lattice/**", "**/soccer/**", "**/swarm/**", "!**/soccer/server/**", "!**/examples/soccer/**", "!$test"]
          deny:
            - { pkg: github.com/myriad/myriad/internal/cli, desc: imports run downwards }
            - { pkg: github.com/myriad/myriad/internal/services/runner, desc: imports run downwards }
            - { pkg: github.com/myriad/myriad/internal/services/report, desc: a world knows no screen }
            - { pkg: net, desc: a world knows no socket }
            - { pkg: math/rand, desc: use sim.Rand }
        lattice-alone:
          list-mode: lax
          files: ["**/*.go", "!**/lattice/**", "!**/internal/{cli,bench,scaffold}/**", "!**/myriad.go", "!**/examples/hunt/**", "!**/web/**", "!$test"]
          deny:
            - { pkg: github.com/myriad/myriad/internal/worlds/lattice, desc: no world imports another }
            - { pkg: github.com/myriad/myriad/lattice, desc: no world imports another }
        soccer-alone:
          list-mode: lax
          files: ["**/*.go", "!**/soccer/**", "!**/internal/{cli,bench}/**", "!$test"]
          deny:
            - { pkg: github.com/myriad/myriad/internal/worlds/soccer, desc: no world imports another }
            - { pkg: github.com/myriad/myriad/soccer, desc: no world imports another }
        swarm-alone:
          list-mode: lax
          files: ["**/*.go", "!**/swarm/**", "!**/internal/cli/**", "!$test"]
          deny:
            - { pkg: github.com/myriad/myriad/internal/worlds/swarm, desc: no world imports another }
        drone-alone:
          list-mode: lax
          files: ["**/*.go", "!**/drone/**", "!**/internal/cli/**", "!$test"]
          deny:
            - { pkg: github.com/myriad/myriad/internal/worlds/drone, desc: no world imports another }
        bus:
          list-mode: lax
          files: ["**/internal/worlds/modules/*.go", "!$test"]
          deny:
            - { pkg: os, desc: the bus is handed its processes and files }
            - { pkg: github.com/myriad/myriad/internal/cli, desc: imports run downwards }
        engine:
          list-mode: lax
          files: ["**/internal/worlds/lattice/engine/*.go", "!$test"]
          deny:
            - { pkg: os, desc: a world knows no file }
            - { pkg: github.com/myriad/myriad/lattice, desc: the public package is a face over the engine }
        programs:
          list-mode: lax
          files: ["**/internal/worlds/lattice/programs/**", "**/examples/{lattice,hunt}/**", "!$test"]
          allow:
            - github.com/myriad/myriad/internal/worlds/lattice/programs/
          deny:
            - { pkg: github.com/myriad/myriad/internal, desc: programs use the public API alone }
  exclusions:
    rules:
      - { linters: [forbidigo], path: '_test\.go|^internal/(cli|runner|report|bench|viewer|record|render|export|chart|sweep|drone/screen|bus/host|bus/builtin|soccer/server|soccer/fixture|soccer/calibrate)/' }

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/myriad/myriad]

issues:
  max-same-issues: 0
