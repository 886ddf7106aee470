package parallel

import (
	"slices"
	"testing"
)

func TestAPipelineUsesEveryBlockInOrder(t *testing.T) {
	for _, hasThread := range []bool{false, true} {
		var got, want []int
		pipeline := StartPipeline(new(Blocks[int]), hasThread, func(block *int) { got = append(got, *block) })
		for i := range 100 {
			block := pipeline.Take()
			*block = i
			pipeline.Pass(block)
			want = append(want, i)
		}
		pipeline.Finish()
		if !slices.Equal(got, want) {
			t.Errorf("with a thread: %v; got %v", hasThread, got)
		}
	}
}
