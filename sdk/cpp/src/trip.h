// The stages of a move, for all families.
#pragma once

#include "runtime.h"

namespace myriad::detail {

// A trip is one move. The module departs, takes some steps, lands, and is then told that the move has ended.
//
// A step does nothing. But each stage is scheduled by the one before it, and so the steps decide how the landing is
// ordered among other events of the same date. They are kept for that reason.
class Trip {
public:
    BuildingBlock *block;
    Cell3DPosition destination;
    std::optional<uint8_t> orientation; // empty to keep it
    std::optional<Cell3DPosition> pivotCell;

    // The time before each step, and from the last step to the landing.
    std::vector<Time> stepDelays;
    Time landingDelay = 0;
    // The time from the landing to the end, and how much later than that the program's event is dated.
    Time endDelay = 0;
    Time noticeDelay = 0;
    // It says that the lattice's count of modules drops while the module is in transit.
    bool leavesCount = false;
    // It says that a destination outside the grid is no error, and that the module then never lands.
    bool isLostOutsideGrid = false;

    // These are set at the departure.
    Time departure = 0;
    Time landing = 0;

    // The type is that of the move's start event.
    Trip(BuildingBlock *block, int startType, const Cell3DPosition &destination)
        : block(block), destination(destination), startType(startType) {}
    virtual ~Trip() = default;

    // Departs now, unless a constraint refuses the move. The module then stays, and is told of the end all the same.
    static void start(std::unique_ptr<Trip> trip);

protected:
    // A family adds its own behaviour to the stages with these.
    virtual void beforeDeparture() {}
    virtual void afterDeparture() {}
    virtual void onStep() {}
    virtual void beforeLanding() {}
    virtual void afterLanding() {}
    virtual void beforeEnd() {}

private:
    enum class Stage { stop = 1, step = 2, end = 3 }; // each is the offset of its event type from the start's
    class StageEvent;

    // Returns false if the stage lies beyond the program's maximum date. The trip has then been deleted.
    static bool scheduleStage(std::unique_ptr<Trip> trip, Stage stage, Time delay);
    static void scheduleStepOrLanding(std::unique_ptr<Trip> trip);
    static void land(std::unique_ptr<Trip> trip);
    bool askPermission() const;
    void end();

    int startType;
    size_t stepsTaken = 0;
    bool isRefused = false;
};

} // namespace myriad::detail
