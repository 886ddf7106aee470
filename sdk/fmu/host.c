/* Runs one FMU as a module of Myriad's bus. Myriad compiles this program once for a project, and starts it as:
 *
 *   host VERSION LIBRARY IDENTIFIER TOKEN RESOURCES CAPABILITIES CLOCKS PORT... PARAMETERS
 *
 * The capabilities are any of the words event-mode and variable-step. CLOCKS has KIND:REFERENCE:INTERVAL:SHIFT for each
 * time-based clock, in seconds. The interval is 0 if the FMU must be asked for it.
 *
 * There is one argument for each port, and one for the parameters. It is a role (in, out or parameters), and then
 * KIND:LENGTH:REFERENCE for each field. The length is 0 for a single value, and -1 for an array of any length. The
 * reference is that of the FMU's variable, or -1 if the field has none.
 *
 * The module's first step initialises the FMU. Each later one sets the inputs that are new, steps the FMU up to the
 * present, and publishes the outputs. So an input from the last step is held for the whole interval. */
#include "model.h"
#include "stepper.h"

enum {
  ARG_VERSION = 1,
  ARG_LIBRARY,
  ARG_IDENTIFIER,
  ARG_TOKEN,
  ARG_RESOURCES,
  ARG_CAPABILITIES,
  ARG_CLOCKS,
  ARG_FIRST_PORT
};

/* These give the size of each kind's element on the wire. A string's is that of its length. */
static const size_t KIND_SIZES[KIND_COUNT] = {1, 1, 2, 4, 8, 1, 2, 4, 8, 4, 8, 4};

#define ANY_LENGTH (-1)
#define NO_REFERENCE (-1)

typedef struct {
  Kind kind;
  long length;
  long long reference;
  /* This is the last value as it was on the wire. A change is an event, and only a changed parameter is set again. */
  MyriadBuffer last;
} Field;

typedef struct {
  bool is_output;
  Field *fields;
  size_t field_count;
} Port;

typedef struct {
  Model model;
  Stepper stepper;
  /* This says that initialisation is over. */
  bool is_running;
  MyriadLink link;
  /* The parameters come after the ports. */
  Port *ports;
  size_t port_count;
  /* These hold a field's elements, properly aligned, on their way to or from the FMU. */
  MyriadBuffer elements;
  MyriadBlock *strings;
} Host;

/* Reads the argument that describes a port. */
static Port parse_port(char *text) {
  MyriadBuffer fields = {0};
  char *cursor = strchr(text, ' ');
  while (cursor && *cursor) {
    Field field = {0};
    field.kind = (Kind)strtol(cursor, &cursor, 10);
    field.length = strtol(cursor + 1, &cursor, 10);
    field.reference = strtoll(cursor + 1, &cursor, 10);
    myriad_put(&fields, &field, sizeof field);
  }
  return (Port){
      .is_output = strncmp(text, "out", strlen("out")) == 0,
      .fields = (Field *)fields.bytes,
      .field_count = fields.size / sizeof(Field),
  };
}

/* Reads the argument that lists the clocks. */
static void parse_clocks(Stepper *stepper, char *cursor) {
  MyriadBuffer clocks = {0};
  while (*cursor) {
    Clock clock = {0};
    clock.kind = (ClockKind)strtol(cursor, &cursor, 10);
    clock.reference = (uint32_t)strtoul(cursor + 1, &cursor, 10);
    clock.interval = strtod(cursor + 1, &cursor);
    clock.shift = strtod(cursor + 1, &cursor);
    clock.is_stated = clock.interval > 0;
    myriad_put(&clocks, &clock, sizeof clock);
  }
  stepper->clocks = (Clock *)clocks.bytes;
  stepper->clock_count = clocks.size / sizeof(Clock);
}

/* Returns room for count elements of any kind. It is valid until the next call. */
static void *room_for(Host *host, size_t count) {
  host->elements.size = 0;
  return myriad_grow(&host->elements, count * sizeof(uint64_t));
}

/* Reports whether the size bytes at data differ from the field's last value, and makes them the last value. */
static bool remember(Field *field, const unsigned char *data, size_t size) {
  if (field->last.bytes && field->last.size == size && memcmp(field->last.bytes, data, size) == 0) {
    return false;
  }
  field->last.size = 0;
  myriad_put(&field->last, data, size);
  return true;
}

/* Reads a field at the cursor, and sets its variable. With only_if_changed, a repeated value is left out. */
static void set_field(Host *host, Field *field, const unsigned char **cursor, bool only_if_changed) {
  const unsigned char *start = *cursor;
  size_t count = field->length > 0 ? (size_t)field->length : 1;
  if (field->length == ANY_LENGTH) {
    count = myriad_get_length(cursor);
  }
  void *elements = room_for(host, count);
  if (field->kind == KIND_STRING) {
    myriad_free_blocks(&host->strings);
    myriad_get_strings(cursor, &host->strings, (const char **)elements, count);
  } else {
    myriad_get(cursor, elements, count * KIND_SIZES[field->kind]);
  }
  if (field->reference == NO_REFERENCE) {
    return;
  }
  const bool has_changed = remember(field, start, (size_t)(*cursor - start));
  if (!has_changed && only_if_changed) {
    return;
  }
  /* An input is held between steps, so each change is a jump, of which the standard wants the FMU to be told. */
  if (has_changed && host->is_running) {
    stepper_raise_event(&host->stepper);
  }

  Model *model = &host->model;
  uint32_t reference = (uint32_t)field->reference;
  if (field->length == ANY_LENGTH) {
    fmi3Binary bytes = elements;
    require(model, FMI3(model, SetBinary)(model->instance, &reference, 1, &count, &bytes, 1), "SetBinary");
  } else {
    model_access(model, SET, field->kind, reference, elements, count);
  }
}

