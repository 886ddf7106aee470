/* One instance of an FMU, behind functions that are the same for FMI 2 and FMI 3. Any call that fails ends the process,
 * after the FMU's own messages have gone to the log. The standard allows no further step after an error, and no call at
 * all after a fatal one. */
#ifndef MYRIAD_FMU_MODEL_H
#define MYRIAD_FMU_MODEL_H

#include <dlfcn.h>
#include <stdarg.h>

#include "../c/myriad.h"
#include "include/fmi2Functions.h"
#include "include/fmi3Functions.h"

/* These are the kinds of element, numbered as in Myriad's package message. */
typedef enum {
  KIND_BOOL,
  KIND_INT8,
  KIND_INT16,
  KIND_INT32,
  KIND_INT64,
  KIND_UINT8,
  KIND_UINT16,
  KIND_UINT32,
  KIND_UINT64,
  KIND_FLOAT32,
  KIND_FLOAT64,
  KIND_STRING,
  KIND_COUNT
} Kind;

/* These give each kind's name in the getters and setters of FMI 2, which lacks some, and of FMI 3. */
static const char *const FMI2_TYPES[KIND_COUNT] = {
    [KIND_BOOL] = "Boolean", [KIND_INT32] = "Integer", [KIND_FLOAT64] = "Real", [KIND_STRING] = "String"};
static const char *const FMI3_TYPES[KIND_COUNT] = {"Boolean", "Int8",   "Int16",  "Int32",   "Int64",   "UInt8",
                                                   "UInt16",  "UInt32", "UInt64", "Float32", "Float64", "String"};

/* The statuses have the same numbers in both versions. */
static const char *const STATUS_NAMES[] = {"OK", "Warning", "Discard", "Error", "Fatal", "Pending"};

/* A function of the FMU is cast to its own type before it is called. */
typedef void (*Function)(void);
/* All getters and setters of one version differ only in what their values point to. */
typedef int (*Accessor2)(void *instance, const uint32_t *references, size_t count, void *values);
typedef int (*Accessor3)(void *instance, const uint32_t *references, size_t count, void *values, size_t value_count);

typedef struct {
  /* This is FMI's major version, 2 or 3. */
  int version;
  const char *identifier;
  /* These are only for FMI 3. An FMU whose steps may vary in length is allowed to return early. */
  bool uses_event_mode;
  bool needs_event_mode;
  bool has_variable_step;
  void *library;
  void *instance;
  Function do_step;
  /* The getters and the setters are looked up when they are first used. */
  Function accessors[2][KIND_COUNT];
} Model;

typedef enum { GET, SET } Access;

static const char *status_name(int status) {
  return status >= fmi2OK && status <= fmi2Pending ? STATUS_NAMES[status] : "an unknown status";
}

/* Exits unless the status that the function has returned is OK or a warning. */
static void require(const Model *model, int status, const char *function) {
  if (status != fmi2OK && status != fmi2Warning) {
    fprintf(stderr, "the FMU's fmi%d%s has returned %s\n", model->version, function, status_name(status));
    exit(1);
  }
}

/* Returns the function whose name follows fmi2 or fmi3, or exits. In source code the identifier may come first. */
static Function find_function(const Model *model, const char *name) {
  char symbol[1024];
  snprintf(symbol, sizeof symbol, "%s_fmi%d%s", model->identifier, model->version, name);
  void *address = dlsym(model->library, symbol);
  if (!address) {
    snprintf(symbol, sizeof symbol, "fmi%d%s", model->version, name);
    address = dlsym(model->library, symbol);
  }
  if (!address) {
    fprintf(stderr, "the FMU's library lacks the function %s\n", symbol);
    exit(1);
  }
  Function function = NULL;
  memcpy((void *)&function, (const void *)&address, sizeof function);
  return function;
}

/* These return a function of FMI 2 or FMI 3 with its own type. */
#define FMI2(model, name) ((fmi2##name##TYPE *)find_function(model, #name))
#define FMI3(model, name) ((fmi3##name##TYPE *)find_function(model, #name))

static void log_fmi2(void *environment, const char *instance, fmi2Status status, const char *category,
                     const char *format, ...) {
  (void)environment;
  (void)instance;
  (void)category;
  va_list arguments;
  va_start(arguments, format);
  printf("%s: ", status_name((int)status));
  vprintf(format, arguments);
  printf("\n");
  va_end(arguments);
}

static void log_fmi3(void *environment, fmi3Status status, const char *category, const char *message) {
  (void)environment;
  (void)category;
  printf("%s: %s\n", status_name((int)status), message);
}

static void *instantiate_fmi3(const Model *model, const char *token, const char *resources) {
  const bool allows_early_return = model->has_variable_step;
  return FMI3(model, InstantiateCoSimulation)(model->identifier, token, resources, false, false, model->uses_event_mode,
                                              allows_early_return, NULL, 0, NULL, log_fmi3, NULL);
}

