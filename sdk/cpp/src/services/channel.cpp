#include "../channel.h"

#include <cerrno>
#include <fcntl.h>

namespace myriad::detail::channel {

namespace {

// Myriad sets this variable of the environment to say that the pipes are open.
constexpr const char *marker = "MYRIAD_BLOCK_CODE";

constexpr size_t bufferSize = 64 << 10;
constexpr unsigned varintBits = 7;
constexpr unsigned varintHasMore = 1U << varintBits;

std::array<unsigned char, bufferSize> input;
size_t inputStart = 0;
size_t inputEnd = 0;

std::array<unsigned char, bufferSize> output;
size_t outputEnd = 0;
// The output up to here is whole records.
size_t wholeEnd = 0;

// Myriad has gone, or has no more use for this process.
[[noreturn]] void leave() { _exit(1); }

unsigned char readByte() {
    while (inputStart == inputEnd) {
        const ssize_t count = read(requestPipe, input.data(), input.size());
        if (count == 0 || (count < 0 && errno != EINTR)) {
            leave();
        }
        inputStart = 0;
        inputEnd = std::max<ssize_t>(count, 0);
    }
    return input[inputStart++];
}

void writeByte(unsigned char byte) {
    if (outputEnd == output.size()) {
        flush();
    }
    output[outputEnd++] = byte;
}

} // namespace

void open() {
    if (std::getenv(marker) == nullptr) {
        std::cerr << "Myriad runs this program: myriad lattice -p FOLDER\n";
        std::exit(2);
    }
    // A command that the program starts must not keep the pipes open.
    fcntl(requestPipe, F_SETFD, FD_CLOEXEC);
    fcntl(recordPipe, F_SETFD, FD_CLOEXEC);
}

int64_t readInt() {
    uint64_t zigzag = 0;
    unsigned byte = varintHasMore;
    for (unsigned shift = 0; byte >= varintHasMore; shift += varintBits) {
        byte = readByte();
        zigzag |= uint64_t(byte % varintHasMore) << shift;
    }
    return int64_t(zigzag >> 1 ^ -(zigzag & 1));
}

double readReal() {
    const int64_t bits = readInt();
    double value = 0;
    std::memcpy(&value, &bits, sizeof value);
    return value;
}

std::string readText() {
    std::string text(readInt(), '\0');
    for (char &character : text) {
        character = char(readByte());
    }
    return text;
}

// The elements of a list in braces are evaluated in order.
Cell3DPosition readCell() { return {short(readInt()), short(readInt()), short(readInt())}; }
Vector3D readVector() { return {readReal(), readReal(), readReal()}; }

void begin(Record kind) { writeInt(int64_t(kind)); }

void writeInt(int64_t value) {
    uint64_t zigzag = uint64_t(value) << 1 ^ uint64_t(value >> 63);
    for (; zigzag >= varintHasMore; zigzag >>= varintBits) {
        writeByte(zigzag % varintHasMore + varintHasMore);
    }
    writeByte(zigzag);
}

void writeReal(double value) {
    int64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    writeInt(bits);
}

void writeText(std::string_view text) {
    writeInt(int64_t(text.size()));
    for (const char character : text) {
        writeByte(character);
    }
}

void writeCell(const Cell3DPosition &cell) {
    for (const short coordinate : cell.pt) {
        writeInt(coordinate);
    }
}

void end() {
    wholeEnd = outputEnd;
    // Sending early leaves room, so that a record of ordinary length is never sent in part.
    if (outputEnd > output.size() / 2) {
        flush();
    }
}

void abandonRecord() { outputEnd = wholeEnd; }

void flush() {
    for (size_t sent = 0; sent < outputEnd;) {
        const ssize_t count = write(recordPipe, &output[sent], outputEnd - sent);
        if (count < 0 && errno != EINTR) {
            leave();
        }
        sent += std::max<ssize_t>(count, 0);
    }
    outputEnd = 0;
    wholeEnd = 0;
}

} // namespace myriad::detail::channel
