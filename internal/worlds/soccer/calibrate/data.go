package calibrate

import (
	"bufio"
	"compress/gzip"
	"context"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/soccer/ssllog"
	"github.com/myriad/myriad/soccer"
)

// Data is all that has been measured.
type Data struct {
	ballTracks  []ballTrack
	robotTracks []robotTrack
}

// A Track names some measurements in a report.
type Track struct {
	// Name tells a file's tracks apart. It is empty if the file has only one.
	File, Name string
}

// String returns the track's own name, or else its file's.
func (t Track) String() string {
	if t.Name == "" {
		return t.File
	}
	return t.Name
}

// A ballTrack is one track of a table, or all that one camera saw in a game log.
type ballTrack struct {
	name    Track
	samples []sample
	// camera is nil unless the camera's position is known.
	camera    *camera
	isFromLog bool
}

// A sample says where the ball was seen.
type sample struct {
	time     float64
	position soccer.Vec
	// height is that of the ball's centre, or NaN.
	height float64
	// isNearRobot says that a robot may be touching the ball.
	isNearRobot bool
}

func (s *sample) hasHeight() bool { return !math.IsNaN(s.height) }

// A camera reports a ball in the air at the point where its line of sight meets the ground.
type camera struct {
	position soccer.Vec
	height   float64
}

// A robotTrack is what one robot was told, and what it did.
type robotTrack struct {
	name Track
	// appliesTo is indexed by team.
	appliesTo [2]bool
	readings  []reading
}

// A twist is a robot's velocity in its own frame. Its indices are the axes below.
type twist [3]float64

const (
	forwardAxis = iota
	leftAxis
	turnAxis
)

type reading struct {
	time              float64
	command, velocity twist
}

var (
	ballColumns  = []string{"t_s", "x_m", "y_m"}
	robotColumns = []string{
		"t_s", "cmd_forward_m_s", "cmd_left_m_s", "cmd_turn_rad_s", "forward_m_s", "left_m_s", "turn_rad_s",
	}
)

// ReadData reads game logs, and tables of the ball or of robots. Any of them may be gzipped.
func ReadData(ctx context.Context, open source.Opener, paths []string, warn func(error)) (*Data, error) {
	warnUnlessInterrupted := func(warning error) {
		if ctx.Err() == nil {
			warn(warning)
		}
	}
	data := &Data{}
	for _, path := range paths {
		err := data.readFile(closingWith(ctx, open), path, warnUnlessInterrupted)
		if err := interruptedOr(ctx, err); err != nil {
			return nil, err
		}
	}
	return data, nil
}

func (d *Data) readFile(open source.Opener, path string, warn func(error)) error {
	file, err := open.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return d.read(file, path, warn)
}

// read adds one file's tracks. It tells the formats apart by their contents.
func (d *Data) read(file io.Reader, path string, warn func(error)) error {
	const gzipMagic, bufferSize = "\x1f\x8b", 1 << 16
	in := bufio.NewReaderSize(file, bufferSize)
	if startsWith(in, gzipMagic) {
		unzipped, err := gzip.NewReader(in)
		if err != nil {
			return source.Unreadable(path, err)
		}
		in = bufio.NewReaderSize(unzipped, bufferSize)
	}
	if startsWith(in, ssllog.Magic) {
		return d.readLog(in, path, warn)
	}

	table, err := source.OpenTable(in, path, robotColumns, ballColumns)
	if err != nil {
		return err
	}
	table.Warn = warn
	if table.Column("cmd_forward_m_s") >= 0 {
		return d.readRobotTable(table)
	}
	return d.readBallTable(table)
}

func startsWith(in *bufio.Reader, magic string) bool {
	head, _ := in.Peek(len(magic)) // A failure comes up again at the next read.
	return string(head) == magic
}

// A trackIndex numbers a table's tracks in the order of their first rows, and checks that time rises in each.
type trackIndex struct {
	timeColumn, trackColumn, teamColumn, robotColumn int

	numbers   map[[3]string]int
	names     []Track
	lastTimes []float64
}

func newTrackIndex(table *source.Table) *trackIndex {
	return &trackIndex{
		timeColumn:  table.Column("t_s"),
		trackColumn: table.Column("track"),
		teamColumn:  table.Column("team"),
		robotColumn: table.Column("robot", "id"),
		numbers:     map[[3]string]int{},
	}
}

