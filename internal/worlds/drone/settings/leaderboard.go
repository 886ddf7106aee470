package settings

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"github.com/myriad/myriad/internal/input/source"
)

// LeaderboardSize is the number of places on the leaderboard.
const LeaderboardSize = 10

// Unranked is the rank of a score that is not on the leaderboard. Other ranks count from 0.
const Unranked = -1

// Player is one line of the leaderboard.
type Player struct {
	Name  string `json:"name"`
	Score int    `json:"score"`
	Level int    `json:"level"`

	// text is the entry as the file has it, with any further keys of the user's.
	text json.RawMessage
}

// parsePlayers reads the leaderboard, and sorts it with the best score first.
func parsePlayers(value json.RawMessage) ([]Player, error) {
	var entries []json.RawMessage
	if json.Unmarshal(value, &entries) != nil {
		return nil, errors.New("want a list")
	}
	players := make([]Player, len(entries))
	for i, entry := range entries {
		// A json.Number accepts 15.0 and "15" too.
		var fields struct {
			Name         string
			Score, Level json.Number
		}
		entryErr := json.Unmarshal(entry, &fields)
		score, scoreErr := parseWhole(fields.Score)
		level, levelErr := parseWhole(fields.Level)
		if cmp.Or(entryErr, scoreErr, levelErr) != nil {
			return nil, fmt.Errorf(`entry %d: want such as {"name": "Ada", "score": 15, "level": 2}`, i+1)
		}
		players[i] = Player{Name: CleanName(fields.Name), Score: score, Level: level, text: entry}
	}
	slices.SortStableFunc(players, func(a, b Player) int { return cmp.Compare(b.Score, a.Score) })
	return players, nil
}

// parseWhole reads a whole number. A missing one is 0.
func parseWhole(number json.Number) (int, error) {
	n, err := source.ParseWhole(cmp.Or(number.String(), "0"), math.MinInt32, math.MaxInt32)
	return int(n), err
}

// SaveScore puts a score on the leaderboard, and returns the new leaderboard and the score's rank.
// It reads the file again under a lock, so that games which end together all keep their scores.
func SaveScore(path string, player Player) (players []Player, rank int, err error) {
	// Games that reach the file through different links must take the same lock.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	lock, err := lockBeside(path)
	if err != nil {
		return nil, Unranked, fmt.Errorf("cannot write %s: %w", path, err)
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()

	file, err := readDocument(path)
	if err != nil {
		return nil, Unranked, err
	}
	list := file.findOrAddList(playersKey)
	players, err = parsePlayers(list.value)
	if err != nil {
		return nil, Unranked, file.positionOf(list).Pos.Errorf("%s: %v", playersKey, err)
	}

	players, rank = insertPlayer(players, player)
	if rank == Unranked {
		return players, Unranked, nil
	}
	return players, rank, file.saveWith(list, formatPlayers(players))
}

// lockBeside locks a hidden file next to a path. The file itself cannot hold the lock, as it gets replaced.
func lockBeside(path string) (*flock.Flock, error) {
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(folder, "."+filepath.Base(path)+".lock"))
	return lock, lock.Lock()
}

// insertPlayer puts a player before the first lower score. A list that is already too long keeps its length.
func insertPlayer(players []Player, player Player) ([]Player, int) {
	// An empty place counts as a score of 0.
	rank := slices.IndexFunc(append(players, Player{}), func(other Player) bool { return player.Score > other.Score })
	if rank < 0 || rank >= LeaderboardSize {
		return players, Unranked
	}
	// A struct of a string and two integers always has a JSON form.
	player.text, _ = json.Marshal(player)
	length := max(len(players), min(len(players)+1, LeaderboardSize))
	return slices.Insert(players, rank, player)[:length], rank
}

func formatPlayers(players []Player) string {
	var entries []string
	for _, player := range players {
		entries = append(entries, string(player.text))
	}
	return "[\n\t\t" + strings.Join(entries, ",\n\t\t") + "\n\t]"
}
