package source

import (
	"fmt"
	"strings"
	"testing"
)

// readTable returns the numbers of two columns, row by row.
func readTable(text string, names ...string) (string, error) {
	table, err := OpenTable(strings.NewReader(text), "f", names)
	if err != nil {
		return "", err
	}
	var numbers []float64
	for row, err := range table.Rows() {
		if err != nil {
			return "", err
		}
		for _, name := range names {
			number, err := row.Number(table.Column(name))
			if err != nil {
				return "", err
			}
			numbers = append(numbers, number)
		}
	}
	return fmt.Sprint(numbers), nil
}

func TestTablesAreReadAsPeopleSaveThem(t *testing.T) {
	for name, text := range map[string]string{
		"plain":                 "x_m,y_m\n1.5,2\n-3,4",
		"a European export":     "\uFEFFsep=;\r\nY (m);X (m);\r\n2;1,5;\r\n;;\r\n4;-3;\r\n",
		"a title and tabs":      "A title, with a comma\n\nx_m\tnote\ty_m\n1,5\t\t2\n-3\ta b\t4\n",
		"aligned with spaces":   "x_m   y_m\n 1.5  2 \n# half time\nx_m   y_m\n-3    4\n",
		"quoted":                `"x_m", "y_m"` + "\n" + `"1,5", "2"` + "\n−3,4e0,\n",
		"totals":                "name,x_m,y_m\na,1.5,2\nb,-3,4\n\nTotal:,-1.5,6\nAVERAGE,-0.75,3\n",
		"totals without a cell": "x_m;y_m\n1,5;2\n-3;4\nSumme;6\n",
		"a cell of two lines":   "x_m,y_m,note\n1.5,2,\"one,\n1,\"\"two\"\"\"\n-3,4,\n",
		"an inch mark":          "x_m,y_m,note\n1.5,2,a 3\" wheel\n-3,4,\"last\n",
	} {
		if got, err := readTable(text, "x_m", "y_m"); got != "[1.5 2 -3 4]" {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}

func TestARowCalledTotalIsDataUnlessItIsLast(t *testing.T) {
	got, err := readTable("name,x\nsum,1\ntotal,2\nmean,3\nother,4\ntotal,10\n", "x")
	if got != "[1 2 3 4]" {
		t.Errorf("got %s, %v", got, err)
	}
	_, err = readTable("name,x\na,1\ntotal,two\nother,4\n", "x")
	if want := `f:3:7: x: got "two", want a number`; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestAHeaderMayAddAPlainUnit(t *testing.T) {
	for _, header := range []string{"x (m),y (m)", "X [m],y[m]", "x,y (m)"} {
		if got, err := readTable(header+"\n1,2\n", "x", "y"); got != "[1 2]" {
			t.Errorf("%s: got %s, %v", header, got, err)
		}
	}
	_, err := readTable("x (mm),y (mm)\n1,2\n", "x", "y")
	if !strings.Contains(fmt.Sprint(err), `has the unit "mm", which is not converted`) {
		t.Errorf("millimetres gave %v", err)
	}
}

func TestTablesNameTheirFaults(t *testing.T) {
	const unclosed = "f:2:5: this quote is never closed, so the cell would swallow the rows after it"
	const tooLong = "f: cannot read it: a row is longer than the limit of 1048576 bytes, or a quote is never closed"
	for _, c := range []struct{ text, want string }{
		{" \n", "f: the file is empty"},
		{"1,2\n", "f: found no header; want a line such as x_m,y_m"},
		{"title\nx_m,z_m\n", "f:2:1: the header lacks the column y_m"},
		{"time,speed\n1,2\n", "f:1:1: the header lacks the columns x_m, y_m"},
		{"title\nx_m,y_m\n\n1,two\n", `f:4:3: y_m: got "two", want a number`},
		{"x_m,y_m\n1\n", `f:2:1: y_m: got "", want a number`},
		{"x_m,y_m\n1,5,2,5\n", "f:2:5: got 4 cells, and the header has 2"},
		{"x_m,y_m\n\"1,234\",2\n", `f:2:1: x_m: got "1,234", want a number`},
		{"x_m,y_m,note\n0,0,\"first\n1,1,second\n", unclosed},
		{"x_m,y_m,note\n0,0,\"first\n1,1,\"second\"\n2,2,third\n", unclosed},
		{"x_m,y_m\n" + strings.Repeat("1", 2*MaxRowLength) + "\n", tooLong},
	} {
		if _, err := readTable(c.text, "x_m", "y_m"); fmt.Sprint(err) != c.want {
			t.Errorf("%.40q gave %.200v", c.text, err)
		}
	}
}

func TestAFailedFormulaIsNoComment(t *testing.T) {
	const text = "x,y\n# a remark\n#N/A,1\n#DIV/0!,2\n"
	if got, err := readTable(text, "y"); got != "[1 2]" {
		t.Errorf("a table gave %s, %v", got, err)
	}
	var second []string
	for row := range Rows(strings.NewReader(text), "f") {
		second = append(second, row[1].Text)
	}
	if fmt.Sprint(second) != "[y 1 2]" {
		t.Errorf("rows gave %v", second)
	}
}

func FuzzTable(f *testing.F) {
	f.Add("title\nx_m;y_m\n\"1,5\";2\nTotal;2\n")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := readTable(text, "x_m", "y_m"); err != nil && !IsBadInput(err) {
			t.Error(err)
		}
	})
}
