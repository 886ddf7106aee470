/* The types and the co-simulation functions of FMI 3.0, under the standard's names. The host uses them, and so does an
 * FMU that comes as source code, since the standard leaves these headers to the importer. Only the functions that the
 * host calls are declared. Their names get no prefix, as each FMU is a library of its own. */
#ifndef fmi3Functions_h
#define fmi3Functions_h

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#define fmi3Version "3.0"
#define fmi3True true
#define fmi3False false
#define fmi3ClockActive true
#define fmi3ClockInactive false
#ifndef FMI3_Export
#define FMI3_Export __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef void *fmi3Instance;
typedef void *fmi3InstanceEnvironment;
typedef void *fmi3FMUState;
typedef uint32_t fmi3ValueReference;
typedef float fmi3Float32;
typedef double fmi3Float64;
typedef int8_t fmi3Int8;
typedef int16_t fmi3Int16;
typedef int32_t fmi3Int32;
typedef int64_t fmi3Int64;
typedef uint8_t fmi3UInt8;
typedef uint16_t fmi3UInt16;
typedef uint32_t fmi3UInt32;
typedef uint64_t fmi3UInt64;
typedef bool fmi3Boolean;
typedef bool fmi3Clock;
typedef char fmi3Char;
typedef uint8_t fmi3Byte;
typedef const char *fmi3String;
typedef const uint8_t *fmi3Binary;

typedef enum { fmi3OK, fmi3Warning, fmi3Discard, fmi3Error, fmi3Fatal } fmi3Status;
typedef enum { fmi3Independent, fmi3Constant, fmi3Fixed, fmi3Tunable, fmi3Discrete, fmi3Dependent } fmi3DependencyKind;
typedef enum { fmi3IntervalNotYetKnown, fmi3IntervalUnchanged, fmi3IntervalChanged } fmi3IntervalQualifier;

typedef void (*fmi3LogMessageCallback)(fmi3InstanceEnvironment environment, fmi3Status status, fmi3String category,
                                       fmi3String message);
typedef void (*fmi3IntermediateUpdateCallback)(fmi3InstanceEnvironment environment, fmi3Float64 time,
                                               fmi3Boolean wants_set, fmi3Boolean allows_get, fmi3Boolean is_step_done,
                                               fmi3Boolean can_return_early, fmi3Boolean *wants_early_return,
                                               fmi3Float64 *early_return_time);
typedef void (*fmi3ClockUpdateCallback)(fmi3InstanceEnvironment environment);
typedef void (*fmi3LockPreemptionCallback)(void);
typedef void (*fmi3UnlockPreemptionCallback)(void);

/* Declares a function, and its type under the name with TYPE at the end. */
#define MYRIAD_FMI3(result, name, ...)    \
  typedef result name##TYPE(__VA_ARGS__); \
  FMI3_Export name##TYPE name

MYRIAD_FMI3(fmi3Instance, fmi3InstantiateCoSimulation, fmi3String instance, fmi3String token, fmi3String resources,
            fmi3Boolean is_visible, fmi3Boolean is_logging, fmi3Boolean uses_event_mode,
            fmi3Boolean allows_early_return, const fmi3ValueReference *intermediates, size_t intermediate_count,
            fmi3InstanceEnvironment, fmi3LogMessageCallback, fmi3IntermediateUpdateCallback);
MYRIAD_FMI3(fmi3Status, fmi3EnterInitializationMode, fmi3Instance, fmi3Boolean has_tolerance, fmi3Float64 tolerance,
            fmi3Float64 start, fmi3Boolean has_stop, fmi3Float64 stop);
MYRIAD_FMI3(fmi3Status, fmi3ExitInitializationMode, fmi3Instance);
MYRIAD_FMI3(fmi3Status, fmi3DoStep, fmi3Instance, fmi3Float64 time, fmi3Float64 step, fmi3Boolean never_rolls_back,
            fmi3Boolean *has_event, fmi3Boolean *wants_to_end, fmi3Boolean *has_returned_early, fmi3Float64 *reached);
MYRIAD_FMI3(fmi3Status, fmi3EnterEventMode, fmi3Instance);
MYRIAD_FMI3(fmi3Status, fmi3UpdateDiscreteStates, fmi3Instance, fmi3Boolean *needs_update, fmi3Boolean *wants_to_end,
            fmi3Boolean *has_new_nominals, fmi3Boolean *has_new_states, fmi3Boolean *has_next_event,
            fmi3Float64 *next_event);
MYRIAD_FMI3(fmi3Status, fmi3EnterStepMode, fmi3Instance);
MYRIAD_FMI3(fmi3Status, fmi3SetClock, fmi3Instance, const fmi3ValueReference *, size_t, const fmi3Clock *);
MYRIAD_FMI3(fmi3Status, fmi3GetIntervalDecimal, fmi3Instance, const fmi3ValueReference *, size_t, fmi3Float64 *,
            fmi3IntervalQualifier *);
MYRIAD_FMI3(fmi3Status, fmi3GetShiftDecimal, fmi3Instance, const fmi3ValueReference *, size_t, fmi3Float64 *);
MYRIAD_FMI3(fmi3Status, fmi3Terminate, fmi3Instance);
MYRIAD_FMI3(void, fmi3FreeInstance, fmi3Instance);
MYRIAD_FMI3(fmi3Status, fmi3GetBinary, fmi3Instance, const fmi3ValueReference *, size_t, size_t *sizes, fmi3Binary *,
            size_t);
MYRIAD_FMI3(fmi3Status, fmi3SetBinary, fmi3Instance, const fmi3ValueReference *, size_t, const size_t *sizes,
            const fmi3Binary *, size_t);

/* Declares the getter and the setter of a type. They take references, their count, the values, and their count. */
#define MYRIAD_FMI3_ACCESSORS(type)                                                                                \
  MYRIAD_FMI3(fmi3Status, fmi3Get##type, fmi3Instance, const fmi3ValueReference *, size_t, fmi3##type *, size_t); \
  MYRIAD_FMI3(fmi3Status, fmi3Set##type, fmi3Instance, const fmi3ValueReference *, size_t, const fmi3##type *, size_t)

MYRIAD_FMI3_ACCESSORS(Float32);
MYRIAD_FMI3_ACCESSORS(Float64);
MYRIAD_FMI3_ACCESSORS(Int8);
MYRIAD_FMI3_ACCESSORS(Int16);
MYRIAD_FMI3_ACCESSORS(Int32);
MYRIAD_FMI3_ACCESSORS(Int64);
MYRIAD_FMI3_ACCESSORS(UInt8);
MYRIAD_FMI3_ACCESSORS(UInt16);
MYRIAD_FMI3_ACCESSORS(UInt32);
MYRIAD_FMI3_ACCESSORS(UInt64);
MYRIAD_FMI3_ACCESSORS(Boolean);
MYRIAD_FMI3_ACCESSORS(String);

#ifdef __cplusplus
}
#endif
#endif
