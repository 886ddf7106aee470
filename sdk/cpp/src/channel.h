// The channel to Myriad: a pipe for requests, and one for records.
//
// Myriad sends a request and reads records up to the reply. A question is a record too, and its answer arrives in place
// of a request. Each request and each record is its kind followed by values, with no lengths. A whole number is a
// zigzag varint, a real one is the varint of its bits, and a text is its length and its bytes.
//
// The other side is internal/worlds/lattice/blockcode/protocol.go. The two are always built from the same release.
#pragma once

#include <myriad/visiblesim.h>

namespace myriad::detail {

enum class Request {
    advance,
    command,
    watch,
    modules,
    counts,
    digest,
    inspect,
    caption,
    flights,
    trace,
    explain,
    finish,
    close
};

enum class Record {
    reply,
    failure,
    refusal,
    warning,
    place,
    paint,
    number,
    line,
    highlight,
    // These are questions. The first two get an answer only if the run awaits its constraints.
    mayMove,
    hasLanded,
    isInside,
    loadXml,
    saveWorld,
};

namespace channel {

// Myriad opens the pipes as these descriptors.
constexpr int requestPipe = 3;
constexpr int recordPipe = 4;

// Finds the pipes. It ends the process with advice if the program was not started by Myriad.
void open();

int64_t readInt();
double readReal();
std::string readText();
inline bool readBool() { return readInt() != 0; }
Cell3DPosition readCell();
Vector3D readVector();

// Starts a record. Until end or flush is called, abandonRecord can take it back.
void begin(Record kind);
void writeInt(int64_t value);
void writeReal(double value);
void writeText(std::string_view text);
void writeCell(const Cell3DPosition &cell);
// Marks the record as whole.
void end();
void abandonRecord();
// Ends the record, and sends all that is waiting. It is safe in a signal handler.
void flush();

} // namespace channel
} // namespace myriad::detail
