// Package calibrate holds the simulated ball and robots against measured ones, and fits their numbers.
package calibrate

import (
	"bytes"
	"cmp"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/soccer"
)

// Limits on the files.
const (
	MaxRows           = 4_000_000
	MaxTrajectorySize = 256 << 20
)

// TrajectoryVersion is that of the trajectories that are written. The fork's have none.
const TrajectoryVersion = 1

// Columns are those of a trajectory, as the fork names them. The height is that of the ball's centre.
var Columns = []string{"t_s", "ball_x_m", "ball_y_m", "ball_z_m", "ball_vx_m_s", "ball_vy_m_s", "ball_wx_rad_s", "ball_wy_rad_s"}

// A Moment is a row of a trajectory.
type Moment [8]float64

func (m *Moment) time() float64        { return m[0] }
func (m *Moment) position() soccer.Vec { return soccer.Vec{X: m[1], Y: m[2]} }
func (m *Moment) height() float64      { return m[3] }
func (m *Moment) velocity() soccer.Vec { return soccer.Vec{X: m[4], Y: m[5]} }

// slip returns how fast the underside moves over the ground.
func (m *Moment) slip(radius float64) float64 {
	return m.velocity().Sub(soccer.Vec{X: m[7], Y: -m[6]}.Scale(radius)).Len()
}

// Trajectory is a simulated ball's path.
type Trajectory struct {
	Radius  float64
	Moments []Moment
}

// MaxShot is the fastest that a shot may be.
const MaxShot = 20

// Shot is a kick on open ground. Angles are in degrees.
type Shot struct {
	From                      soccer.Vec
	Speed, Heading, Elevation float64
	Rolls                     bool
	// Every is the time between rows. Duration is 0 for as long as the ball moves. AtLeast lengthens that.
	Every, Duration, AtLeast float64
}

// Run returns a shot's path.
func (s *Shot) Run(c soccer.Config) (*Trajectory, error) {
	const open, degree = 100, math.Pi / 180
	if s.Every < 1e-4 || s.Every > 0.1 {
		return nil, source.Errorf("--every: got %g s, want a time from 100us to 100ms", s.Every)
	}
	c.Teams[0].Robots, c.Teams[1].Robots, c.Field.Length, c.Field.Width, c.Tick = 0, 0, open, open, s.Every
	p, err := soccer.New(c)
	if err != nil {
		return nil, source.Errorf("%v", err)
	}
	launch, start := soccer.Vec{X: s.Speed}.Rotate(s.Elevation*degree), soccer.Vec{X: 1 - open/2}
	b := soccer.Ball{Position: start, Velocity: soccer.Vec{X: launch.X}, Climb: launch.Y}
	if s.Rolls {
		b.Spin = b.Velocity
	}
	t, before := &Trajectory{Radius: c.Ball.Radius}, 0.0
	for err = p.SetBall(b); err == nil; p.Step() {
		b, now := p.Ball(), float64(p.Ticks())/(1/s.Every)
		along := func(length float64) soccer.Vec { return soccer.Vec{X: length}.Rotate(s.Heading * degree) }
		at, v, spin := s.From.Add(along(before+b.Position.X-start.X)), along(b.Velocity.X), along(b.Spin.X/t.Radius)
		t.Moments = append(t.Moments, Moment{now, at.X, at.Y, b.Height + t.Radius, v.X, v.Y, 0 - spin.Y, spin.X})
		isGrounded := b.Height == 0 && b.Climb == 0
		switch isStill := isGrounded && b.Velocity == (soccer.Vec{}); {
		case (isStill || s.Duration > 0) && now >= cmp.Or(s.Duration, s.AtLeast):
			return t, nil
		case len(t.Moments) == MaxRows/2:
			return nil, source.Errorf("the shot has more rows than the limit of %d", MaxRows/2)
		case isGrounded && b.Position.X > 0: // taken back, so that it never comes to a wall
			before, b.Position = before+b.Position.X-start.X, start
			err = p.SetBall(b)
		case b.Position.X > open/2-1:
			return nil, source.Errorf("the ball still hops after %d m", open-2)
		}
	}
	return nil, source.Errorf("%v", err)
}

// Duration returns the time of the last row.
func (t *Trajectory) Duration() float64 { return t.Moments[len(t.Moments)-1].time() }

