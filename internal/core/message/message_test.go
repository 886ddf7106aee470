package message

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

func TestMalformedMessagesAreRefused(t *testing.T) {
	for _, test := range []struct{ layout, data, want string }{
		{"x:int16", "\x01", "middle of x"},
		{"x:int16", "\x01\x02\x03", "1 bytes too many"},
		{"x:bool", "\x02", "neither"},
		{"x:float[]", "\xff\xff\xff\xff", "middle of x"},
		{"x:float[]", "\x00", "middle of x"},
		{"x:string[]", "\x01\x00\x00\x00\x09\x00\x00\x00a", "middle of x"},
		{"x:string[2]", "\x03\x00\x00\x00abc\x00", "middle of x"},
		{"x:string[]", "\x01\x00\x00\x00\x01\x00\x00\x00\xff", "UTF-8"},
	} {
		_, err := MustParse(test.layout).Split([]byte(test.data), nil)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s %q: got %v, want %s", test.layout, test.data, err, test.want)
		}
	}
}

func FuzzAValidMessageRoundTripsThroughText(f *testing.F) {
	layout := MustParse("a:bool b:i16[2] c:u64 d:f32[] e:string[] f:string")
	f.Add(layout.Zero())
	f.Add([]byte("\x01" + "\x00\x80\xff\x7f" + "\xff\xff\xff\xff\xff\xff\xff\xff" + "\x01\x00\x00\x00\xcd\xcc\xcc\x3d" +
		"\x01\x00\x00\x00\x01\x00\x00\x00a" + "\x02\x00\x00\x00é"))
	f.Fuzz(func(t *testing.T, data []byte) {
		values, err := layout.Split(data, nil)
		// Text does not keep the payload of a NaN.
		if err != nil || slices.Contains(slices.Collect(values[3].Texts()), "NaN") {
			return
		}
		var encoded []byte
		for _, value := range values {
			encoded, err = value.Append(encoded, slices.Collect(value.Texts()))
			if err != nil {
				t.Fatal(err)
			}
		}
		if !bytes.Equal(encoded, data) {
			t.Errorf("got %x, want %x", encoded, data)
		}
	})
}
