package generate

import (
	"fmt"
	"strings"

	"github.com/myriad/myriad/internal/core/message"
)

// spell writes a type, from the formats of a fixed and of a variable array.
func spell(t message.Type, element, fixed, variable string) string {
	switch t.Length {
	case 0:
		return element
	case message.Variable:
		return fmt.Sprintf(variable, element)
	}
	return fmt.Sprintf(fixed, element, t.Length)
}

func goType(t message.Type) string { return spell(t, t.Kind.String(), "[%[2]d]%[1]s", "[]%s") }

func rustType(t message.Type) string {
	return spell(t, strings.NewReplacer("uint", "u", "int", "i", "float", "f", "string", "String").Replace(t.Kind.String()), "[%s; %d]", "Vec<%s>")
}

func cElement(k message.Kind, text string) string {
	if name, has := map[message.Kind]string{message.Bool: "bool", message.Float32: "float", message.Float64: "double", message.String: text}[k]; has {
		return name
	}
	return k.String() + "_t"
}

func cppType(t message.Type) string {
	return spell(t, cElement(t.Kind, "std::string"), "std::array<%s, %d>", "std::vector<%s>")
}

func cField(f message.Field) string {
	element := cElement(f.Kind, "const char *")
	if f.Length == message.Variable {
		return fmt.Sprintf("struct { %s const *items; size_t count; } %s", element, f.Name)
	}
	return strings.Replace(element+" "+spell(f.Type, f.Name, "%s[%d]", ""), "* ", "*", 1)
}

// pythonField returns a type, and a default.
func pythonField(t message.Type) string {
	switch {
	case t.Length != 0 && t.Kind == message.String:
		return fmt.Sprintf(`list[str] = _dataclasses.field(default_factory=lambda: [""] * %d)`, max(t.Length, 0))
	case t.Length != 0:
		name := strings.Replace(t.Kind.String(), "bool", "bool_", 1)
		return fmt.Sprintf("_Array[_numpy.%s] = _dataclasses.field(default_factory=lambda: _numpy.zeros(%d, _numpy.%[1]s))", name, max(t.Length, 0))
	case t.Kind == message.String:
		return `str = ""`
	case t.Kind == message.Bool:
		return "bool = False"
	case t.Kind >= message.Float32:
		return "float = 0.0"
	}
	return "int = 0"
}
