package manifest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/myriad/myriad/internal/core/message"
)

// reservedWords cannot name a field. They are the keywords of Python, Rust, C and C++, in that order,
// and then names from those languages' usual headers. Go's names are capitalised, so they never clash.
var reservedWords = strings.Fields(`
	False None True and as assert async await break class continue def del elif else except finally for from
	global if import in is lambda nonlocal not or pass raise return try while with yield list str

	abstract become box const crate do dyn enum extern false final fn gen impl let loop macro match mod move mut
	override priv pub ref self Self static struct super trait true type typeof unsafe unsized use virtual where

	auto bool case char default double float goto inline int long register restrict short signed sizeof switch
	typedef union unsigned void volatile

	alignas alignof and_eq asm bitand bitor catch compl concept const_cast consteval constexpr constinit co_await
	co_return co_yield decltype delete dynamic_cast explicit export friend mutable namespace new noexcept not_eq
	nullptr operator or_eq private protected public reinterpret_cast requires static_assert static_cast template
	this thread_local throw typeid typename using wchar_t xor xor_eq

	std myriad topics size_t errno stdin stdout stderr NULL EOF NAN INFINITY I complex linux unix`)

// busMembers are the Keys of a generated bus's own members, which a topic must not hide.
var busMembers = strings.Fields(`
	step time dt seed parameters metric finish fail link linkblocks connect advance deliver module logf bus`)

// reservedTypeNames are in use in the generated code.
var reservedTypeNames = strings.Fields(`
	Bus Parameters Self None True False String Vec Default Option Some Clone Debug PartialEq FILE I NULL EOF NAN`)

var cIntegerType = regexp.MustCompile(`^u?int\d+_t$`)

// isSeparator reports whether r is anything but a letter or a digit of ASCII.
func isSeparator(r rune) bool {
	return r > unicode.MaxASCII || (!unicode.IsLetter(r) && !unicode.IsDigit(r))
}

// Identifier returns the form of a name that is legal in all five languages. Accents are dropped,
// other letters become their code points, and each run of other characters becomes an underscore.
func Identifier(name string) string {
	var ascii strings.Builder
	ascii.Grow(len(name))
	for _, r := range norm.NFD.String(name) {
		if r < unicode.MaxASCII || !unicode.In(r, unicode.Letter, unicode.Mark) {
			ascii.WriteRune(r)
		} else if unicode.IsLetter(r) {
			fmt.Fprintf(&ascii, "_u%x_", r)
		}
	}

	identifier := strings.Join(strings.FieldsFunc(ascii.String(), isSeparator), "_")
	switch {
	case identifier == "" || unicode.IsDigit(rune(identifier[0])):
		return "n" + identifier
	case slices.Contains(reservedWords, identifier) || cIntegerType.MatchString(identifier):
		return identifier + "_"
	default:
		return identifier
	}
}

// Key returns the form in which names are compared. Names with one Key would collide in some language.
func Key(name string) string { return strings.ToLower(strings.ReplaceAll(Identifier(name), "_", "")) }

// CamelCase returns an identifier as an exported Go name.
func CamelCase(identifier string) string {
	var name strings.Builder
	for word := range strings.SplitSeq(identifier, "_") {
		if word != "" {
			name.WriteString(strings.ToUpper(word[:1]) + word[1:])
		}
	}
	if strings.HasSuffix(identifier, "_") && slices.Contains(busMembers, Key(identifier)) {
		name.WriteString("_")
	}
	return name.String()
}

// TypeName returns the name of the type of a topic's messages.
func TypeName(identifier string) string {
	name := strings.TrimSuffix(CamelCase(identifier), "_")
	if slices.Contains(reservedTypeNames, name) || strings.HasPrefix(name, "Myriad") {
		return name + "_"
	}
	return name
}

// topicIdentifier returns an identifier that differs from the topic's type name and from the bus's members.
func topicIdentifier(name string) string {
	identifier := Identifier(name)
	hidesMember := slices.Contains(busMembers, Key(name))
	equalsTypeName := identifier == TypeName(identifier) && !strings.HasSuffix(identifier, "_")
	if !hidesMember && !equalsTypeName {
		return identifier
	}

	identifier = strings.ToLower(identifier[:1]) + strings.TrimSuffix(identifier[1:], "_")
	if hidesMember || slices.Contains(reservedWords, identifier) {
		identifier += "_"
	}
	return identifier
}

// WithIdentifiers returns a copy of a layout in which each name, at any depth, is replaced by its identifier.
func WithIdentifiers(layout message.Layout) message.Layout {
	layout = slices.Clone(layout)
	for i := range layout {
		layout[i].Name = Identifier(layout[i].Name)
		if record := layout[i].Record; record != nil {
			layout[i].Record = &message.Record{Name: record.Name, Fields: WithIdentifiers(record.Fields)}
		}
	}
	return layout
}

// Signature describes a module's ports, one to a line, and then its parameters. At start-up a module
// compares it with the one that its code was generated for. Its text is part of the wire format.
func (m *Module) Signature() string {
	var text strings.Builder
	addLine := func(prefix string, layout message.Layout) {
		text.WriteString(prefix)
		for _, field := range WithIdentifiers(layout) {
			fmt.Fprintf(&text, " %s:%v", field.Name, field.Type)
		}
		text.WriteString("\n")
	}
	for _, input := range m.Inputs {
		addLine("in "+input.Identifier, input.Message.Fields)
	}
	for _, topic := range m.Topics {
		addLine("out "+topic.Identifier, topic.Message.Fields)
	}
	addLine("parameters", m.Parameters.Layout)
	return text.String()
}
