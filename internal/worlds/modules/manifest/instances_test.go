package manifest

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/myriad/myriad/internal/input/scenario"
	"github.com/myriad/myriad/internal/input/source"
)

// loadFiles writes files, given as pairs of a path and a text, and loads their folder.
func loadFiles(t testing.TB, pathsAndTexts ...string) (*Project, error) {
	files := fstest.MapFS{}
	for i := 0; i < len(pathsAndTexts); i += 2 {
		files[pathsAndTexts[i]] = &fstest.MapFile{Data: []byte(pathsAndTexts[i+1])}
	}
	folder := t.TempDir()
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	return Load(folder, Options{Worlds: worlds, Warn: func(error) {}})
}

const (
	inC    = "Refresh: 1\nLanguage: C\n"
	plant  = inC + "Name: plant\nParameters: {mass: 1}\nSubscribers: wind\nPublishers: {Name: state, Var: [x, float]}"
	driver = inC + "Name: driver\nAfter: plant\nSubscribers: [state, ahead]"
)

// describe lists each module with its parameters, the modules that it runs after, and its topics.
func describe(p *Project) string {
	var text strings.Builder
	for _, m := range p.Modules {
		text.WriteString(m.Name)
		values, _ := m.Parameters.Split(m.Parameters.Data, nil)
		for _, value := range values {
			fmt.Fprintf(&text, " %s=%s", value.Name, value.Brief())
		}
		for _, earlier := range m.After {
			text.WriteString(" after:" + earlier.Name)
		}
		for _, s := range m.Subscriptions {
			text.WriteString(" <" + s.Topic.Name)
		}
		for _, topic := range m.Topics {
			text.WriteString(" >" + topic.Name)
		}
		text.WriteString("\n")
	}
	return text.String()
}

