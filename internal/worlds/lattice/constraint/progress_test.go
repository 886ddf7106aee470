package constraint

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

func progressTowards(t *testing.T, format string) *Progress {
	t.Helper()
	text := `<world family="SB" gridSize="6,6,1">
		<blockList><block position="0,0,0"/><block position="3,0,0"/></blockList>
		<targetList><target format="` + format + `"><cell position="0,0,0"/><cell position="1,0,0"/></target></targetList>
	</world>`
	c, err := config.Read(strings.NewReader(text), "test.xml", config.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return NewProgress(c, c.Modules.At)
}

func TestProgressFollowsMovesAndEdits(t *testing.T) {
	p := progressTowards(t, "grid")
	for _, step := range []struct {
		seconds time.Duration
		change  Change
		module  uint32
		toX     int32
		// want holds the cells filled, the time to finish, and the mean number moving.
		want string
	}{
		{seconds: 10, change: Granted, module: 0, toX: 1, want: "1 NaN 0"},
		{seconds: 10, change: Departed, module: 0, toX: 1, want: "0 NaN 0"},
		{seconds: 11, change: Granted, module: 1, toX: 0, want: "0 NaN 1"},
		{seconds: 12, change: Landed, module: 0, toX: 1, want: "1 NaN 1.5"},
		{seconds: 14, change: Landed, module: 1, toX: 0, want: "2 14 1.25"},
		{seconds: 15, change: Added, module: 2, toX: 5, want: "2 14 1.25"},
		{seconds: 16, change: Removed, module: 0, toX: 1, want: "1 NaN 1.25"},
		{seconds: 17, change: Added, module: 3, toX: 1, want: "2 17 1.25"},
	} {
		move := Move{Module: step.module, To: grid.Cell{X: step.toX}, At: step.seconds * time.Second}
		err := p.Observe(nil, step.change, move)
		figures := p.Figures()
		if got := fmt.Sprint(figures[1].Value, figures[2].Value, figures[3].Value); err != nil || got != step.want {
			t.Errorf("after %+v: got %s and %v", step, got, err)
		}
	}
}

func TestARelativeTargetHasNoProgress(t *testing.T) {
	if figures := progressTowards(t, "relativeGrid").Figures(); figures != nil {
		t.Errorf("got %v", figures)
	}
}
