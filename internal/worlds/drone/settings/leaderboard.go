package settings

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
)

// Places is the length of the leaderboard.
const Places = 10

// maxSize limits the file.
const maxSize = 64 << 20

// Player is a line of the leaderboard.
type Player struct {
	Name  string `json:"name"`
	Score int    `json:"score"`
	Level int    `json:"level"`

	text json.RawMessage // as the file has it, with any keys of the user's
}

func playersOf(value json.RawMessage) ([]Player, error) {
	var texts []json.RawMessage
	if json.Unmarshal(value, &texts) != nil {
		return nil, errors.New("want a list")
	}
	players := make([]Player, len(texts))
	for i, text := range texts {
		var loose struct { // which takes 15.0 and "15" too
			Name         string
			Score, Level json.Number
		}
		notEntry := json.Unmarshal(text, &loose)
		score, notScore := source.ParseWhole(cmp.Or(loose.Score.String(), "0"), math.MinInt32, math.MaxInt32)
		level, notLevel := source.ParseWhole(cmp.Or(loose.Level.String(), "0"), math.MinInt32, math.MaxInt32)
		if cmp.Or(notEntry, notScore, notLevel) != nil {
			return nil, fmt.Errorf(`entry %d: want such as {"name": "Ada", "score": 15, "level": 2}`, i+1)
		}
		players[i] = Player{CleanName(loose.Name), int(score), int(level), text}
	}
	slices.SortStableFunc(players, func(a, b Player) int { return b.Score - a.Score })
	return players, nil
}

// A document is a file's text, and where each value lies in it, so that one can be replaced and the rest left as it is.
type document struct {
	path    string
	text    []byte
	members []member
}

type member struct {
	key   string
	value json.RawMessage
	start int
}

func read(path string) (*document, error) {
	text, err := source.Opener(nil).ReadAll(path, maxSize)
	if err == nil {
		err = source.ParseJSON(text, path, &map[string]json.RawMessage{})
	}
	if err != nil {
		return nil, err
	}
	d, in := &document{path: path, text: text}, json.NewDecoder(bytes.NewReader(source.PlainJSON(text)))
	if first, _ := in.Token(); first == nil { // it is sound JSON
		return nil, source.Pos{File: path}.Errorf("got null, want an object")
	}
	for in.More() {
		key, _ := in.Token()
		m := member{key: fmt.Sprint(key)}
		_ = in.Decode(&m.value)
		m.start = int(in.InputOffset()) - len(m.value)
		d.members = append(d.members, m)
	}
	return d, nil
}

func (d *document) place(m member) source.Field {
	return source.Field{Pos: source.Pos{File: d.path, Line: 1, Col: 1}.After(string(d.text[:m.start]))}
}

// players returns that member, which it adds if there is none.
func (d *document) players() member {
	for _, m := range d.members {
		if strings.EqualFold(strings.TrimSpace(m.key), "Players") {
			return m
		}
	}
	end := len(bytes.TrimRight(bytes.TrimSuffix(bytes.TrimRight(source.PlainJSON(d.text), " \t\n"), []byte("}")), " \t\n")) // of the last value
	head := string(d.text[:end]) + strings.Repeat(",", min(len(d.members), 1)) + "\n\t\"Players\": "
	d.text = slices.Concat([]byte(head+"[]"), d.text[end:])
	return member{value: []byte("[]"), start: len(head)}
}

// Enter puts a score on the leaderboard as the file has it now. It returns that, and the place from 0, or -1 for none.
func Enter(path string, p Player) (players []Player, place int, err error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	lock := flock.New(filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock")) // the file itself gets replaced
	if err = os.MkdirAll(filepath.Dir(path), 0o777); err == nil {
		err = lock.Lock()
	}
	if err != nil {
		return nil, -1, fmt.Errorf("cannot write %s: %w", path, err)
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	d := &document{text: []byte("{\n}\n")}
	if _, absent := os.Stat(path); !errors.Is(absent, fs.ErrNotExist) {
		if d, err = read(path); err != nil {
			return nil, -1, err
		}
	}
	m := d.players()
	if players, err = playersOf(m.value); err != nil {
		return nil, -1, d.place(m).Pos.Errorf("Players: %v", err)
	}
	place = slices.IndexFunc(append(players, Player{}), func(other Player) bool { return p.Score > other.Score })
	if place < 0 || place >= Places {
		return players, -1, nil
	}
	p.text, _ = json.Marshal(p) // it cannot fail
	players = slices.Insert(players, place, p)[:max(min(len(players)+1, Places), len(players))]
	var lines []string
	for _, p := range players {
		lines = append(lines, string(p.text))
	}
	return players, place, atomicfile.Write(path, func(out io.Writer) error {
		_, err := fmt.Fprintf(out, "%s[\n\t\t%s\n\t]%s", d.text[:m.start], strings.Join(lines, ",\n\t\t"), d.text[m.start+len(m.value):])
		return err
	})
}