// WriteCSV writes the rows under their header.
func (t *Trajectory) WriteCSV(out io.Writer) error {
	text := []byte(strings.Join(Columns, ","))
	for _, m := range t.Moments {
		for i, x := range m {
			text = strconv.AppendFloat(append(text, "\n,"[min(i, 1)]), x, 'g', 10, 64)
		}
	}
	_, err := out.Write(append(text, '\n'))
	return err
}

// ReadTrajectory reads ours or the fork's. A CSV file has no radius but the ball's least height, or failing that the one given.
func ReadTrajectory(path string, radius float64) (*Trajectory, error) {
	data, err := source.Opener(nil).ReadAll(path, MaxTrajectorySize)
	if err != nil {
		return nil, err
	}
	t := &Trajectory{}
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		err = t.readJSON(data, path)
	} else if err = t.readCSV(data, path); err == nil && len(t.Moments) > 0 {
		lowest := slices.MinFunc(t.Moments, func(a, b Moment) int { return cmp.Compare(a.height(), b.height()) })
		if t.Radius = radius; math.Abs(lowest.height()-radius) < radius/2 {
			t.Radius = lowest.height()
		}
	}
	if err != nil {
		return nil, err
	} else if len(t.Moments) < 2 {
		return nil, source.Pos{File: path}.Errorf("got %d rows, want at least 2", len(t.Moments))
	}
	for i := range t.Moments[1:] {
		if t.Moments[i+1].time() <= t.Moments[i].time() {
			return nil, source.Pos{File: path}.Errorf("the time does not rise from row %d to the next", i+1)
		}
	}
	return t, nil
}

func (t *Trajectory) readCSV(data []byte, path string) error {
	table, err := source.OpenTable(bytes.NewReader(data), path, Columns)
	if err != nil {
		return err
	}
	return eachRow(table, Columns, func(_ source.Row, numbers []float64) error {
		t.Moments = append(t.Moments, Moment(numbers))
		return nil
	})
}

func (t *Trajectory) readJSON(data []byte, path string) error {
	var file struct {
		Version    int `json:"format_version"`
		Success    *bool
		Parameters struct {
			Radius float64 `json:"ball_radius_m"`
		}
		Columns    []string `json:"trajectory_columns"`
		Trajectory [][]float64
	}
	at, err := source.Pos{File: path}, source.ParseJSON(data, path, &file)
	switch t.Radius = file.Parameters.Radius; {
	case file.Version > TrajectoryVersion:
		return at.Errorf("the file has format version %d, and this Myriad reads up to %d", file.Version, TrajectoryVersion)
	case err != nil:
		return err
	case file.Success != nil && !*file.Success:
		return at.Errorf("it is of a run that failed")
	case t.Radius <= 0:
		return at.Errorf("want parameters.ball_radius_m, above 0")
	}
	t.Moments = make([]Moment, len(file.Trajectory))
	for i, name := range Columns {
		column := slices.Index(file.Columns, name)
		if column < 0 {
			return at.Errorf("trajectory_columns lacks %s", name)
		}
		for r, row := range file.Trajectory {
			if len(row) != len(file.Columns) {
				return at.Errorf("trajectory[%d]: got %d numbers, want %d", r, len(row), len(file.Columns))
			}
			t.Moments[r][i] = row[column]
		}
	}
	return nil
}

// eachRow reads the numbers in some columns, the first of which is the time. A row with no other is a dropped frame.
func eachRow(table *source.Table, names []string, take func(source.Row, []float64) error) error {
	columns, numbers, count := make([]int, len(names)), make([]float64, len(names)), 0
	for i, name := range names {
		columns[i] = table.Column(name)
	}
	for row, err := range table.Rows() {
		if err != nil {
			return err
		} else if row.IsBlank(columns[len(columns)-1]) && row.IsBlank(columns[len(columns)-2]) {
			continue
		} else if count++; count > MaxRows {
			return row.Pos(0).Errorf("more rows than the limit of %d", MaxRows)
		}
		for i, column := range columns {
			if numbers[i], err = row.Number(column); err != nil {
				return err
			} else if math.Abs(numbers[i]) > 1e12 {
				return row.Errorf(column, "got %s, which is too large; want seconds, metres or radians", source.Quote(row.Text(column)))
			}
		}
		if err := take(row, numbers); err != nil {
			return err
		}
	}
	return nil
}
