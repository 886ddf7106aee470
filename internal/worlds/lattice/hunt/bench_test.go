package hunt

import (
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
	"github.com/myriad/myriad/internal/worlds/lattice/programs"
)

func BenchmarkCase(b *testing.B) {
	space, rules := Space{Family: family.BB, Modules: 24, Jitter: 100 * time.Millisecond}, &Rules{Until: world.Forever, MostEvents: 1e6}
	b.ReportAllocs()
	for i := uint64(0); b.Loop(); i++ {
		c, err := space.draw(rules, 1, i)
		if v := rules.judge((*program.Handle)(programs.Election).Definition(), &c); err != nil || v.Kind != Sound {
			b.Fatal(v, err)
		}
	}
}
