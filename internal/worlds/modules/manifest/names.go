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

// reserved are the words of the five languages, and of their usual headers, that cannot name a field.
var reserved = strings.Fields(`False None True and as assert async await break class continue def del elif else except finally for from global if import in
	is lambda nonlocal not or pass raise return try while with yield list str
	abstract become box const crate do dyn enum extern false final fn gen impl let loop macro match mod move mut override priv pub ref self Self static
	struct super trait true type typeof unsafe unsized use virtual where
	auto bool case char default double float goto inline int long register restrict short signed sizeof switch typedef union unsigned void volatile
	alignas alignof and_eq asm bitand bitor catch compl concept const_cast consteval constexpr constinit co_await co_return co_yield decltype delete
	dynamic_cast explicit export friend mutable namespace new noexcept not_eq nullptr operator or_eq private protected public reinterpret_cast requires
	static_assert static_cast template this thread_local throw typeid typename using wchar_t xor xor_eq std myriad topics size_t
	errno stdin stdout stderr NULL EOF NAN INFINITY I complex linux unix`)

// members are those of a bus, which a topic's name must not hide.
var members = strings.Fields("step time dt seed parameters metric finish fail link linkblocks connect advance deliver module logf bus")

// typeNames are taken in the generated code.
var typeNames = strings.Fields("Bus Parameters Self None True False String Vec Default Option Some Clone Debug PartialEq FILE I NULL EOF NAN")

var (
	notInCode = regexp.MustCompile(`[^A-Za-z0-9]+`)
	sizedInt  = regexp.MustCompile(`^u?int\d+_t$`)
)

// Identifier returns what a name is called in code.
func Identifier(name string) string {
	var ascii strings.Builder
	for _, r := range norm.NFD.String(name) {
		if r < unicode.MaxASCII || !unicode.In(r, unicode.Letter, unicode.Mark) {
			ascii.WriteRune(r)
		} else if unicode.IsLetter(r) {
			fmt.Fprintf(&ascii, "_u%x_", r)
		}
	}
	plain := strings.Trim(notInCode.ReplaceAllString(ascii.String(), "_"), "_")
	if plain == "" || plain[0] <= '9' {
		return "n" + plain
	} else if slices.Contains(reserved, plain) || sizedInt.MatchString(plain) {
		return plain + "_"
	}
	return plain
}

// Key is what two names have in common if they would be one in some language.
func Key(name string) string { return strings.ToLower(strings.ReplaceAll(Identifier(name), "_", "")) }

// Camel returns an identifier as Go exports it.
func Camel(identifier string) string {
	words := strings.Split(identifier, "_")
	for i, word := range words {
		words[i] = strings.ToUpper(word[:min(1, len(word))]) + word[min(1, len(word)):]
	}
	if strings.HasSuffix(identifier, "_") && slices.Contains(members, Key(identifier)) {
		words = append(words, "_")
	}
	return strings.Join(words, "")
}

// TypeName returns that of a topic's messages.
func TypeName(identifier string) string {
	name := strings.TrimSuffix(Camel(identifier), "_")
	if slices.Contains(typeNames, name) || strings.HasPrefix(name, "Myriad") {
		return name + "_"
	}
	return name
}

func topicIdentifier(name string) string {
	identifier := Identifier(name)
	if slices.Contains(members, Key(name)) || identifier == TypeName(identifier) && !strings.HasSuffix(identifier, "_") {
		identifier = strings.ToLower(identifier[:1]) + strings.TrimSuffix(identifier[1:], "_") // apart from its type's name
		if slices.Contains(members, Key(name)) || slices.Contains(reserved, identifier) {
			identifier += "_"
		}
	}
	return identifier
}

// InCode returns a layout with identifiers for names.
func InCode(l message.Layout) message.Layout {
	l = slices.Clone(l)
	for i := range l {
		l[i].Name = Identifier(l[i].Name)
	}
	return l
}

// Signature describes a module's ports, a line each, and then its parameters. Its code must have been made for the same.
func (m *Module) Signature() string {
	var text strings.Builder
	line := func(head string, l message.Layout) {
		text.WriteString(head)
		for _, f := range InCode(l) {
			fmt.Fprintf(&text, " %s:%v", f.Name, f.Type)
		}
		text.WriteString("\n")
	}
	for _, s := range m.Subscriptions {
		line("in "+s.Topic.Identifier, s.Topic.Layout)
	}
	for _, t := range m.Topics {
		line("out "+t.Identifier, t.Layout)
	}
	line("parameters", m.Parameters.Layout)
	return text.String()
}
