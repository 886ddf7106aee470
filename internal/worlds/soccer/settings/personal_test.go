package settings

import (
	"os"
	"strings"
	"sync"
	"testing"
)

func useEmptyHome(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, home)
	}
}

func loadPersonal(t *testing.T) *Personal {
	p, err := LoadPersonal(nil, func(note error) { t.Error(note) })
	check(t, err)
	return p
}

func TestRunsThatSaveAtOnceAllKeepTheirEdits(t *testing.T) {
	useEmptyHome(t)
	edits := []string{"ball.slide = 3", "ball.roll = 0.3", "blue.robots = 2", "noise.x = 5", "radio.delay = 7"}
	var runs []*Personal
	for range edits {
		runs = append(runs, loadPersonal(t))
	}

	var saving sync.WaitGroup
	for i, edit := range edits {
		saving.Go(func() {
			name, value, _ := strings.Cut(edit, " = ")
			if err := runs[i].SaveEdit(name, value); err != nil {
				t.Error(err)
			}
		})
	}
	saving.Wait()
	if got, want := changes(loadPersonal(t).Settings), strings.Join(edits, "; "); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAFieldEditIsSavedForTheDivisionThatWasShown(t *testing.T) {
	useEmptyHome(t)
	first := loadPersonal(t)
	second := loadPersonal(t)
	check(t, first.SaveEdit("game.division", "B"))
	check(t, second.SaveEdit("field.length", "11"))
	s := loadPersonal(t).Settings
	if s.Division != DivisionB || s.Fields[DivisionA].Length != 11 || s.Fields[DivisionB].Length != 9 {
		t.Errorf("got %s", changes(s))
	}
}

func TestSavingNeverReplacesAFileThatCannotBeRead(t *testing.T) {
	useEmptyHome(t)
	p := loadPersonal(t)
	check(t, p.SaveEdit("ball.roll", "0.3"))
	const halfEdited = "ball.roll = 0.3\nball.slide"
	check(t, os.WriteFile(p.editsPath, []byte(halfEdited), 0o600))
	err := p.SaveEdit("ball.mass", "0.05")
	if text, _ := os.ReadFile(p.editsPath); err == nil || string(text) != halfEdited {
		t.Errorf("got %v, and the file holds %q", err, text)
	}
}
