package generate

import (
	"fmt"
	"strings"

	"github.com/myriad/myriad/internal/core/message"
)

// This file spells a field's type in each language.

// spellType returns the element's type, or applies the format of a fixed or of a variable array to it.
// The fixed format gets the element's type and the length.
func spellType(t message.Type, element, fixedFormat, variableFormat string) string {
	switch t.Length {
	case 0:
		return element
	case message.Variable:
		return fmt.Sprintf(variableFormat, element)
	default:
		return fmt.Sprintf(fixedFormat, element, t.Length)
	}
}

// elementName returns the name of a record's struct after prefix, or else builtIn.
func elementName(t message.Type, prefix, builtIn string) string {
	if t.Kind == message.Nested {
		return prefix + t.Record.Name
	}
	return builtIn
}

// goType spells a type in a module whose structs' names begin with prefix.
func goType(prefix string, t message.Type) string {
	return spellType(t, elementName(t, prefix, t.Kind.String()), "[%[2]d]%[1]s", "[]%s")
}

var rustElements = strings.NewReplacer("uint", "u", "int", "i", "float", "f", "string", "String")

func rustType(t message.Type) string {
	return spellType(t, elementName(t, "", rustElements.Replace(t.Kind.String())), "[%s; %d]", "Vec<%s>")
}

// cElement returns an element's type in C or C++, which differ only in their strings.
func cElement(kind message.Kind, stringType string) string {
	switch kind {
	case message.Bool:
		return "bool"
	case message.Float32:
		return "float"
	case message.Float64:
		return "double"
	case message.String:
		return stringType
	default:
		return kind.String() + "_t"
	}
}

func cppType(t message.Type) string {
	element := elementName(t, "::topics::", cElement(t.Kind, "std::string"))
	return spellType(t, element, "std::array<%s, %d>", "std::vector<%s>")
}

// cField returns the declaration of a struct's member, since C puts an array's length after the name.
func cField(field message.Field) string {
	element := elementName(field.Type, "", cElement(field.Kind, "const char *"))
	if field.Length == message.Variable {
		return fmt.Sprintf("struct { %s const *items; size_t count; } %s", element, field.Name)
	}
	declarator := field.Name
	if field.IsArray() {
		declarator += fmt.Sprintf("[%d]", field.Length)
	}
	if strings.HasSuffix(element, "*") {
		return element + declarator
	}
	return element + " " + declarator
}

// pythonField returns the annotation and the default of a dataclass's field.
func pythonField(t message.Type) string {
	const withFactory = "%s = _dataclasses.field(default_factory=lambda: %s)"
	defaultLength := max(t.Length, 0)
	switch {
	case t.IsArray() && t.Kind == message.Nested:
		elements := fmt.Sprintf("[%s() for _ in range(%d)]", t.Record.Name, defaultLength)
		return fmt.Sprintf(withFactory, "list["+t.Record.Name+"]", elements)
	case t.Kind == message.Nested:
		return fmt.Sprintf(withFactory, t.Record.Name, t.Record.Name+"()")
	case t.IsArray() && t.Kind == message.String:
		return fmt.Sprintf(withFactory, "list[str]", fmt.Sprintf(`[""] * %d`, defaultLength))
	case t.IsArray():
		dtype := "_numpy." + strings.Replace(t.Kind.String(), "bool", "bool_", 1)
		return fmt.Sprintf(withFactory, "_Array["+dtype+"]", fmt.Sprintf("_numpy.zeros(%d, %s)", defaultLength, dtype))
	case t.Kind == message.String:
		return `str = ""`
	case t.Kind == message.Bool:
		return "bool = False"
	case t.IsFloat():
		return "float = 0.0"
	default:
		return "int = 0"
	}
}
