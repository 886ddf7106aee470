package lattice

import (
	"slices"
	"testing"

	"github.com/spf13/pflag"

	api "github.com/myriad/myriad/lattice"
)

func TestAParameterKeepsItsFlagWhenMyriadGainsOneOfThatName(t *testing.T) {
	shared := &struct {
		Target  string  `param:"target"`
		Gravity bool    `param:"gravity"`
		Loss    float64 `param:"loss"`
	}{}
	catalog, err := NewCatalog(api.Define(&silent{}, api.Options{Shared: shared}))
	if err != nil {
		t.Fatal(err)
	}
	setup := &Setup{Programs: catalog}
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	setup.AddFlags(flags)
	setup.AddParamFlags(flags)
	if err := flags.Parse([]string{"--target", "home", "--gravity", "--loss", "0.5"}); err != nil {
		t.Fatal(err)
	}
	if want := []string{"target=home", "gravity=true"}; !slices.Equal(setup.Params, want) || setup.Loss != 0.5 {
		t.Errorf("got the parameters %v and a loss of %v, want %v and 0.5", setup.Params, setup.Loss, want)
	}
}
