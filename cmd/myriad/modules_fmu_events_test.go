//go:build unix

package main

import (
	"strings"
	"testing"
)

const eventfulDescription = `<fmiModelDescription fmiVersion="3.0" instantiationToken="t">
  <CoSimulation modelIdentifier="eventful" hasEventMode="true" canHandleVariableCommunicationStepSize="true">
    <SourceFiles><File name="eventful.c"/></SourceFiles>
  </CoSimulation>
  <ModelVariables>
    <Int32 name="fault" valueReference="0" causality="parameter" variability="tunable" start="0"/>
    <String name="trace" valueReference="1" causality="output"/>
    <Clock name="a" valueReference="10" causality="input" intervalVariability="constant" intervalDecimal="1"/>
    <Clock name="b" valueReference="11" causality="input" intervalVariability="fixed"/>
    <Clock name="c" valueReference="12" causality="input" intervalVariability="countdown"/>
    <Clock name="d" valueReference="13" causality="input" intervalVariability="changing"/>
    <Clock name="e" valueReference="14" causality="input" intervalVariability="triggered"/>
  </ModelVariables>
</fmiModelDescription>`

// eventfulSource outputs what has happened to it since the last step, and refuses any call in the wrong mode.
// It has a time event at 0.25 s. At 0.5 s it has a state event, which takes two iterations and winds up clock c.
// It returns early for no reason at 1.25 s, and ends the simulation in an event at 2.5 s.
const eventfulSource = `#include <stdio.h>
#include <string.h>
#include "fmi3Functions.h"
#define IN(wanted) if (mode != wanted) return fmi3Error
#define NOTE(what) sprintf(trace + strlen(trace), " %c%g", what, now)
typedef const fmi3ValueReference *Refs;
static enum { INITIAL, EVENT, STEP } mode;
static char trace[999], output[999];
static double now, pause_of_d = 0.375;
static int fault, iterations, is_wound;
void *fmi3InstantiateCoSimulation(fmi3String a, fmi3String b, fmi3String c, bool d, bool e, bool events, bool early,
    Refs h, size_t i, void *j, fmi3LogMessageCallback log, fmi3IntermediateUpdateCallback k) {
  return events && early ? trace : NULL;
}
fmi3Status fmi3EnterInitializationMode(void *m, bool a, double b, double c, bool d, double e) { return fmi3OK; }
fmi3Status fmi3ExitInitializationMode(void *m) { mode = EVENT; return fmi3OK; }
fmi3Status fmi3EnterEventMode(void *m) { IN(STEP); mode = EVENT; return fmi3OK; }
fmi3Status fmi3EnterStepMode(void *m) { IN(EVENT); mode = STEP; return iterations ? fmi3Error : fmi3OK; }
fmi3Status fmi3Terminate(void *m) { return fmi3OK; }
void fmi3FreeInstance(void *m) {}
fmi3Status fmi3SetInt32(void *m, Refs r, size_t n, const int32_t *v, size_t k) {
  if (mode != INITIAL) { IN(EVENT); NOTE('P'); }
  fault = *v;
  return fmi3OK;
}
fmi3Status fmi3GetString(void *m, Refs r, size_t n, fmi3String *v, size_t k) {
  *v = strcpy(output, trace) + 1;
  *trace = 0;
  return fmi3OK;
}
fmi3Status fmi3SetClock(void *m, Refs r, size_t n, const bool *v) { IN(EVENT); NOTE('a' + *r - 10); return fmi3OK; }
fmi3Status fmi3GetShiftDecimal(void *m, Refs r, size_t n, double *v) { IN(INITIAL); *v = 0.125; return fmi3OK; }
fmi3Status fmi3GetIntervalDecimal(void *m, Refs r, size_t n, double *v, fmi3IntervalQualifier *q) {
  *q = *r != 12 || is_wound ? fmi3IntervalChanged : fmi3IntervalUnchanged;
  if (*r == 11) *v = 1.5;
  if (*r == 12) { *v = 0.0625; is_wound = 0; }
  if (*r == 13) *v = pause_of_d *= 2;
  return fmi3OK;
}
fmi3Status fmi3UpdateDiscreteStates(void *m, bool *again, bool *end, bool *a, bool *b, bool *has_next, double *next) {
  IN(EVENT);
  if (now == 0.25) NOTE('T');
  if (iterations) { NOTE('S'); is_wound = --iterations == 0; }
  *again = iterations || fault == 1;
  *end = now == 2.5;
  *has_next = true;
  *next = now < 0.25 ? 0.25 : 2.5;
  return fmi3OK;
}
fmi3Status fmi3DoStep(void *m, double t, double h, bool a, bool *event, bool *end, bool *early, double *reached) {
  IN(STEP);
  if (t != now || h <= 0) return fmi3Error;
  now = fault == 2 ? t : t + h;
  if (t < 0.5 && now >= 0.5) { now = 0.5; iterations = 2; *event = true; }
  if (t < 1.25 && now > 1.25) { now = 1.25; NOTE('R'); }
  *early = now < t + h;
  *reached = now;
  return fmi3OK;
}`

func TestAnFMUStopsAtItsEventsAndItsClocksTick(t *testing.T) {
	p := newProject(t)
	p.write("e.fmu/modelDescription.xml", eventfulDescription)
	p.write("e.fmu/sources/eventful.c", eventfulSource)
	p.write("mod_e.yaml",
		"{Name: e, Entry: e.fmu, Refresh: 1s, Parameters: {fault: 0}, Publishers: {out: {Var: {trace: string}}}}")
	p.write("mod_log.yaml", "{Name: log, Type: Logger, Subscribers: out, Output: {File: out.csv}}")
	p.write("tune.txt", "2s set e.fault=3")

	p.run("-s", "9s", "--scenario", "tune.txt")
	const want = `time_s,out.trace
0,a0
1,b0.125 T0.25 S0.5 S0.5 c0.5625 d0.75 a1
2,P1 R1.25 b1.625 a2
3,d2.25
`
	if got := p.read("out.csv"); got != want {
		t.Errorf("got\n%s", got)
	}

	for _, fault := range []string{"fault=1", "fault=2"} {
		out, err := p.command("myriad", "modules", "run", "-t", "--set", fault).CombinedOutput()
		if err == nil || !strings.Contains(string(out), "the FMU is stuck at 0 s") {
			t.Errorf("%s: %v\n%s", fault, err, out)
		}
	}
}
