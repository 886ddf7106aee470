//go:build unix

package main

import (
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// copyConvoy returns a copy of the convoy example, with its unit and its FMU.
func copyConvoy(t *testing.T) project {
	p := copyProject(t, "examples/modules/convoy")
	for _, name := range []string{
		"mod_plant.yaml", "mod_driver.yaml", "driver.c", "plant.fmu/modelDescription.xml", "plant.fmu/sources/car.c",
	} {
		data, err := os.ReadFile("../../examples/modules/convoy/car/" + name)
		check(t, err)
		p.write("car/"+name, string(data))
	}
	return p
}

func TestTheConvoyRepeatsAndSuffersFromLatency(t *testing.T) {
	const gapError = "judge.rms_gap_error_m"
	p := copyConvoy(t)
	first := p.run("-s", "8s")
	if again := p.run("-s", "8s"); again.Digest != first.Digest || again.notes != "" || first.Modules != 19 {
		t.Errorf("got %+v, and then %+v", first, again)
	}
	if slow := p.run("-s", "8s", "--set", "ahead.latency=300ms"); slow.Metrics[gapError] <= first.Metrics[gapError] {
		t.Errorf("with more latency the error is %v, and with less %v", slow.Metrics, first.Metrics)
	}

	p.write("bad.txt", "1s set car2/plant.lag=-1")
	out, _ := p.command("myriad", "modules", "run", "-t", "--scenario", "bad.txt").CombinedOutput()
	for _, want := range []string{`"car2/plant"`, "step at 1s", "the lag is -1 s", "fmi2DoStep has returned Error"} {
		if !strings.Contains(string(out), want) {
			t.Errorf("the error lacks %q:\n%s", want, out)
		}
	}
}

const integratorDescription = `<fmiModelDescription fmiVersion="3.0" instantiationToken="t">
  <CoSimulation modelIdentifier="integrator"/>
  <DefaultExperiment stepSize="0.5"/>
  <ModelVariables>
    <Int32 name="fault" valueReference="0" causality="parameter" variability="fixed" start="0"/>
    <Float64 name="u" valueReference="1" causality="input" start="1 2"><Dimension start="2"/></Float64>
    <Float64 name="x" valueReference="2" causality="output"><Dimension start="2"/></Float64>
  </ModelVariables>
</fmiModelDescription>`

const integratorBuild = `<fmiBuildDescription><BuildConfiguration modelIdentifier="integrator"><SourceFileSet>
  <SourceFile name="integrator.c"/><PreprocessorDefinition name="END" value="1.5"/>
</SourceFileSet></BuildConfiguration></fmiBuildDescription>`

// integratorSource integrates its input until the time END. In its second step it has the fault that it is told to.
const integratorSource = `#include <string.h>
#include <unistd.h>
#include "fmi3Functions.h"
static double u[2] = {1, 2}, x[2];
static int fault;
static fmi3LogMessageCallback say;
typedef const fmi3ValueReference *Refs;
void *fmi3InstantiateCoSimulation(fmi3String a, fmi3String b, fmi3String c, bool d, bool e, bool f, bool g, Refs h,
    size_t i, void *j, fmi3LogMessageCallback log, fmi3IntermediateUpdateCallback k) { say = log; return x; }
fmi3Status fmi3EnterInitializationMode(void *m, bool a, double b, double c, bool d, double e) { return fmi3OK; }
fmi3Status fmi3ExitInitializationMode(void *m) { return fmi3OK; }
fmi3Status fmi3Terminate(void *m) { return fmi3OK; }
void fmi3FreeInstance(void *m) {}
fmi3Status fmi3SetInt32(void *m, Refs r, size_t n, const int32_t *v, size_t k) { fault = *v; return fmi3OK; }
fmi3Status fmi3SetFloat64(void *m, Refs r, size_t n, const double *v, size_t k) { memcpy(u, v, 8 * k); return fmi3OK; }
fmi3Status fmi3GetFloat64(void *m, Refs r, size_t n, double *v, size_t k) { memcpy(v, x, 8 * k); return fmi3OK; }
fmi3Status fmi3DoStep(void *m, double t, double h, bool a, bool *event, bool *end, bool *early, double *reached) {
  if (fault && t > 0) {
    say(NULL, fmi3Warning, "", "last words");
    if (fault == 1) abort();
    if (fault == 2) pause();
    return fmi3Discard;
  }
  x[0] += h * u[0];
  x[1] += h * u[1];
  *end = t + h >= END;
  return fmi3OK;
}`

// writeIntegrator writes an archive of the integrator, which has only sources.
func (p project) writeIntegrator() {
	file, err := os.Create(filepath.Join(p.folder, "sum.fmu"))
	check(p.T, err)
	archive := zip.NewWriter(file)
	for name, text := range map[string]string{
		"modelDescription.xml":         integratorDescription,
		"sources/buildDescription.xml": integratorBuild,
		"sources/integrator.c":         integratorSource,
	} {
		entry, err := archive.Create(name)
		check(p.T, err)
		_, err = entry.Write([]byte(text))
		check(p.T, err)
	}
	check(p.T, archive.Close())
	check(p.T, file.Close())
}

func TestAnImportedFMUStepsAndItsFaultsAreNamed(t *testing.T) {
	p := newProject(t)
	p.writeIntegrator()
	check(t, p.command("myriad", "modules", "import", "sum.fmu").Run())
	if p.command("myriad", "modules", "import", "sum.fmu").Run() == nil {
		t.Error("a second import has replaced the manifest")
	}
	p.write("mod_sum.yaml", p.read("mod_sum.yaml")+"Subscribers: push\nTimeout: 1s\n")
	p.write("mod_push.yaml", "{Name: push, Type: Mock, Source: u.csv, Publishers: {push: {Var: {u: 'float[2]'}}}}")
	p.write("u.csv", "t,u[0],u[1]\n0,2,4\n1,-2,0\n")
	p.write("mod_log.yaml", "{Name: log, Type: Logger, Subscribers: sum_out, Output: {File: x.csv}}")

	// Each input holds from the time of its message, and the FMU ends the run.
	const beginning = "time_s,sum_out.x[0],sum_out.x[1]\n0,0,0\n0.5,1,2\n"
	p.run()
	if got := p.read("x.csv"); got != beginning+"1,2,4\n1.5,1,4\n" {
		t.Errorf("got\n%s", got)
	}

	for fault, cause := range map[string]string{"1": "has died of", "2": "has not answered", "3": "returned Discard"} {
		out, err := p.command("myriad", "modules", "run", "-t", "--set", "fault="+fault).CombinedOutput()
		text := string(out)
		isNamed := strings.Contains(text, `module "sum"`) && strings.Contains(text, cause)
		if err == nil || !isNamed || !strings.Contains(text, "Warning: last words") || p.read("x.csv") != beginning {
			t.Errorf("fault %s: %v\n%s\n%s", fault, err, out, p.read("x.csv"))
		}
	}
}

// Modelica's names are long, and Linux limits one argument of a program to 128 KiB.
func TestAnFMUWithAThousandLongNamesRuns(t *testing.T) {
	var outputs strings.Builder
	for i := range 1000 {
		const element = `<Float64 name="%sx%d" valueReference="2" causality="output"/>`
		fmt.Fprintf(&outputs, element, strings.Repeat("frame.", 25), i)
	}
	p := newProject(t)
	description := strings.Replace(integratorDescription, "<Int32", outputs.String()+"<Int32", 1)
	p.write("sum.fmu/modelDescription.xml", description)
	p.write("sum.fmu/sources/buildDescription.xml", integratorBuild)
	p.write("sum.fmu/sources/integrator.c", integratorSource)
	check(t, p.command("myriad", "modules", "import", "sum.fmu").Run())
	p.run()
}
