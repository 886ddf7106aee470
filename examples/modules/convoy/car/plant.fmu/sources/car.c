// A car whose acceleration follows the demand with a first-order lag. It stands in for a supplier's model, and has only
// those functions of FMI 2 that a plain co-simulation calls.
#include "fmi2Functions.h"

// These are the value references of modelDescription.xml.
enum { LAG, PLACE, GAP, DEMAND, POSITION, SPEED, ACCELERATION, VARIABLE_COUNT };

typedef struct {
  double values[VARIABLE_COUNT];
  const fmi2CallbackFunctions *callbacks;
} Car;

fmi2Component fmi2Instantiate(fmi2String name, fmi2Type type, fmi2String guid, fmi2String resources,
                              const fmi2CallbackFunctions *callbacks, fmi2Boolean is_visible, fmi2Boolean is_logging) {
  Car *car = malloc(sizeof *car);
  if (car) {
    *car = (Car){.values = {[LAG] = 0.2, [GAP] = 10}, .callbacks = callbacks};
  }
  return car;
}

void fmi2FreeInstance(fmi2Component car) { free(car); }

fmi2Status fmi2SetupExperiment(fmi2Component car, fmi2Boolean has_tolerance, fmi2Real tolerance, fmi2Real start,
                               fmi2Boolean has_stop, fmi2Real stop) {
  return fmi2OK;
}

fmi2Status fmi2EnterInitializationMode(fmi2Component car) { return fmi2OK; }

fmi2Status fmi2ExitInitializationMode(fmi2Component component) {
  double *values = ((Car *)component)->values;
  values[POSITION] = -values[PLACE] * values[GAP];
  return fmi2OK;
}

fmi2Status fmi2Terminate(fmi2Component car) { return fmi2OK; }

fmi2Status fmi2GetReal(fmi2Component car, const fmi2ValueReference *references, size_t count, fmi2Real *values) {
  for (size_t i = 0; i < count; i++) {
    values[i] = ((Car *)car)->values[references[i]];
  }
  return fmi2OK;
}

fmi2Status fmi2SetReal(fmi2Component car, const fmi2ValueReference *references, size_t count, const fmi2Real *values) {
  for (size_t i = 0; i < count; i++) {
    ((Car *)car)->values[references[i]] = values[i];
  }
  return fmi2OK;
}

fmi2Status fmi2DoStep(fmi2Component component, fmi2Real time, fmi2Real step, fmi2Boolean never_rolls_back) {
  Car *car = component;
  double *values = car->values;
  if (values[LAG] <= 0) {
    car->callbacks->logger(car->callbacks->componentEnvironment, "car", fmi2Error, "logStatusError",
                           "the lag is %g s, and must be above 0", values[LAG]);
    return fmi2Error;
  }

  // The lag is integrated by backward Euler, which is stable for any step.
  const int substeps = 10;
  const double dt = step / substeps;
  for (int i = 0; i < substeps; i++) {
    values[ACCELERATION] += (values[DEMAND] - values[ACCELERATION]) * dt / (values[LAG] + dt);
    values[SPEED] += values[ACCELERATION] * dt;
    values[POSITION] += values[SPEED] * dt;
  }
  return fmi2OK;
}
