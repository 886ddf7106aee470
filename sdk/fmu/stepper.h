/* Takes an FMU through time. In FMI 3 one step of the bus may take several of the FMU's, because it stops at each
 * event: a time that it has announced, a tick of a clock, or a change of state at which it returns early. */
#ifndef MYRIAD_FMU_STEPPER_H
#define MYRIAD_FMU_STEPPER_H

#include "clock.h"
#include "model.h"

/* An FMU that takes this many steps or event iterations at one time will never get past it. */
#define MAX_STALLS 100000

/* All times are in seconds. */
typedef struct {
  Model *model;
  Clock *clocks;
  size_t clock_count;
  /* This is the FMU's present communication point. */
  double time;
  /* This is the time event that the FMU has announced, or infinity. */
  double next_event;
  /* This counts the steps and event iterations since time last advanced. */
  long stalls;
  bool is_in_event_mode;
  /* This says that the FMU has asked to end the simulation. */
  bool has_ended;
} Stepper;

/* Reports whether the time a is before b by more than half of the bus's nanosecond, and than a few rounding errors. */
static bool is_before(double a, double b) { return a + 0.5e-9 + 1e-15 * a < b; }

static void stepper_count_stall(Stepper *stepper) {
  if (++stepper->stalls > MAX_STALLS) {
    fprintf(stderr, "the FMU is stuck at %.9g s, after %d events or early returns there\n", stepper->time, MAX_STALLS);
    exit(1);
  }
}

/* Returns the time of the next tick of any clock, or infinity. */
static double stepper_next_tick(const Stepper *stepper) {
  double next = INFINITY;
  for (size_t i = 0; i < stepper->clock_count; i++) {
    next = fmin(next, clock_next_tick(&stepper->clocks[i]));
  }
  return next;
}

/* Enters event mode, if the FMU uses it and is not there yet. stepper_handle_events leaves it. */
static void stepper_raise_event(Stepper *stepper) {
  if (stepper->model->uses_event_mode && !stepper->is_in_event_mode) {
    model_call(stepper->model, "EnterEventMode");
    stepper->is_in_event_mode = true;
  }
}

static void stepper_tick_due_clocks(Stepper *stepper) {
  for (size_t i = 0; i < stepper->clock_count; i++) {
    Clock *clock = &stepper->clocks[i];
    if (is_before(stepper->time, clock_next_tick(clock))) {
      continue;
    }
    clock_tick(clock, stepper->model);
    if (!is_before(stepper->time, clock_next_tick(clock))) {
      fprintf(stderr, "the FMU has a clock that ticks every %g s, and cannot vary its step; shorten Refresh to that\n",
              clock->interval);
      exit(1);
    }
  }
}

/* If the FMU is in event mode, iterates until its discrete states are settled, and returns to step mode. */
static void stepper_handle_events(Stepper *stepper) {
  const Model *model = stepper->model;
  while (stepper->is_in_event_mode && !stepper->has_ended) {
    stepper_count_stall(stepper);
    stepper_tick_due_clocks(stepper);

    bool needs_update = false;
    bool has_new_nominals = false;
    bool has_new_states = false;
    bool has_next_event = false;
    double next_event = 0;
    require(model,
            FMI3(model, UpdateDiscreteStates)(model->instance, &needs_update, &stepper->has_ended, &has_new_nominals,
                                              &has_new_states, &has_next_event, &next_event),
            "UpdateDiscreteStates");
    if (stepper->has_ended) {
      return;
    }
    stepper->next_event = has_next_event ? next_event : INFINITY;
    for (size_t i = 0; i < stepper->clock_count; i++) {
      clock_update(&stepper->clocks[i], model, stepper->time);
    }

    if (!needs_update && is_before(stepper->time, stepper_next_tick(stepper))) {
      model_call(model, "EnterStepMode");
      stepper->is_in_event_mode = false;
    }
  }
}

/* Leaves initialisation mode at the time start. An FMU that uses event mode is then in it, for its first events. */
static void stepper_start(Stepper *stepper, double start) {
  stepper->time = start;
  stepper->next_event = INFINITY;
  for (size_t i = 0; i < stepper->clock_count; i++) {
    clock_start(&stepper->clocks[i], stepper->model, start);
  }
  model_call(stepper->model, "ExitInitializationMode");
  stepper->is_in_event_mode = stepper->model->uses_event_mode;
  stepper_handle_events(stepper);
}

/* Returns where a step towards the time to must stop. An FMU that cannot vary its step meets its events late. */
static double stepper_next_stop(const Stepper *stepper, double to) {
  double stop = stepper_next_tick(stepper);
  /* An FMU with a coarse solver may still announce an event whose time has come. It is offered again after the step. */
  if (is_before(stepper->time, stepper->next_event)) {
    stop = fmin(stop, stepper->next_event);
  }
  return stepper->model->has_variable_step && is_before(stop, to) ? stop : to;
}

/* Advances the FMU to the time to, through all events up to and at that time, unless it ends the simulation first. */
static void stepper_advance(Stepper *stepper, double to) {
  while (!stepper->has_ended && is_before(stepper->time, to)) {
    const Step step = model_step(stepper->model, stepper->time, stepper_next_stop(stepper, to));
    if (is_before(stepper->time, step.reached)) {
      stepper->stalls = 0;
    }
    stepper_count_stall(stepper);
    stepper->time = step.reached;
    stepper->has_ended = step.wants_to_end;

    const bool is_event_due = !is_before(stepper->time, fmin(stepper->next_event, stepper_next_tick(stepper)));
    if (!stepper->has_ended && (step.has_event || is_event_due)) {
      stepper_raise_event(stepper);
      stepper_handle_events(stepper);
    }
  }
}

#endif