// add returns the number of the track that a row belongs to.
func (t *trackIndex) add(row source.Row, time float64) (int, error) {
	key := [3]string{row.Text(t.trackColumn), strings.ToLower(row.Text(t.teamColumn)), row.Text(t.robotColumn)}
	number, isKnown := t.numbers[key]
	if !isKnown {
		number = len(t.names)
		if err := t.beginTrack(key, row.Pos(0)); err != nil {
			return 0, err
		}
	}

	if time <= t.lastTimes[number] {
		return 0, row.Errorf(t.timeColumn, "got %g after %g, want it to rise; a column named track tells tracks apart",
			time, t.lastTimes[number])
	}
	t.lastTimes[number] = time
	return number, nil
}

// beginTrack gives the next number to the track whose first row is at a position.
func (t *trackIndex) beginTrack(key [3]string, pos source.Pos) error {
	for i := range key {
		key[i] = strings.Clone(key[i]) // A cell would keep its whole row in memory.
	}
	words := slices.DeleteFunc(slices.Clone(key[:]), func(word string) bool { return word == "" })
	name := strings.Join(words, " ")
	if len(name) > maxTrackNameSize {
		return pos.Errorf("the track's name is longer than the limit of %d bytes", maxTrackNameSize)
	}
	if len(t.names) == maxTracks {
		return pos.Errorf("more tracks than the limit of %d; the columns track, robot and id tell tracks apart", maxTracks)
	}
	t.numbers[key] = len(t.names)
	t.names = append(t.names, Track{File: pos.File, Name: name})
	t.lastTimes = append(t.lastTimes, math.Inf(-1))
	return nil
}

// readBallTable adds the tracks of a table that has ballColumns, and perhaps heights.
func (d *Data) readBallTable(table *source.Table) error {
	index := newTrackIndex(table)
	heightColumn := table.Column("z_m")
	var tracks []ballTrack
	err := forEachRow(table, ballColumns, func(row source.Row, numbers []float64) error {
		s := sample{time: numbers[0], position: soccer.Vec{X: numbers[1], Y: numbers[2]}, height: math.NaN()}
		number, err := index.add(row, s.time)
		if err != nil {
			return err
		}
		if !row.IsBlank(heightColumn) {
			s.height, err = boundedNumber(row, heightColumn)
		}
		if number == len(tracks) {
			tracks = append(tracks, ballTrack{name: index.names[number]})
		}
		tracks[number].samples = append(tracks[number].samples, s)
		return err
	})
	d.ballTracks = append(d.ballTracks, tracks...)
	return err
}

// readRobotTable adds the tracks of a table that has robotColumns. A track with no team applies to both.
func (d *Data) readRobotTable(table *source.Table) error {
	index := newTrackIndex(table)
	var tracks []robotTrack
	err := forEachRow(table, robotColumns, func(row source.Row, numbers []float64) error {
		r := reading{time: numbers[0], command: twist(numbers[1:4]), velocity: twist(numbers[4:7])}
		number, err := index.add(row, r.time)
		if err != nil {
			return err
		}
		if number == len(tracks) {
			team := strings.ToLower(row.Text(index.teamColumn))
			if !slices.Contains([]string{"", "blue", "yellow"}, team) {
				return row.Errorf(index.teamColumn, "got %s, want blue or yellow", source.Quote(team))
			}
			appliesTo := [2]bool{soccer.Blue: team != "yellow", soccer.Yellow: team != "blue"}
			tracks = append(tracks, robotTrack{name: index.names[number], appliesTo: appliesTo})
		}
		tracks[number].readings = append(tracks[number].readings, r)
		return checkSpeeds(table, row, numbers[1:])
	})
	d.robotTracks = append(d.robotTracks, tracks...)
	return err
}

// checkSpeeds refuses a command or a velocity that can only be in mm/s or in degrees a second.
func checkSpeeds(table *source.Table, row source.Row, speeds []float64) error {
	limits := twist{forwardAxis: 50, leftAxis: 50, turnAxis: 500}
	for i, speed := range speeds {
		limit := limits[i%len(limits)]
		if math.Abs(speed) > limit {
			column := table.Column(robotColumns[1+i])
			return row.Errorf(column, "got %g, want at most %g; the units are m/s and rad/s", speed, limit)
		}
	}
	return nil
}
