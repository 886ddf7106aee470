package source

import (
	"fmt"
	"strings"
	"testing"
)

func readTable(text string) (string, error) {
	table, err := OpenTable(strings.NewReader(text), "f", []string{"x_m", "y_m"})
	if err != nil {
		return "", err
	}
	var numbers []float64
	for row, err := range table.Rows() {
		for _, name := range []string{"x_m", "y_m"} {
			var x float64
			if err == nil {
				x, err = row.Number(table.Column(name))
			}
			numbers = append(numbers, x)
		}
		if err != nil {
			return "", err
		}
	}
	return fmt.Sprint(numbers), nil
}

func TestTablesAreReadAsPeopleSaveThem(t *testing.T) {
	for _, text := range []string{
		"x_m,y_m\n1.5,2\n-3,4", "\uFEFFsep=;\r\nY (m);X (m);\r\n2;1,5;\r\n;;\r\n4;-3;\r\n", "A title, with a comma\n\nx_m\tnote\ty_m\n1,5\t\t2\n-3\ta b\t4\n",
		"x_m   y_m\n 1.5  2 \n# half time\nx_m   y_m\n-3    4\n", `"x_m", "y_m"` + "\n" + `"1,5", "2"` + "\n−3,4e0,\n",
	} {
		if got, err := readTable(text); got != "[1.5 2 -3 4]" {
			t.Errorf("%q gave %s, %v", text, got, err)
		}
	}
}

func TestTablesNameTheirFaults(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                         "f: the file is empty",
		"1,2\n":                       "f: found no header; want a line such as x_m,y_m",
		"title\nx_m,z_m\n":            "f:2:1: the header lacks the column y_m",
		"title\nx_m,y_m\n\n1,two\n":   `f:4:3: y_m: got "two", want a number`,
		"x_m,y_m\n1\n":                `f:2:1: y_m: got "", want a number`,
		"x_m,y_m\n1,5,2,5\n":          "f:2:5: got 4 cells, and the header has 2",
		"x_m,y_m\n\"1,234\",2\n":      `f:2:1: x_m: got "1,234", want a number`,
		"x_m,y_m\n" + longLine + "\n": "f: cannot read it: a row is longer than the limit of 1048576 bytes, or a quote is never closed",
	} {
		if _, err := readTable(text); fmt.Sprint(err) != want {
			t.Errorf("%.40q gave %.200v", text, err)
		}
	}
}

var longLine = strings.Repeat("1", 2*MaxRowLength)

func FuzzTable(f *testing.F) {
	f.Add("title\nx_m;y_m\n\"1,5\";2\n")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := readTable(text); err != nil && !IsBadInput(err) {
			t.Error(err)
		}
	})
}
