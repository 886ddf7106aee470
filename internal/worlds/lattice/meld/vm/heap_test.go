package vm

import (
	"fmt"
	"strings"
	"testing"
)

func TestStringsAreLimitedInBytes(t *testing.T) {
	// The heap starts nearly full, so that the test needs little memory.
	heap := Heap{stringBytes: maxTotalStringBytes - 10}
	first := heap.OfString("123456")
	if heap.OfString("123456") != first || heap.StringOf(heap.OfString("7890")) != "7890" {
		t.Fatal("a string that fits, or is stored already, is not kept")
	}
	defer func() {
		if cause := recover(); !strings.Contains(fmt.Sprint(cause), "limit of 256 MiB") {
			t.Errorf("got %v", cause)
		}
	}()
	heap.OfString("x")
}
