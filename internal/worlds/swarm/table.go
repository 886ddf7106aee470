package swarm

import (
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// Table holds the robots of a CSV file.
type Table struct {
	rows []tableRow
	// groups lists the group column's values, each once. An empty cell is the value "".
	groups []string
	// names holds each row's name. It is nil if the table calls every robot by a number.
	names    []string
	lowestID uint32
}

type tableRow struct {
	startState
	id uint32
	// group is an index of Table.groups.
	group uint8
}

// maxNameLength is the most characters in a robot's name.
const maxNameLength = 100

// namePattern matches the names that no spreadsheet takes for a formula or for two cells, so that
// tables can be written without quoting.
var namePattern = regexp.MustCompile(`^[\pL\pN_][\pL\pN\pM_ .-]*$`)

var knownColumns = []string{"robot", "id", "name", "group", "x", "y", "dx", "dy", "speed"}

// LoadTable reads the table in the file at path.
func LoadTable(path string, files source.Opener, warn func(error)) (*Table, error) {
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadTable(file, path, warn)
}

// ReadTable reads the columns robot, x, y, dx, dy, speed and group. Only x and y are required.
// The function warn may be nil.
func ReadTable(in io.Reader, file string, warn func(error)) (*Table, error) {
	input, err := source.OpenTable(in, file, []string{"x", "y"})
	if err != nil {
		return nil, err
	}
	input.Warn = warn
	if warn != nil {
		warnOfUnknownColumns(input, warn)
	}
	reader := tableReader{
		nameColumn:  input.Column("robot", "id", "name"),
		groupColumn: input.Column("group"),
		xColumn:     input.Column("x"),
		yColumn:     input.Column("y"),
		dxColumn:    input.Column("dx"),
		dyColumn:    input.Column("dy"),
		speedColumn: input.Column("speed"),
	}
	for row, err := range input.Rows() {
		if err != nil {
			return nil, err
		}
		if err := reader.addRow(row); err != nil {
			return nil, err
		}
	}
	return &reader.Table, reader.settleIDs(input.Pos)
}

func warnOfUnknownColumns(input *source.Table, warn func(error)) {
	for i, name := range input.Columns {
		isKnown := slices.ContainsFunc(knownColumns, func(known string) bool { return input.Column(known) == i })
		if !isKnown && name != "" {
			hint := source.DidYouMean(name, knownColumns)
			warn(input.Pos.Errorf("the column %s is passed over%s", source.Quote(name), hint))
		}
	}
}

// A tableReader builds a Table. The index of a column that the file lacks is -1.
type tableReader struct {
	Table
	nameColumn, groupColumn         int
	xColumn, yColumn                int
	dxColumn, dyColumn, speedColumn int
}

// addRow reads one robot from a row of the file.
func (t *tableReader) addRow(cells source.Row) error {
	if len(t.rows) == MaxRobots {
		return cells.Pos(0).Errorf("more robots than the limit of %d", MaxRobots)
	}
	start, err := t.readStartState(cells)
	if err != nil {
		return err
	}
	group, err := t.readGroup(cells)
	if err != nil {
		return err
	}
	id, err := t.readIdentity(cells)
	if err != nil {
		return err
	}
	t.rows = append(t.rows, tableRow{startState: start, id: id, group: group})
	return nil
}

// readStartState reads a row's numbers. An optional one that is missing is 0.
func (t *tableReader) readStartState(cells source.Row) (start startState, err error) {
	for _, field := range [...]struct {
		value      *float64
		column     int
		isOptional bool
	}{
		{value: &start.x, column: t.xColumn},
		{value: &start.y, column: t.yColumn},
		{value: &start.dx, column: t.dxColumn, isOptional: true},
		{value: &start.dy, column: t.dyColumn, isOptional: true},
		{value: &start.speed, column: t.speedColumn, isOptional: true},
	} {
		if field.isOptional && cells.Text(field.column) == "" {
			continue
		}
		number, err := cells.Number(field.column)
		if err != nil {
			return start, err
		}
		if math.Abs(number) > lang.MaxNumber {
			return start, cells.Errorf(field.column, "got %g, which is past the limit of %g", number, lang.MaxNumber)
		}
		*field.value = number
	}

	// A robot with no direction faces +x.
	if cells.Text(t.dxColumn) == "" && start.dy == 0 {
		start.dx = 1
	}
	return start, nil
}

// readGroup returns the index of a row's group, which it adds to the table's groups if it is new.
func (t *tableReader) readGroup(cells source.Row) (uint8, error) {
	name := cells.Text(t.groupColumn)
	for i, known := range t.groups {
		if strings.EqualFold(known, name) {
			return uint8(i), nil
		}
	}
	if name != "" && !lang.IsLabel(name) || len(t.groups) == MaxGroups {
		return 0, cells.Errorf(t.groupColumn,
			"got %s, want letters, digits and _, for one of at most %d groups", source.Quote(name), MaxGroups-1)
	}
	t.groups = append(t.groups, strings.Clone(name))
	return uint8(len(t.groups) - 1), nil
}

// readIdentity returns a row's id, and stores its name. An empty cell gives the row's index. Once
// one robot has a name that is no number, the numbers of all other robots become names too.
func (t *tableReader) readIdentity(cells source.Row) (uint32, error) {
	name := cells.Text(t.nameColumn)
	id := int64(len(t.rows))
	isNumber := true
	if name != "" {
		var err error
		id, err = source.ParseWhole(name, 0, math.MaxInt32)
		isNumber = err == nil
	}

	if !isNumber && (!namePattern.MatchString(name) || utf8.RuneCountInString(name) > maxNameLength) {
		return 0, cells.Errorf(t.nameColumn,
			"got %s, want a whole number from 0 up, or a name of letters and digits", source.Quote(name))
	}
	if !isNumber && t.names == nil {
		t.names = make([]string, 0, len(t.rows)+1)
		for _, earlier := range t.rows {
			t.names = append(t.names, strconv.Itoa(int(earlier.id)))
		}
	}
	if t.names != nil {
		t.names = append(t.names, strings.Clone(name))
	}
	return uint32(id), nil
}

// settleIDs numbers named robots by their rows, and checks that no two robots have the same id.
func (t *tableReader) settleIDs(header source.Pos) error {
	if len(t.rows) == 0 {
		return nil
	}
	ids := make([]uint32, len(t.rows))
	for i := range t.rows {
		if t.names != nil {
			t.rows[i].id = uint32(i)
		}
		ids[i] = t.rows[i].id
	}
	slices.Sort(ids)
	t.lowestID = ids[0]
	for i := 1; i < len(ids); i++ {
		if ids[i] == ids[i-1] {
			return header.Errorf("two rows are robot %d; give each its own number, or leave that column out", ids[i])
		}
	}
	return nil
}
