// The scheduler, as programs see it. The queue itself is in the runtime.
#pragma once

#include "color.h"

#define SCHEDULER_MODE_FASTEST 1
#define SCHEDULER_MODE_REALTIME 2
#define SCHEDULER_MODE_DEBUG 3
#define SCHEDULER_LENGTH_DEFAULT 1
#define SCHEDULER_LENGTH_BOUNDED 2
#define SCHEDULER_LENGTH_INFINITE 3

namespace BaseSimulator {

// Events run in order of date, and those of one date in the order in which they were scheduled.
//
// The pace of a run belongs to its user. So the calls that pause, resume or change the mode do nothing, as in
// VisibleSim without its window.
class Scheduler {
public:
    enum State { NOTREADY, NOTSTARTED, ENDED, PAUSED, RUNNING };

    State state = NOTREADY;
    // A program sets this to end the run after the present event.
    std::atomic<bool> terminate{false};

    static Scheduler *getScheduler() { return &instance_; }

    Time now() const { return now_; }
    // Takes ownership of an event. It returns false, and drops the event, if its date is past or beyond the maximum.
    bool schedule(Event *event);
    void setMaximumDate(Time date) { maximumDate_ = date; }

    // These look at the events that have not run yet, and at the one that is running.
    int getNbEventsById(int type);
    bool hasEvent(int type, unsigned long blockId);
    void removeEventsToBlock(BuildingBlock *block);
    // Returns how many events have been made, despite its name.
    int getNbreMessages();

    // These return the module whose event is running, or null.
    BuildingBlock *getContextModule() const { return runningModule_; }
    BlockCode *getContextBlockCode() const;

    // Writes a line to a module's console.
    void trace(const std::string &line, bID id = 0, const Color & = WHITE);
    void printStats();

    State getState() const { return state; }
    void setState(State next) { state = next; }
    int getMode() const { return SCHEDULER_MODE_FASTEST; }
    int getSchedulerMode() const { return SCHEDULER_MODE_FASTEST; }
    int getSchedulerLength() const { return SCHEDULER_LENGTH_DEFAULT; }
    bool willAutoStart() const { return true; }
    bool willAutoStop() const { return true; }
    void setSchedulerMode(int) {}
    void setSchedulerLength(int) {}
    void setAutoStart(bool) {}
    void setAutoStop(bool) {}
    void start(int) {}
    void stop(Time) {}
    void restart() {}
    void toggle_pause() {}
    void waitForSchedulerEnd() {}
    void lock() {}
    void unlock() {}
    void printInfo() {}

    static Scheduler instance_;
    Time now_ = 0;
    Time maximumDate_ = TIME_MAX;
    BuildingBlock *runningModule_ = nullptr;
};

inline Scheduler *getScheduler() { return Scheduler::getScheduler(); }
inline void deleteScheduler() {}

} // namespace BaseSimulator
