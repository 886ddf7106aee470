// What Myriad adds to VisibleSim's interface: figures for the report, and a check at the end of the run.
//
// Myriad defines the macro MYRIAD, so a program that must also build with VisibleSim can put these calls, and the
// #include of this header, between #ifdef MYRIAD and #endif.
#pragma once

#include <functional>
#include <string>

namespace myriad {

// Sets a metric. The report, --json, --series and sweeps show its latest value.
void metric(const std::string &name, double value);

// Defines a metric that is measured whenever it is shown. The function must change nothing.
void metric(const std::string &name, std::function<double()> measure);

// Adds a check that runs when the run is over. If it returns false, the run fails and names the claim. A later check
// with the same claim replaces this one.
void check(const std::string &claim, std::function<bool()> holds);

} // namespace myriad
