// The text that programs write for people: each module's console, and the log.
#pragma once

#include "basics.h"

// The log. It goes to simulation.log with -l, and nowhere otherwise.
extern std::ofstream log_file;
#define LOGFILE
#define OUTPUT log_file
#define ERRPUT log_file

namespace myriad::detail {
// Says whether a viewer, a recording or the log takes console lines. Otherwise they are not even formatted.
inline bool isConsoleRead = false;
} // namespace myriad::detail

// A module's console. A line is complete when a C string ends with a newline, or at flush().
class ConsoleStream {
public:
    void setInfo(BaseSimulator::Scheduler *, bID id) { blockId = id; }
    void flush();

    ConsoleStream &operator<<(const char *text) {
        if (myriad::detail::isConsoleRead) {
            append(text);
        }
        return *this;
    }

    template <class T>
    ConsoleStream &operator<<(const T &value) {
        if (myriad::detail::isConsoleRead) {
            line() << value;
        }
        return *this;
    }

    // Takes std::endl.
    ConsoleStream &operator<<(std::ostream &(*)(std::ostream &)) { return *this << "\n"; }

private:
    std::ostream &line();
    void append(const char *text);

    // The unfinished line. The stream is made at the first use, and lasts as long as the module.
    std::ostringstream *pending = nullptr;
    bID blockId = 0;
};