/* Loads the library and makes the instance. */
static void model_instantiate(Model *model, const char *library, const char *token, const char *resources) {
  static const fmi2CallbackFunctions callbacks = {.logger = log_fmi2, .allocateMemory = calloc, .freeMemory = free};
  /* An FMU that embeds an interpreter needs its symbols to be global, for the extensions that it loads. */
  model->library = dlopen(library, RTLD_LAZY | RTLD_GLOBAL);
  if (!model->library) {
    const char *cause = dlerror();
    fprintf(stderr, "cannot load the FMU's library: %s\n", cause);
    if (cause && (strstr(cause, "symbol: Py") || strstr(cause, "symbol: _Py"))) {
      fprintf(stderr, "it expects to run inside Python; give the module Env: {LD_PRELOAD: /path/to/libpython3.x.so}\n");
    }
    exit(1);
  }

  const char *name = model->identifier;
  if (model->version == 2) {
    model->instance = FMI2(model, Instantiate)(name, fmi2CoSimulation, token, resources, &callbacks, false, false);
  } else {
    model->instance = instantiate_fmi3(model, token, resources);
  }
  /* Some FMUs state an event mode that their library lacks. All but one with clocks must be able to do without. */
  if (!model->instance && model->uses_event_mode && !model->needs_event_mode) {
    printf("the FMU has refused event mode, so it is asked to handle its events itself\n");
    model->uses_event_mode = false;
    model->instance = instantiate_fmi3(model, token, resources);
  }
  if (!model->instance) {
    myriad_quit("the FMU has refused to make an instance");
  }
  model->do_step = find_function(model, "DoStep");
}

/* Enters initialisation mode, for a run from the time start, in seconds, with no end and no tolerance. */
static void model_enter_initialization(const Model *model, double start) {
  const char *function = "EnterInitializationMode";
  if (model->version == 2) {
    require(model, FMI2(model, SetupExperiment)(model->instance, false, 0, start, false, 0), "SetupExperiment");
    require(model, FMI2(model, EnterInitializationMode)(model->instance), function);
  } else {
    require(model, FMI3(model, EnterInitializationMode)(model->instance, false, 0, start, false, 0), function);
  }
}

/* Calls the function with a name, which takes only the instance and returns a status. */
static void model_call(const Model *model, const char *name) {
  require(model, ((int (*)(void *))find_function(model, name))(model->instance), name);
}

/* Gets or sets the count elements of one variable. A bool is one byte, and a string is a pointer to its text. */
static void model_access(Model *model, Access access, Kind kind, uint32_t reference, void *values, size_t count) {
  const char *verb = access == GET ? "Get" : "Set";
  const char *type = model->version == 2 ? FMI2_TYPES[kind] : FMI3_TYPES[kind];
  char name[64];
  Function *accessor = &model->accessors[access][kind];
  if (!*accessor) {
    snprintf(name, sizeof name, "%s%s", verb, type);
    *accessor = find_function(model, name);
  }

  int status = fmi2OK;
  if (model->version == 3) {
    status = ((Accessor3)*accessor)(model->instance, &reference, 1, values, count);
  } else if (kind == KIND_BOOL) {
    bool *value = values;
    fmi2Boolean wide = access == SET && *value;
    status = ((Accessor2)*accessor)(model->instance, &reference, 1, &wide);
    *value = wide != 0;
  } else {
    status = ((Accessor2)*accessor)(model->instance, &reference, 1, values);
  }
  if (status != fmi2OK) {
    snprintf(name, sizeof name, "%s%s of value reference %u", verb, type, (unsigned)reference);
    require(model, status, name);
  }
}

/* This is the outcome of one call of DoStep. */
typedef struct {
  /* This is the new communication point, in seconds. */
  double reached;
  bool has_event;
  bool wants_to_end;
} Step;

static Step step_fmi2(const Model *model, double from, double to) {
  fmi2Status status = ((fmi2DoStepTYPE *)model->do_step)(model->instance, from, to - from, true);
  /* FMI 2 ends a simulation by discarding a step. A step that is discarded for any other reason is an error. */
  fmi2Boolean wants_to_end = false;
  if (status == fmi2Discard) {
    FMI2(model, GetBooleanStatus)(model->instance, fmi2Terminated, &wants_to_end);
  }
  if (!wants_to_end) {
    require(model, status, "DoStep");
  }
  return (Step){.reached = to, .wants_to_end = wants_to_end != 0};
}

static Step step_fmi3(const Model *model, double from, double to) {
  Step step = {.reached = to};
  bool has_returned_early = false;
  double reached = from;
  fmi3Status status = ((fmi3DoStepTYPE *)model->do_step)(model->instance, from, to - from, true, &step.has_event,
                                                         &step.wants_to_end, &has_returned_early, &reached);
  if (!step.wants_to_end || status != fmi3Discard) {
    require(model, status, "DoStep");
  }
  /* A whole step counts as having reached its end, even if the FMU's solver has stopped a little short of that. */
  if (has_returned_early && !step.wants_to_end && reached < to) {
    if (!model->has_variable_step) {
      myriad_quit("the FMU's fmi3DoStep has returned early, though it was told not to");
    }
    step.reached = reached > from ? reached : from;
  }
  return step;
}

/* Steps the model from one time in seconds towards another. */
static Step model_step(const Model *model, double from, double to) {
  return model->version == 2 ? step_fmi2(model, from, to) : step_fmi3(model, from, to);
}

static void model_free(const Model *model) {
  ((void (*)(void *))find_function(model, "FreeInstance"))(model->instance);
}

#endif
