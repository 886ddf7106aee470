package calibrate

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/soccer"
)

// A sample is where the ball was seen. z is the height of its centre, or NaN.
type sample struct {
	t, z float64
	at   soccer.Vec
	// isNearRobot says that one may be touching it.
	isNearRobot bool
}

func (s *sample) hasHeight() bool { return !math.IsNaN(s.z) }

// A series is one camera's, or one track of a table.
type series struct {
	samples   []sample
	camera    *camera
	isFromLog bool
}

// A camera sees a ball in the air where its line of sight meets the ground.
type camera struct {
	at     soccer.Vec
	height float64
}

// A drive is what one robot was told and what it did: forward, left and turn.
type drive struct {
	teams    [2]bool
	readings []reading
}

type reading struct {
	t                 float64
	command, velocity [3]float64
}

// Data is all that has been measured.
type Data struct {
	balls  []series
	drives []drive
}

var (
	ballColumns  = []string{"t_s", "x_m", "y_m"}
	robotColumns = []string{"t_s", "cmd_forward_m_s", "cmd_left_m_s", "cmd_turn_rad_s", "forward_m_s", "left_m_s", "turn_rad_s"}
)

// Read adds a file: a game log, or a table of the ball or of robots. Any may be gzipped.
func (d *Data) Read(path string, warn func(error)) error {
	file, err := source.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return d.read(file, path, warn)
}

func (d *Data) read(file io.Reader, path string, warn func(error)) error {
	in := bufio.NewReaderSize(file, 1<<16)
	startsWith := func(magic string) bool {
		head, _ := in.Peek(len(magic)) // a failed read comes up again
		return string(head) == magic
	}
	if startsWith("\x1f\x8b") {
		unzipped, err := gzip.NewReader(in)
		if err != nil {
			return source.Unreadable(path, err)
		}
		in = bufio.NewReaderSize(unzipped, 1<<16)
	}
	if startsWith(logMagic) {
		return d.readLog(in, path, warn)
	}
	table, err := source.OpenTable(in, path, robotColumns, ballColumns)
	if err != nil {
		return err
	} else if table.Column(robotColumns[1]) >= 0 {
		return d.readRobots(table)
	}
	return d.readBall(table)
}

// tracks sorts rows by their track, and sees that time rises in each.
type tracks struct {
	table   *source.Table
	columns []int
	index   map[string]int
	last    []float64
}

func newTracks(table *source.Table) *tracks {
	return &tracks{table: table, columns: []int{table.Column("track"), table.Column("team"), table.Column("robot", "id")}, index: map[string]int{}}
}

func (t *tracks) of(row source.Row, time float64) (index int, isNew bool, err error) {
	name := row.Text(t.columns[0]) + "," + strings.ToLower(row.Text(t.columns[1])) + "," + row.Text(t.columns[2])
	index, isKnown := t.index[name]
	if !isKnown {
		index, t.index[name], t.last = len(t.last), len(t.last), append(t.last, math.Inf(-1))
	}
	if time <= t.last[index] {
		err = row.Errorf(t.table.Column("t_s"), "got %g after %g, want it to rise; a column named track tells tracks apart", time, t.last[index])
	}
	t.last[index] = time
	return index, !isKnown, err
}

func (d *Data) readBall(table *source.Table) error {
	tracks, first, z := newTracks(table), len(d.balls), table.Column("z_m")
	return eachRow(table, ballColumns, func(row source.Row, n []float64) error {
		s := sample{t: n[0], at: soccer.Vec{X: n[1], Y: n[2]}, z: math.NaN()}
		i, isNew, err := tracks.of(row, s.t)
		if isNew {
			d.balls = append(d.balls, series{})
		}
		if err == nil && !row.IsBlank(z) {
			s.z, err = row.Number(z)
		}
		d.balls[first+i].samples = append(d.balls[first+i].samples, s)
		return err
	})
}

func (d *Data) readRobots(table *source.Table) error {
	tracks, first, column := newTracks(table), len(d.drives), table.Column("team")
	return eachRow(table, robotColumns, func(row source.Row, n []float64) error {
		i, isNew, err := tracks.of(row, n[0])
		if isNew {
			team := strings.ToLower(row.Text(column))
			d.drives = append(d.drives, drive{teams: [2]bool{soccer.Blue: team != "yellow", soccer.Yellow: team != "blue"}})
			if !slices.Contains([]string{"", "blue", "yellow"}, team) {
				err = cmp.Or(err, row.Errorf(column, "got %s, want blue or yellow", source.Quote(team)))
			}
		}
		for i, name := range robotColumns[1:] {
			if fastest := [...]float64{50, 50, 500}[i%3]; math.Abs(n[1+i]) > fastest {
				err = cmp.Or(err, row.Errorf(table.Column(name), "got %g, want at most %g; the units are m/s and rad/s", n[1+i], fastest))
			}
		}
		d.drives[first+i].readings = append(d.drives[first+i].readings, reading{n[0], [3]float64(n[1:]), [3]float64(n[4:])})
		return err
	})
}
