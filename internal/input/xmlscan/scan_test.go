package xmlscan

import (
	"fmt"
	"strings"
	"testing"
	"testing/iotest"
)

// outline returns a document's tokens in a compact form, or its error.
func outline(document string) string {
	var out strings.Builder
	for s := New(iotest.OneByteReader(strings.NewReader(document)), "f"); ; {
		token, err := s.Next()
		switch {
		case err != nil:
			return err.Error()
		case token.Kind == Done:
			return out.String()
		case token.Kind == Text:
			fmt.Fprintf(&out, "%q", token.Text)
		case token.Kind == End:
			out.WriteString(")")
		default:
			out.WriteString("(" + token.Name)
			for _, a := range token.Attrs {
				fmt.Fprintf(&out, " %s=%s", a.Name, a.Value)
			}
		}
	}
}

func TestLooseDocuments(t *testing.T) {
	for document, want := range map[string]string{
		`<!-- a -- b --><?xml version="1.0"?><a/><b></B >`:     `(a)(b)`,
		`<a far=58/><a file=x/y.obj n = '1'm="2" / >`:          `(a far=58)(a file=x/y.obj n=1 m=2)`,
		`<a t="x &amp; &lt;y&#62; & z &copy=1" t2="a<b"/>;`:    `(a t=x & <y> & z &copy=1 t2=a<b)";"`,
		`<!DOCTYPE a [<!ENTITY e "x">]><a><![CDATA[<b>]]></a>`: `"]>"(a"<b>")`,
		`<a t="&notes; &#59; &eacute;"/>`:                      `(a t=&notes; ; é)`,
		`<a n="1" n="1"> some text </a>`:                       `(a n=1"some text")`,
	} {
		if got := outline(document); got != want {
			t.Errorf("%s\n got %s\nwant %s", document, got, want)
		}
	}
}

func TestErrorsNameThePlaceAndTheCause(t *testing.T) {
	for document, want := range map[string]string{
		"<a>\n  <b>\n</a>":                `f:3:1: got </a>, want </b> for the element from line 2`,
		"<a>\n<b x=\"1\"/>\n":             `f:3:1: the file ends before </a> closes the element from line 1`,
		`<a x="1`:                         `f:1:7: no quote closes this value`,
		`<a x="1" `:                       `f:1:10: the file ends where an attribute`,
		`<a x="1 y="2"/>`:                 `f:1:7: the value of x lacks its closing quote`,
		`<é n="1" n="2"/>`:                `f:1:10: n is given twice`,
		`<a n=“1”/>`:                      `f:1:6: got the typographic quote`,
		`<a leader/>`:                     `f:1:10: got '/', want "=" after "leader"`,
		"<a>\n<<<<<<< HEAD\n":             `f:2:1: found a merge-conflict marker`,
		"<a/> <!-- never":                 `f:1:6: no "-->" closes this`,
		"<a><!- <b/> -></a>":              `f:1:4: a comment must begin with "<!--"`,
		"<a><![CDATA[\x00]]></a>":         `f:1:13: found a NUL byte`,
		"<a x='1\x00'/>":                  `f:1:8: found a NUL byte`,
		"</a>":                            `f:1:1: </a> closes nothing`,
		"<a>ab\x00":                       `f:1:6: found a NUL byte`,
		strings.Repeat("<a>", MaxDepth+1): `f:1:601: elements nest deeper than the limit`,
	} {
		if got := outline(document); !strings.HasPrefix(got, want) {
			t.Errorf("%.40q\n got %s\nwant %s", document, got, want)
		}
	}
}