func TestUnitsNestAndNamesAreFoundFromTheInsideOut(t *testing.T) {
	p, err := loadFiles(t,
		"mod_a.yaml", first+wind,
		"mod_teams.yaml", "{Name: team, Unit: team, Instances: [red, blue], Remap: {car2/state: '{instance}_tail'},"+
			"Overrides: {blue: {Parameters: {car1/plant.mass: 9}}}}",
		"team/mod_cars.yaml", "{Name: car, Unit: ../car, Instances: 2, Parameters: {mass: '{index+1}'},"+
			"Remap: {ahead: 'car{index-1}/state'}, Overrides: {car1: {Remap: {ahead: wind}}}}",
		"car/mod_plant.yaml", plant,
		"car/mod_driver.yaml", driver,
	)
	if err != nil {
		t.Fatal(err)
	}
	if err := p.Set("team/car2.mass=4"); err != nil {
		t.Fatal(err)
	}
	const want = `a >wind
red/car1/driver after:red/car1/plant <red/car1/state <wind
red/car1/plant mass=2 <wind >red/car1/state
red/car2/driver after:red/car2/plant <red_tail <red/car1/state
red/car2/plant mass=4 <wind >red_tail
blue/car1/driver after:blue/car1/plant <blue/car1/state <wind
blue/car1/plant mass=9 <wind >blue/car1/state
blue/car2/driver after:blue/car2/plant <blue_tail <blue/car1/state
blue/car2/plant mass=4 <wind >blue_tail
`
	if got := describe(p); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestAPatternNumbersItsInstancesInOrderAndLeavesOutTheSubscriber(t *testing.T) {
	p, err := load(t, first+wind+"Instances: 11\nSubscribers: a*/wind")
	if err != nil {
		t.Fatal(err)
	}
	var got []byte
	for _, s := range p.Modules[1].Subscriptions {
		got = append(got, s.Prefix[0])
		if want := fmt.Sprintf("a%d/wind", s.Prefix[0]); s.Topic.Name != want {
			t.Errorf("got %s, want %s", s.Topic.Name, want)
		}
	}
	const signature = "in all_wind instance:uint32 x:float64\nout wind x:float64\nparameters\n"
	if !bytes.Equal(got, []byte{1, 3, 4, 5, 6, 7, 8, 9, 10, 11}) || p.Modules[1].Signature() != signature {
		t.Errorf("got %v and %q", got, p.Modules[1].Signature())
	}
}

func TestFaultsOfInstancesAndLinksAreReportedOnce(t *testing.T) {
	const fleet = first + wind + "Instances: 3\n"
	for texts, want := range map[string]string{
		first + "Instances: 0":                                `4:12: got "0"`,
		first + "Instances: [x, x]":                           `"x" is listed twice`,
		first + "Instances: {x: 1}":                           `want a count or a list of names`,
		first + "Overrides: {a: {}}":                          `Overrides is for a manifest with Instances`,
		first + "Instances: 600" + second + "Instances: 600":  `more modules than the limit of 1000`,
		fleet + "Overrides: {a4: {}}":                         `no instance is called "a4"`,
		fleet + "Overrides: {a1: {}, A1: {}}":                 `"A1" is listed twice`,
		fleet + "Overrides: {a1: {Parameters: {k: 1}}}":       `no module has the parameter "k"`,
		fleet + "Remap: {wnid: gust}":                         `subscribes to "wnid"; did you mean "wind"`,
		fleet + "Subscribers: 'a{index-1}/wind'":              `no module publishes "a0/wind"`,
		fleet + "Phase: -1ms":                                 `6:8: `,
		fleet + "Env: [A]":                                    `want names and values`,
		fleet + second + "Subscribers: b*/wind":               `no module publishes "b*/wind"`,
		fleet + second + "Subscribers: [a*/wind, '*/wind']":   `two topics that are called all_wind`,
		fleet + second + "Subscribers: {a1/wind: {Loss: 5}}":  `want a probability from 0 to 1`,
		fleet + second + "Subscribers: {a1/wind: {Depth: 0}}": `got "0"`,
		"{Name: u, Unit: .}":                                  `want a folder that does not hold this manifest`,
		"{Name: u, Unit: gone}":                               `its Unit: `,
		"{Name: u, Unit: gone, Refresh: 1}":                   `Refresh is for a module`,
		"{Name: l, Type: Logger, Phase: 1ms}":                 `Phase is for a module that runs at each Refresh`,

		first + "Instances: [" + strings.Repeat("x, ", MaxModules) + "y]": `more instances than the limit of 1000`,
		fleet + second + "Instances: 2\nSubscribers: 'a{index}/wind'":     `"b1" and "b2" share their code`,
	} {
		_, err := load(t, texts)
		if !source.IsBadInput(err) || strings.Count(err.Error(), want) != 1 {
			t.Errorf("%q\n got %v\nwant %s", texts, err, want)
		}
	}
}

func TestUnitsThatUseEachOtherAreRefused(t *testing.T) {
	_, err := loadFiles(t,
		"mod_top.yaml", "{Name: top, Unit: a}",
		"a/mod_a.yaml", "{Name: a, Unit: ../b, Instances: 1000}",
		"b/mod_b.yaml", "{Name: b, Unit: ../a, Instances: 1000}")
	if err == nil || !strings.Contains(err.Error(), "does one use itself?") {
		t.Errorf("got %v", err)
	}
}

func TestAnUnknownSettingListsEachParameterOnceForAllInstances(t *testing.T) {
	p, err := loadFiles(t, "mod_a.yaml", first+wind, "mod_u.yaml", "{Name: car, Unit: car, Instances: 9}",
		"car/mod_plant.yaml", plant)
	if err == nil {
		err = p.Set("plant.mass=2")
	}
	if err == nil || !strings.HasSuffix(err.Error(), "want one of car/plant.mass") {
		t.Errorf("got %v", err)
	}
}

func TestAScenarioIsCheckedBeforeTheRun(t *testing.T) {
	p, err := load(t, first+wind+"Parameters: {k: 1}"+nextFile+"{Name: log, Type: Logger, Subscribers: wind}")
	if err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		"1s frezze a":        `s.txt:1:4: unknown command "frezze"; did you mean "freeze"`,
		"1s freeze":          `want freeze MODULE`,
		"1s freeze log":      `only a Mock or a module with code`,
		"1s cut wind a":      `no such subscription`,
		"1s cut wind lgo":    `no module is called "lgo"`,
		"1s set a.k":         `want set MODULE.NAME=VALUE`,
		"1s set a.k=fast":    `a.k: `,
		"1s set a.phase=1ms": `cannot change during a run`,
		"1s set wind.loss=2": `want a probability`,
	} {
		commands, err := scenario.Read(strings.NewReader(line), "s.txt")
		if err == nil {
			_, err = p.Schedule(commands)
		}
		if !source.IsBadInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}

func FuzzSchedule(f *testing.F) {
	p, err := loadFiles(f, "mod_a.yaml", first+wind+"Instances: 2\nParameters: {k: 1, v: [1, 2]}\nSubscribers: a*/wind",
		"mod_s.yaml", "{Name: s, World: swarm}")
	if err != nil {
		f.Fatal(err)
	}
	f.Add("1s cut a*/wind a1\n2s freeze a\n3 s set a2.v = [3, 4]\n4s set a1/wind.loss=5%\n5s set s.phase=1ms")
	f.Fuzz(func(t *testing.T, text string) {
		commands, err := scenario.Read(strings.NewReader(text), "s.txt")
		if err == nil {
			_, err = p.Schedule(commands)
		}
		if err != nil && !source.IsBadInput(err) {
			t.Error(err)
		}
	})
}

func BenchmarkLoad200Instances(b *testing.B) {
	for b.Loop() {
		_, err := loadFiles(b,
			"mod_a.yaml", first+wind+"Subscribers: car*/state",
			"mod_cars.yaml", "{Name: car, Unit: car, Instances: 200, Remap: {ahead: 'car{index-1}/state'},"+
				"Overrides: {car1: {Remap: {ahead: wind}}}}",
			"car/mod_plant.yaml", plant,
			"car/mod_driver.yaml", driver,
		)
		if err != nil {
			b.Fatal(err)
		}
	}
}