/* Gets a field's variable, and appends it to the outbox. */
static void put_field(Host *host, const Field *field) {
  Model *model = &host->model;
  MyriadBuffer *outbox = &host->link.outbox;
  uint32_t reference = (uint32_t)field->reference;
  if (field->length == ANY_LENGTH) {
    size_t size = 0;
    fmi3Binary bytes = NULL;
    require(model, FMI3(model, GetBinary)(model->instance, &reference, 1, &size, &bytes, 1), "GetBinary");
    myriad_put_length(outbox, size);
    myriad_put(outbox, bytes, size);
    return;
  }

  size_t count = field->length > 0 ? (size_t)field->length : 1;
  void *elements = room_for(host, count);
  model_access(model, GET, field->kind, reference, elements, count);
  if (field->kind == KIND_STRING) {
    myriad_put_strings(outbox, (const char *const *)elements, count);
  } else {
    myriad_put(outbox, elements, count * KIND_SIZES[field->kind]);
  }
}

/* Gives the FMU the parameters and the messages of the last frame. */
static void set_inputs(Host *host) {
  MyriadHeader header;
  size_t offset = 0;
  const unsigned char *cursor = NULL;
  while ((cursor = myriad_next_entry(&host->link, &offset, &header))) {
    if (header.port == MYRIAD_HELLO) {
      continue;
    }
    bool is_parameters = header.port == MYRIAD_PARAMETERS;
    const Port *port = &host->ports[is_parameters ? host->port_count : header.port];
    for (size_t i = 0; i < port->field_count; i++) {
      set_field(host, &port->fields[i], &cursor, is_parameters);
    }
  }
}

static void publish_outputs(Host *host) {
  for (size_t number = 0; number < host->port_count; number++) {
    const Port *port = &host->ports[number];
    if (!port->is_output) {
      continue;
    }
    size_t entry = myriad_begin_entry(&host->link, (uint32_t)number);
    for (size_t i = 0; i < port->field_count; i++) {
      put_field(host, &port->fields[i]);
    }
    myriad_end_entry(&host->link, entry);
  }
}

/* Steps the FMU to the present. A module that was frozen has several periods to make up for. */
static void advance(Host *host) {
  Stepper *stepper = &host->stepper;
  const double now = myriad_seconds(host->link.now);
  const double period = host->link.dt;
  const double last_start = now - 1.5 * period;
  while (!stepper->has_ended && stepper->time < last_start) {
    stepper_advance(stepper, stepper->time + period);
  }
  stepper_advance(stepper, now);
}

/* Publishes the outputs, and ends the run if the FMU has asked for that. */
static void answer(Host *host) {
  publish_outputs(host);
  if (host->stepper.has_ended) {
    printf("the FMU has ended the simulation\n");
    myriad_finish(&host->link, NULL);
  }
}

/* Serves the steps, from the first one that has just come to the end of the run. */
static void run(Host *host) {
  const double start = myriad_seconds(host->link.now);
  model_enter_initialization(&host->model, start);
  set_inputs(host);
  stepper_start(&host->stepper, start);
  host->is_running = true;
  answer(host);

  while (myriad_step(&host->link)) {
    set_inputs(host);
    stepper_handle_events(&host->stepper);
    advance(host);
    answer(host);
  }
  model_call(&host->model, "Terminate");
}

int main(int count, char **arguments) {
  static Host host;
  if (count <= ARG_FIRST_PORT) {
    myriad_quit("this is a module of a simulation; start it with: myriad modules run");
  }
  MyriadBuffer ports = {0};
  for (int i = ARG_FIRST_PORT; i < count; i++) {
    Port port = parse_port(arguments[i]);
    myriad_put(&ports, &port, sizeof port);
  }
  host.ports = (Port *)ports.bytes;
  host.port_count = (size_t)(count - ARG_FIRST_PORT - 1);
  host.model.version = (int)strtol(arguments[ARG_VERSION], NULL, 10);
  host.model.identifier = arguments[ARG_IDENTIFIER];
  host.model.uses_event_mode = strstr(arguments[ARG_CAPABILITIES], "event-mode") != NULL;
  host.model.has_variable_step = strstr(arguments[ARG_CAPABILITIES], "variable-step") != NULL;
  host.stepper.model = &host.model;
  parse_clocks(&host.stepper, arguments[ARG_CLOCKS]);
  host.model.needs_event_mode = host.stepper.clock_count > 0;

  /* The arguments come from the manifest of this very run, so there is no signature to compare. */
  myriad_connect(&host.link, NULL);
  model_instantiate(&host.model, arguments[ARG_LIBRARY], arguments[ARG_TOKEN], arguments[ARG_RESOURCES]);
  /* The first frame holds the parameters and the inputs' initial values, which become the FMU's start values. */
  set_inputs(&host);
  if (myriad_step(&host.link)) {
    run(&host);
  }
  model_free(&host.model);
  return 0;
}
