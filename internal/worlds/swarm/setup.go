package swarm

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/scenario"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// Setup decides a swarm's run. It implements world.Setup.
type Setup struct {
	// Environment is the path of the file of areas, or empty.
	Environment string `json:"environment"`
	// Programs holds each group's program.
	Programs []GroupFile `json:"programs"`
	// Tables holds the CSV files of robots. Their robots are added before the random ones.
	Tables []GroupFile `json:"tables"`
	// Random holds the batches of robots that start at random places.
	Random []RandomRobots `json:"random"`
	// StepSeconds is the simulated length of one step.
	StepSeconds float64 `json:"dt_s"`
	// Scenario is the path of a file of timed commands, or empty.
	Scenario string `json:"scenario"`
}

// A GroupFile is a file for one group of robots. The default group has an empty name.
type GroupFile struct {
	Group string `json:"group"`
	Path  string `json:"path"`
}

// RandomRobots is a batch of robots that start at random places.
type RandomRobots struct {
	Group string `json:"group"`
	Count int    `json:"count"`
	// Area bounds their places: x1, x2, y1 and y2.
	Area [4]float64 `json:"area"`
	// Direction is their heading as dx and dy. Nil gives each robot a random one.
	Direction *[2]float64 `json:"direction"`
	Speed     float64     `json:"speed"`
}

// Load implements world.Setup.
func (s *Setup) Load(env world.Env) (*world.Blueprint, error) {
	config, err := s.LoadConfig(env)
	if err != nil {
		return nil, err
	}
	return &world.Blueprint{
		Title: s.title(),
		Build: func(context.Context, world.Role) (world.World, error) { return New(*config) },
	}, nil
}

// LoadConfig reads and parses the set-up's files.
func (s *Setup) LoadConfig(env world.Env) (*Config, error) {
	config := &Config{Pace: s.StepSeconds, Seed: env.Seed, Threads: env.Threads, IsModel1: env.Model == 1}
	if err := s.loadTexts(config, env); err != nil {
		return nil, err
	}
	if s.Scenario != "" {
		var err error
		config.Scenario, err = scenario.Load(s.Scenario, env.Files.Open)
		if err != nil {
			return nil, err
		}
	}
	for _, file := range s.Tables {
		table, err := LoadTable(file.Path, env.Files.Open, env.Warn)
		if err != nil {
			return nil, err
		}
		config.Batches = append(config.Batches, Batch{Group: file.Group, Table: table})
	}
	for _, robots := range s.Random {
		if robots.Count < 0 {
			return nil, source.Errorf("got %d robots, want 0 or more", robots.Count)
		}
		config.Batches = append(config.Batches, robots.batch())
	}
	return config, nil
}

// loadTexts parses the environment and the programs, and reports all their faults at once.
func (s *Setup) loadTexts(config *Config, env world.Env) error {
	var faults source.Faults
	var readErr error
	read := func(path string) string {
		if path == "" {
			return ""
		}
		text, err := source.Opener(env.Files.Open).ReadAll(path, lang.MaxSize)
		readErr = errors.Join(readErr, err)
		return string(text)
	}

	language := languageVersion(config.IsModel1)
	config.Environment = language.ParseEnvironment(read(s.Environment), s.Environment, &faults)
	// Checking programs against a faulty environment would only add misleading faults.
	isEnvironmentSound := readErr == nil && faults.Report(nil) == nil

	config.Programs = map[string]*lang.Program{}
	for _, file := range s.Programs {
		if config.Programs[file.Group] != nil {
			return source.Errorf("-p: %s is a second program for the same robots; "+
				"write GROUP=FILE, and --random GROUP=N or a group column", file.Path)
		}
		program := language.ParseProgram(read(file.Path), file.Path, &faults)
		if isEnvironmentSound {
			program.CheckAgainst(config.Environment, &faults)
		}
		config.Programs[file.Group] = program
	}
	return errors.Join(readErr, faults.Report(env.Warn))
}

func (s *Setup) title() string {
	names := []string{Name}
	for _, file := range s.Programs {
		names = append(names, filepath.Base(file.Path))
	}
	return strings.Join(names, ", ")
}

func (r *RandomRobots) batch() Batch {
	motion := Motion{Speed: r.Speed, IsRandom: r.Direction == nil}
	if r.Direction != nil {
		motion.DX = r.Direction[0]
		motion.DY = r.Direction[1]
	}
	return Batch{Group: r.Group, Count: r.Count, Area: r.Area, Motion: motion}
}
