package swarm

import (
	"bufio"
	"cmp"
	"io"
	"math"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// Table is the robots of a CSV file.
type Table struct {
	rows   []row
	groups []string
	names  []string // nil if all are numbers
	lowest uint32   // of the ids
}

type row struct {
	x, y, dx, dy, speed float64
	id                  uint32
	group               uint8
}

var (
	numberColumns = []string{"x", "y", "dx", "dy", "speed"}
	plainName     = regexp.MustCompile(`^[\pL\pN_][\pL\pN\pM_ .-]*$`) // which no spreadsheet takes for a formula, or for two cells
)

// LoadTable reads the file at path.
func LoadTable(path string, files source.Opener, warn func(error)) (*Table, error) {
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadTable(file, path, warn)
}

// ReadTable reads robot,x,y,dx,dy,speed and group, of which only x and y are needed.
func ReadTable(in io.Reader, file string, warn func(error)) (*Table, error) {
	table, err := source.OpenTable(in, file, numberColumns[:2])
	if err != nil {
		return nil, err
	}
	known := append([]string{"robot", "id", "name", "group"}, numberColumns...)
	for i, name := range table.Columns {
		if isKnown := slices.ContainsFunc(known, func(k string) bool { return table.Column(k) == i }); !isKnown && name != "" && warn != nil {
			warn(table.Pos.Errorf("the column %s is passed over%s", source.Quote(name), source.DidYouMean(name, known)))
		}
	}
	r := tableReader{name: table.Column(known[:3]...), group: table.Column("group")}
	for i, name := range numberColumns {
		r.numbers[i] = table.Column(name)
	}
	for row, err := range table.Rows() {
		if err == nil {
			err = r.read(row)
		}
		if err != nil {
			return nil, err
		}
	}
	return &r.Table, r.number(table.Pos)
}

type tableReader struct {
	Table
	name, group int
	numbers     [5]int
}

func (t *tableReader) read(cells source.Row) (err error) {
	n := [5]float64{2: math.NaN()}
	for i, column := range t.numbers {
		if i >= 2 && cells.Text(column) == "" {
			continue
		} else if n[i], err = cells.Number(column); err != nil {
			return err
		} else if math.Abs(n[i]) > lang.MaxNumber {
			return cells.Errorf(column, "got %g, which is past the limit of %g", n[i], lang.MaxNumber)
		}
	}
	if math.IsNaN(n[2]) { // along +x, unless dy says otherwise
		n[2] = 1 - math.Ceil(min(math.Abs(n[3]), 1))
	}
	name, group := cells.Text(t.name), cells.Text(t.group)
	index := slices.IndexFunc(t.groups, func(known string) bool { return strings.EqualFold(known, group) })
	switch {
	case len(t.rows) == MaxRobots:
		return cells.Pos(0).Errorf("more robots than the limit of %d", MaxRobots)
	case index >= 0:
	case group != "" && !lang.IsLabel(group) || len(t.groups) == MaxGroups:
		return cells.Errorf(t.group, "got %s, want letters, digits and _, for one of at most %d groups", source.Quote(group), MaxGroups-1)
	default:
		index, t.groups = len(t.groups), append(t.groups, strings.Clone(group))
	}
	id, err := source.ParseWhole(cmp.Or(name, strconv.Itoa(len(t.rows))), 0, math.MaxInt32)
	if err != nil && (!plainName.MatchString(name) || len([]rune(name)) > 100) {
		return cells.Errorf(t.name, "got %s, want a whole number from 0 up, or a name of letters and digits", source.Quote(name))
	} else if err != nil && t.names == nil {
		t.names = make([]string, 0, len(t.rows)+1)
		for _, r := range t.rows {
			t.names = append(t.names, strconv.Itoa(int(r.id)))
		}
	}
	if t.rows = append(t.rows, row{n[0], n[1], n[2], n[3], n[4], uint32(id), uint8(index)}); t.names != nil {
		t.names = append(t.names, strings.Clone(name))
	}
	return nil
}

// number sees that each robot has a number of its own.
func (t *tableReader) number(header source.Pos) error {
	ids := make([]uint32, len(t.rows))
	for i := range t.rows {
		if t.names != nil {
			t.rows[i].id = uint32(i)
		}
		ids[i] = t.rows[i].id
	}
	slices.Sort(ids)
	for i, id := range ids {
		if t.lowest = ids[0]; i > 0 && id == ids[i-1] {
			return header.Errorf("two rows are robot %d; give each its own number, or leave that column out", id)
		}
	}
	return nil
}

// Save implements world.Saver, with the robots as a table.
func (s *Swarm) Save(out io.Writer, _ scene.View) error {
	text, elapsed := bufio.NewWriter(out), s.sinceStep()
	_, _ = text.WriteString("robot,x,y,dx,dy,speed,group\n") // a fault shows at Flush
	for i := range s.robots {
		r, line := &s.robots[i], append(text.AvailableBuffer(), s.nameOf(i)...)
		x, y := r.after(elapsed)
		for _, number := range []float64{x, y, r.dx, r.dy, r.speed} {
			line = strconv.AppendFloat(append(line, ','), number+0, 'g', -1, 64)
		}
		_, _ = text.Write(append(append(append(line, ','), s.groups[r.group].Name...), '\n'))
	}
	return text.Flush()
}

// labelsOf returns a set of signals in order.
func (s *Swarm) labelsOf(signals uint64) (labels []string) {
	for rest := signals; rest != 0; rest &= rest - 1 {
		labels = append(labels, s.signals[bits.TrailingZeros64(rest)])
	}
	slices.Sort(labels)
	return labels
}

// TraceHeader begins the table that Trace writes the rows of.
const TraceHeader = "step,robot,x,y,signals\n"

// Trace writes where each robot is at this step.
func (s *Swarm) Trace(out *bufio.Writer) (err error) {
	coordinate := func(line []byte, x float64) []byte {
		if math.Abs(x) < 5e-10 { // not -0.000000000
			x = 0
		}
		return append(strconv.AppendFloat(line, x, 'f', 9, 64), ',')
	}
	texts := map[uint64]string{}
	for i := 0; i < len(s.robots) && err == nil; i++ {
		r := &s.robots[i]
		if _, isKnown := texts[r.signals]; !isKnown {
			texts[r.signals] = strings.Join(s.labelsOf(r.signals), ";") + "\n"
		}
		line := append(strconv.AppendUint(out.AvailableBuffer(), s.steps, 10), ',')
		line = append(append(line, s.nameOf(i)...), ',')
		_, err = out.Write(append(coordinate(coordinate(line, r.x), r.y), texts[r.signals]...))
	}
	return err
}
