package hunt

import (
	"os"
	"slices"
	"sync"
	"testing"
	"testing/fstest"
)

func TestHuntsThatEndTogetherGetAFolderEach(t *testing.T) {
	t.Chdir(t.TempDir())
	folders := make([]string, 8)
	var group sync.WaitGroup
	for i := range folders {
		group.Go(func() {
			folder, err := claimFolder("deep/found")
			if err != nil {
				t.Error(err)
			}
			folders[i] = folder
		})
	}
	group.Wait()

	slices.Sort(folders)
	if distinct := slices.Compact(slices.Clone(folders)); len(distinct) != len(folders) {
		t.Errorf("two hunts got one folder: %q", folders)
	}
}

func TestAFindingPassesOverFilesAndFullFolders(t *testing.T) {
	t.Chdir(t.TempDir())
	existing := fstest.MapFS{
		"found":             {Data: []byte("a file")},
		"found-2/world.xml": {Data: []byte("an earlier finding")},
		"found-3":           {Mode: os.ModeDir},
	}
	if err := os.CopyFS(".", existing); err != nil {
		t.Fatal(err)
	}
	if folder, err := claimFolder("found/"); err != nil || folder != "found-3" {
		t.Errorf("got %q and %v, want the empty folder found-3", folder, err)
	}
}
