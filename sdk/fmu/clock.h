/* The time-based clocks of FMI 3. The FMU says when such a clock ticks, and the importer must then activate it. */
#ifndef MYRIAD_FMU_CLOCK_H
#define MYRIAD_FMU_CLOCK_H

#include <math.h>

#include "model.h"

/* These are the standard's values of intervalVariability, numbered as in Myriad's package fmu. */
typedef enum { CLOCK_CONSTANT, CLOCK_FIXED, CLOCK_TUNABLE, CLOCK_CHANGING, CLOCK_COUNTDOWN } ClockKind;

/* All times are in seconds. */
typedef struct {
  ClockKind kind;
  uint32_t reference;
  /* The description may state the interval and the delay of the first tick. If not, the FMU is asked for them. */
  bool is_stated;
  double interval;
  double shift;
  /* The next tick is a number of intervals after the origin, so that rounding errors do not add up. The origin is
   * infinite while no tick is planned. */
  double origin;
  double intervals;
  bool is_active;
} Clock;

static bool clock_is_periodic(const Clock *clock) { return clock->kind <= CLOCK_TUNABLE; }

static double clock_next_tick(const Clock *clock) { return clock->origin + clock->intervals * clock->interval; }

/* Asks the FMU for the clock's interval. Returns true if that is a new one. */
static bool clock_ask_interval(Clock *clock, const Model *model) {
  double interval = 0;
  fmi3IntervalQualifier qualifier = fmi3IntervalNotYetKnown;
  require(model, FMI3(model, GetIntervalDecimal)(model->instance, &clock->reference, 1, &interval, &qualifier),
          "GetIntervalDecimal");
  if (qualifier != fmi3IntervalChanged) {
    return false;
  }
  if (!(interval > 0 || (interval == 0 && !clock_is_periodic(clock)))) {
    fprintf(stderr, "the FMU gives its clock of value reference %u the interval %g s\n", (unsigned)clock->reference,
            interval);
    exit(1);
  }
  clock->interval = interval;
  return true;
}

/* Plans the first tick, in initialisation mode at the time start. */
static void clock_start(Clock *clock, const Model *model, double start) {
  clock->origin = INFINITY;
  if (!clock->is_stated && !clock_ask_interval(clock, model)) {
    return;
  }
  if (!clock_is_periodic(clock)) {
    clock->origin = start;
    clock->intervals = 1;
    return;
  }
  if (!clock->is_stated) {
    require(model, FMI3(model, GetShiftDecimal)(model->instance, &clock->reference, 1, &clock->shift),
            "GetShiftDecimal");
  }
  clock->origin = start + clock->shift;
}

/* Activates the clock, in event mode. */
static void clock_tick(Clock *clock, const Model *model) {
  const fmi3Clock active = fmi3ClockActive;
  require(model, FMI3(model, SetClock)(model->instance, &clock->reference, 1, &active), "SetClock");
  clock->is_active = true;
  if (clock_is_periodic(clock)) {
    clock->intervals++;
  } else {
    clock->origin = INFINITY;
  }
}

/* Follows a change of the interval, after the FMU has updated its discrete states at the time now. */
static void clock_update(Clock *clock, const Model *model, double now) {
  const bool repeats_interval = clock->kind == CLOCK_CHANGING && clock->is_active;
  const bool may_change =
      repeats_interval || clock->kind == CLOCK_COUNTDOWN || (clock->kind == CLOCK_TUNABLE && !clock->is_stated);
  clock->is_active = false;
  if ((may_change && clock_ask_interval(clock, model)) || repeats_interval) {
    clock->origin = now;
    clock->intervals = 1;
  }
}

#endif
