package main

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/myriad/myriad/internal/project/version"
)

// Checking the types from source takes a tenth of the time of a build.
func TestOtherSystemsCompile(t *testing.T) {
	if testing.Short() {
		t.Skip("this takes some seconds")
	}
	for _, system := range []string{"darwin", "windows"} {
		config := &packages.Config{
			Mode: packages.LoadAllSyntax &^ packages.NeedTypesInfo,
			Dir:  "../..",
			Env:  append(os.Environ(), "GOOS="+system, "CGO_ENABLED=0"),
		}
		all, err := packages.Load(config, "./...")
		if err != nil || len(all) < 50 || packages.PrintErrors(all) > 0 {
			t.Errorf("%s: %d packages, %v", system, len(all), err)
		}
	}
}

func TestTheNoticesHoldTheTermsThatLicencesReferTo(t *testing.T) {
	t.Chdir("../..")
	notices, err := noticesOf(nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"The FreeType Project LICENSE", "SIL OPEN FONT LICENSE", "pierrec/lz4"} {
		if !strings.Contains(string(notices), want) {
			t.Errorf("the notices lack %q", want)
		}
	}
}

func TestAllPackagesHaveOneVersion(t *testing.T) {
	for _, path := range []string{"../../sdk/python/pyproject.toml", "../../sdk/rust/Cargo.toml"} {
		text, err := os.ReadFile(path)
		if err != nil || !strings.Contains(string(text), "\nversion = \""+version.Number+"\"\n") {
			t.Errorf("%s lacks the version %s (%v)", path, version.Number, err)
		}
	}
}
