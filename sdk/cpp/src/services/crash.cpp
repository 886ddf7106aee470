// Every way in which a program can go wrong ends here, in one record: the module, the time, the cause and the calls.
// The journal up to that moment is sent first, so a recording stays whole.
#include "../runtime.h"

#include <csignal>
#include <cxxabi.h>
#include <dlfcn.h>
#include <sys/time.h>

#if __has_include(<execinfo.h>)
#include <execinfo.h>
#define MYRIAD_HAS_BACKTRACE
#endif

namespace myriad::detail {

namespace {

// The return addresses on the stack, the innermost first.
struct Calls {
    std::array<void *, 64> addresses{};
    int count = 0;

    void capture() {
#ifdef MYRIAD_HAS_BACKTRACE
        count = backtrace(addresses.data(), int(addresses.size()));
#endif
    }
};

// The calls at the latest throw. By the time that an exception is caught, they have left the stack.
Calls callsAtThrow;
bool isSilent = false;
// The address at which the program is loaded.
const char *programBase = nullptr;

uint64_t stepsOfProgress = 0;
// The watchdog's text is made beforehand, since a signal handler must not allocate.
std::string timeoutCause;

// Sends the failure and ends the process. It is safe in a signal handler.
[[noreturn]] void report(std::string_view cause, const Calls &calls, bool isInterrupted) {
    if (isSilent) {
        _exit(1);
    }
    const BuildingBlock *block = Scheduler::instance_.runningModule_;
    channel::abandonRecord();
    channel::begin(Record::failure);
    channel::writeInt(int64_t(now()));
    channel::writeInt(block != nullptr ? block->blockId : 0);
    channel::writeCell(block != nullptr ? block->position : Cell3DPosition());
    channel::writeText(cause);
    channel::writeInt(int64_t(isInterrupted));
    channel::writeInt(calls.count);
    for (int i = 0; i < calls.count; i++) {
        channel::writeInt(static_cast<const char *>(calls.addresses[i]) - programBase);
    }
    channel::flush();

    // What the program has printed comes last, in case it was stopped inside the library that holds it.
    alarm(1);
    std::fflush(stdout);
    _exit(1);
}

[[noreturn]] void reportHere(std::string_view cause, bool isInterrupted = false) {
    Calls calls;
    calls.capture();
    report(cause, calls, isInterrupted);
}

const char *describeSignal(int number, const void *address) {
    constexpr uintptr_t nullPageSize = 64 << 10;
    switch (number) {
    case SIGSEGV:
        return reinterpret_cast<uintptr_t>(address) < nullPageSize
                   ? "segmentation fault: it used a null pointer"
                   : "segmentation fault: it used a wrong address, or its stack overflowed";
    case SIGBUS:
        return "bus error: it used a wrong address";
    case SIGFPE:
        return "arithmetic error, such as a whole number divided by zero";
    case SIGABRT:
        return "it aborted";
    default:
        return "illegal instruction";
    }
}

void onFatalSignal(int number, siginfo_t *details, void *) { reportHere(describeSignal(number, details->si_addr)); }

// This is called after each second of processor time.
void onWatchdogTick(int) {
    static uint64_t lastProgress = 0;
    static int idleSeconds = 0;
    const uint64_t progress = stepsOfProgress + counts().events_;
    idleSeconds = progress == lastProgress ? idleSeconds + 1 : 0;
    lastProgress = progress;
    if (idleSeconds >= settings.handlerTimeout) {
        reportHere(timeoutCause, true);
    }
}

void onTerminate() {
    if (std::current_exception() != nullptr) {
        failWithException();
    }
    reportHere("it called std::terminate");
}

#ifdef __GLIBC__
// A program that calls exit(0) in a handler has finished its run. The results are still wanted, so requests are served
// from here until Myriad closes the run.
void onExit(int status, void *) {
    Scheduler &scheduler = Scheduler::instance_;
    if (isSilent) {
        _exit(1);
    }
    if (scheduler.state == Scheduler::ENDED && !isServing) {
        return;
    }
    if (status != 0 || !isAdvancing) {
        reportHere("it called exit(" + std::to_string(status) + ")");
    }
    scheduler.terminate = true;
    replyToAdvance();
    serve();
}
#endif

} // namespace

void fail(const std::string &cause) {
    std::cout.flush();
    if (settings.isDebugged) {
        std::cerr << cause << '\n';
        std::raise(SIGTRAP);
    }
    reportHere(cause);
}

void failAssertion(const char *condition, const char *file, unsigned line) {
    fail("the assertion at " + std::string(file) + ":" + std::to_string(line) + " failed: " + condition);
}

void failWithException() {
    std::string cause = "it threw " + nameOf(*abi::__cxa_current_exception_type());
    try {
        throw;
    } catch (const std::exception &error) {
        cause += std::string(": ") + error.what();
    } catch (const char *text) {
        cause += std::string(": ") + text;
    } catch (...) { // NOLINT(bugprone-empty-catch): the type is all that is known
    }
    std::cout.flush();
    report(cause, callsAtThrow, false);
}

std::string nameOf(const std::type_info &type) {
    const std::unique_ptr<char, void (*)(void *)> name(abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr),
                                                       free);
    return name != nullptr ? name.get() : type.name();
}

