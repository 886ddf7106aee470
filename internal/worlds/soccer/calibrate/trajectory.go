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
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/soccer"
)

// TrajectoryVersion is the format version of the trajectories that are written. Those of grSim's fork have none.
const TrajectoryVersion = 1

// trajectoryColumns are named as the fork names them. The height is that of the ball's centre.
var trajectoryColumns = []string{
	"t_s", "ball_x_m", "ball_y_m", "ball_z_m", "ball_vx_m_s", "ball_vy_m_s", "ball_wx_rad_s", "ball_wy_rad_s",
}

// A Moment is one row of a trajectory, in the order of trajectoryColumns.
type Moment [8]float64

func (m *Moment) time() float64               { return m[0] }
func (m *Moment) position() soccer.Vec        { return soccer.Vec{X: m[1], Y: m[2]} }
func (m *Moment) height() float64             { return m[3] }
func (m *Moment) velocity() soccer.Vec        { return soccer.Vec{X: m[4], Y: m[5]} }
func (m *Moment) angularVelocity() soccer.Vec { return soccer.Vec{X: m[6], Y: m[7]} }

// slipSpeed returns how fast the ball's underside moves over the ground.
func (m *Moment) slipSpeed(radius float64) float64 {
	angular := m.angularVelocity()
	rollingVelocity := soccer.Vec{X: angular.Y, Y: -angular.X}.Scale(radius)
	return m.velocity().Sub(rollingVelocity).Len()
}

// A Trajectory is a simulated ball's path. It has at least one row, and its times rise.
type Trajectory struct {
	Radius  float64
	Moments []Moment
}

// Duration returns the time of the last row.
func (t *Trajectory) Duration() float64 { return t.Moments[len(t.Moments)-1].time() }

// interpolate returns the ball's position and height at a time, from the two nearest rows.
func (t *Trajectory) interpolate(time float64) (position soccer.Vec, height float64) {
	if len(t.Moments) == 1 {
		return t.Moments[0].position(), t.Moments[0].height()
	}
	next, _ := slices.BinarySearchFunc(t.Moments, time, func(m Moment, time float64) int {
		return cmp.Compare(m.time(), time)
	})
	next = min(max(next, 1), len(t.Moments)-1)
	before := &t.Moments[next-1]
	after := &t.Moments[next]

	fraction := (time - before.time()) / (after.time() - before.time())
	position = before.position().Add(after.position().Sub(before.position()).Scale(fraction))
	height = before.height() + fraction*(after.height()-before.height())
	return position, height
}

// WriteCSV writes the rows under their header.
func (t *Trajectory) WriteCSV(out io.Writer) error {
	const significantDigits = 10
	text := []byte(strings.Join(trajectoryColumns, ",") + "\n")
	for _, moment := range t.Moments {
		for column, number := range moment {
			if column > 0 {
				text = append(text, ',')
			}
			text = strconv.AppendFloat(text, number, 'g', significantDigits, 64)
		}
		text = append(text, '\n')
	}
	_, err := out.Write(text)
	return err
}

// JSON returns the trajectory in the fork's format.
func (t *Trajectory) JSON() report.Object {
	return report.Object{
		{Key: "format_version", Value: TrajectoryVersion},
		{Key: "success", Value: true},
		{Key: "parameters", Value: report.Object{{Key: "ball_radius_m", Value: t.Radius}}},
		{Key: "trajectory_columns", Value: trajectoryColumns},
		{Key: "trajectory", Value: t.Moments},
	}
}

// readTrajectory reads a JSON or CSV file, ours or the fork's. The usual radius is needed for CSV, which states none.
func readTrajectory(open source.Opener, path string, usualRadius float64, warn func(error)) (*Trajectory, error) {
	data, err := open.ReadAll(path, MaxTrajectorySize)
	if err != nil {
		return nil, err
	}
	t := &Trajectory{}
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		err = t.parseJSON(data, path)
	} else {
		err = t.parseCSV(data, path, usualRadius, warn)
	}
	if err != nil {
		return nil, err
	}

	if len(t.Moments) < 2 {
		return nil, source.Pos{File: path}.Errorf("got %d rows, want at least 2", len(t.Moments))
	}
	for i := 1; i < len(t.Moments); i++ {
		if t.Moments[i].time() <= t.Moments[i-1].time() {
			return nil, source.Pos{File: path}.Errorf("the time does not rise from row %d to the next", i)
		}
	}
	return t, nil
}

// parseCSV takes the ball's least height for its radius, if that is near the usual radius.
func (t *Trajectory) parseCSV(data []byte, path string, usualRadius float64, warn func(error)) error {
	table, err := source.OpenTable(bytes.NewReader(data), path, trajectoryColumns)
	if err != nil {
		return err
	}
	table.Warn = warn
	leastHeight := math.Inf(1)
	err = forEachRow(table, trajectoryColumns, func(_ source.Row, numbers []float64) error {
		moment := Moment(numbers)
		t.Moments = append(t.Moments, moment)
		leastHeight = min(leastHeight, moment.height())
		return nil
	})

	t.Radius = usualRadius
	if math.Abs(leastHeight-usualRadius) < usualRadius/2 {
		t.Radius = leastHeight
	}
	return err
}

// parseJSON reads the fork's format, whose columns may come in any order.
func (t *Trajectory) parseJSON(data []byte, path string) error {
	var file struct {
		Version    int `json:"format_version"`
		Success    *bool
		Parameters struct {
			Radius float64 `json:"ball_radius_m"`
		}
		Columns    []string `json:"trajectory_columns"`
		Trajectory [][]float64
	}
	pos := source.Pos{File: path}
	err := source.ParseJSON(data, path, &file)
	switch {
	case file.Version > TrajectoryVersion:
		// A later version may well fail to parse, so this comes before the parser's error.
		return pos.Errorf("the file has format version %d, and this Myriad reads up to %d",
			file.Version, TrajectoryVersion)
	case err != nil:
		return err
	case file.Success != nil && !*file.Success:
		return pos.Errorf("it is of a run that failed")
	case file.Parameters.Radius <= 0:
		return pos.Errorf("want parameters.ball_radius_m, above 0")
	}

	t.Radius = file.Parameters.Radius
	t.Moments = make([]Moment, len(file.Trajectory))
	for ourColumn, name := range trajectoryColumns {
		fileColumn := slices.Index(file.Columns, name)
		if fileColumn < 0 {
			return pos.Errorf("trajectory_columns lacks %s", name)
		}
		for i, row := range file.Trajectory {
			if len(row) != len(file.Columns) {
				return pos.Errorf("trajectory[%d]: got %d numbers, want %d", i, len(row), len(file.Columns))
			}
			t.Moments[i][ourColumn] = row[fileColumn]
		}
	}
	return nil
}
