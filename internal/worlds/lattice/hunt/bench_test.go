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
	s := space{family: family.BB, maxModules: 24, maxJitter: 100 * time.Millisecond}
	r := rules{Until: world.Forever, MaxEvents: defaultMaxEvents}
	election := (*program.Handle)(programs.Election).Definition()
	b.ReportAllocs()
	for number := uint64(0); b.Loop(); number++ {
		c, err := s.draw(1, number)
		if err != nil {
			b.Fatal(err)
		}
		if verdict := r.judge(election, c); verdict.Kind != Passed {
			b.Fatal(verdict)
		}
	}
}