void catchCrashes() {
    Dl_info program{};
    dladdr(reinterpret_cast<void *>(&catchCrashes), &program);
    programBase = static_cast<const char *>(program.dli_fbase);
    // The first backtrace loads a library, which must not happen in a signal handler.
    Calls().capture();

    // The handlers have a stack of their own, since the program's may be the one that has overflowed.
    constexpr size_t stackSize = 256 << 10;
    stack_t stack{};
    stack.ss_sp = allocateLasting(stackSize);
    stack.ss_size = stackSize;
    sigaltstack(&stack, nullptr);

    struct sigaction action {};
    action.sa_sigaction = onFatalSignal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) {
        // The sanitizer explains a wrong address better, and then aborts.
        if (!usesOrdinaryHeap || number == SIGABRT) {
            sigaction(number, &action, nullptr);
        }
    }
    // The run goes on if nobody reads what the program prints.
    std::signal(SIGPIPE, SIG_IGN);
    std::set_terminate(onTerminate);
#ifdef __GLIBC__
    on_exit(onExit, nullptr);
#endif
}

void startWatchdog() {
    if (settings.handlerTimeout == 0) {
        return;
    }
    timeoutCause = "a handler has not returned after " + std::to_string(settings.handlerTimeout) +
                   "s of processor time, so it may be in an endless loop; if it needs longer, raise --handler-timeout";
    struct sigaction action {};
    action.sa_handler = onWatchdogTick;
    action.sa_flags = SA_RESTART | SA_ONSTACK;
    sigaction(SIGPROF, &action, nullptr);
    const itimerval everySecond{{1, 0}, {1, 0}};
    setitimer(ITIMER_PROF, &everySecond, nullptr);
}

void noteProgress() { stepsOfProgress++; }

void crashSilently() { isSilent = true; }

} // namespace myriad::detail

#ifdef __GLIBC__

// The macro assert calls this. The library's own would print the condition, and leave only an abort to report.
extern "C" void __assert_fail(const char *condition, const char *file, unsigned line, const char *) noexcept { // NOLINT
    myriad::detail::failAssertion(condition, file, line);
}

#ifndef MYRIAD_SANITIZE
// Each throw passes through here on its way to the library's function of the same symbol.
extern "C" void myriadThrow(void *object, void *type, void (*destroy)(void *)) __asm__("__cxa_throw")
    __attribute__((weak));

void myriadThrow(void *object, void *type, void (*destroy)(void *)) {
    static const auto libraryThrow = reinterpret_cast<decltype(&myriadThrow)>(dlsym(RTLD_NEXT, "__cxa_throw"));
    myriad::detail::callsAtThrow.capture();
    libraryThrow(object, type, destroy);
    __builtin_unreachable();
}
#endif

#endif
