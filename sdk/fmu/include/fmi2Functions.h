/* The types and the co-simulation functions of FMI 2.0, under the standard's names. The host uses them, and so does an
 * FMU that comes as source code, since the standard leaves these headers to the importer. Only the functions that the
 * host calls are declared. Their names get no prefix, as each FMU is a library of its own. */
#ifndef fmi2Functions_h
#define fmi2Functions_h

#include <stdlib.h>

#define fmi2Version "2.0"
#define fmi2TypesPlatform "default"
#define fmi2True 1
#define fmi2False 0
#ifndef FMI2_Export
#define FMI2_Export __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef void *fmi2Component;
typedef void *fmi2ComponentEnvironment;
typedef void *fmi2FMUstate;
typedef unsigned int fmi2ValueReference;
typedef double fmi2Real;
typedef int fmi2Integer;
typedef int fmi2Boolean;
typedef char fmi2Char;
typedef char fmi2Byte;
typedef const char *fmi2String;

typedef enum { fmi2OK, fmi2Warning, fmi2Discard, fmi2Error, fmi2Fatal, fmi2Pending } fmi2Status;
typedef enum { fmi2ModelExchange, fmi2CoSimulation } fmi2Type;
typedef enum { fmi2DoStepStatus, fmi2PendingStatus, fmi2LastSuccessfulTime, fmi2Terminated } fmi2StatusKind;

/* The message is a format for printf, and its arguments follow. */
typedef void (*fmi2CallbackLogger)(fmi2ComponentEnvironment environment, fmi2String instance, fmi2Status status,
                                   fmi2String category, fmi2String message, ...);
typedef void *(*fmi2CallbackAllocateMemory)(size_t count, size_t size);
typedef void (*fmi2CallbackFreeMemory)(void *memory);
typedef void (*fmi2StepFinished)(fmi2ComponentEnvironment environment, fmi2Status status);

typedef struct {
  fmi2CallbackLogger logger;
  fmi2CallbackAllocateMemory allocateMemory;
  fmi2CallbackFreeMemory freeMemory;
  fmi2StepFinished stepFinished;
  fmi2ComponentEnvironment componentEnvironment;
} fmi2CallbackFunctions;

typedef struct {
  fmi2Boolean newDiscreteStatesNeeded;
  fmi2Boolean terminateSimulation;
  fmi2Boolean nominalsOfContinuousStatesChanged;
  fmi2Boolean valuesOfContinuousStatesChanged;
  fmi2Boolean nextEventTimeDefined;
  fmi2Real nextEventTime;
} fmi2EventInfo;

/* Declares a function, and its type under the name with TYPE at the end. */
#define MYRIAD_FMI2(result, name, ...)    \
  typedef result name##TYPE(__VA_ARGS__); \
  FMI2_Export name##TYPE name

MYRIAD_FMI2(fmi2Component, fmi2Instantiate, fmi2String instance, fmi2Type type, fmi2String guid, fmi2String resources,
            const fmi2CallbackFunctions *callbacks, fmi2Boolean is_visible, fmi2Boolean is_logging);
MYRIAD_FMI2(fmi2Status, fmi2SetupExperiment, fmi2Component, fmi2Boolean has_tolerance, fmi2Real tolerance,
            fmi2Real start, fmi2Boolean has_stop, fmi2Real stop);
MYRIAD_FMI2(fmi2Status, fmi2EnterInitializationMode, fmi2Component);
MYRIAD_FMI2(fmi2Status, fmi2ExitInitializationMode, fmi2Component);
MYRIAD_FMI2(fmi2Status, fmi2DoStep, fmi2Component, fmi2Real time, fmi2Real step, fmi2Boolean never_rolls_back);
MYRIAD_FMI2(fmi2Status, fmi2GetBooleanStatus, fmi2Component, fmi2StatusKind kind, fmi2Boolean *value);
MYRIAD_FMI2(fmi2Status, fmi2Terminate, fmi2Component);
MYRIAD_FMI2(void, fmi2FreeInstance, fmi2Component);

/* Declares the getter and the setter of a type. They take references, the count of those, and the values. */
#define MYRIAD_FMI2_ACCESSORS(type)                                                                         \
  MYRIAD_FMI2(fmi2Status, fmi2Get##type, fmi2Component, const fmi2ValueReference *, size_t, fmi2##type *); \
  MYRIAD_FMI2(fmi2Status, fmi2Set##type, fmi2Component, const fmi2ValueReference *, size_t, const fmi2##type *)

MYRIAD_FMI2_ACCESSORS(Real);
MYRIAD_FMI2_ACCESSORS(Integer);
MYRIAD_FMI2_ACCESSORS(Boolean);
MYRIAD_FMI2_ACCESSORS(String);

#ifdef __cplusplus
}
#endif
#endif
