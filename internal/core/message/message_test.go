package message

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

var layout = MustParse("a:bool b:i16[2] c:u64 d:f32[] e:string[] f:string")

func TestUnsoundMessagesAreRefused(t *testing.T) {
	for fields, cases := range map[string]map[string]string{
		"x:int16":    {"\x01": "middle of x", "\x01\x02\x03": "1 bytes too many"},
		"x:bool":     {"\x02": "neither"},
		"x:float[]":  {"\xff\xff\xff\xff": "middle of x", "\x00": "middle of x"},
		"x:string[]": {"\x01\x00\x00\x00\x09\x00\x00\x00a": "middle of x", "\x01\x00\x00\x00\x01\x00\x00\x00\xff": "UTF-8"},
	} {
		for data, want := range cases {
			if _, err := MustParse(fields).Split([]byte(data), nil); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s %q: got %v, want %s", fields, data, err, want)
			}
		}
	}
}

func FuzzASoundMessageSurvivesItsText(f *testing.F) {
	f.Add(layout.Zero())
	f.Add([]byte("\x01\x00\x80\xff\x7f\xff\xff\xff\xff\xff\xff\xff\xff\x01\x00\x00\x00\xcd\xcc\xcc\x3d\x01\x00\x00\x00\x01\x00\x00\x00a\x02\x00\x00\x00é"))
	f.Fuzz(func(t *testing.T, data []byte) {
		values, err := layout.Split(data, nil)
		if err != nil || slices.Contains(slices.Collect(values[3].Texts()), "NaN") {
			return
		}
		var again []byte
		for _, v := range values {
			if again, err = v.Append(again, slices.Collect(v.Texts())); err != nil {
				t.Fatal(err)
			}
		}
		if !bytes.Equal(again, data) {
			t.Errorf("got %x, want %x", again, data)
		}
	})
}
