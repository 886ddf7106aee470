// The stages of every move, and the two kinds of move that any family may use.
#include "../tracer.h"
#include "../trip.h"

namespace myriad::detail {

// The event of a trip's next stage. It owns the trip.
class Trip::StageEvent : public BlockEvent {
public:
    StageEvent(std::unique_ptr<Trip> moving, Stage stage, Time delay)
        : BlockEvent(now() + delay, moving->block, moving->startType + int(stage)), trip(std::move(moving)),
          stage(stage) {}

    // A program can cancel the event, and with it the trip.
    ~StageEvent() override {
        if (trip != nullptr && trip->block->trip_ == trip.get()) {
            trip->block->trip_ = nullptr;
        }
    }

    void consumeBlockEvent() override {}

    // A module that has crashed still lands, but one that has been removed does not.
    void consume() override {
        if (concernedBlock->getState() == BuildingBlock::REMOVED) {
            return;
        }
        if (stage == Stage::step) {
            trip->stepsTaken++;
            trip->onStep();
            scheduleStepOrLanding(std::move(trip));
        } else if (stage == Stage::stop) {
            land(std::move(trip));
        } else {
            trip->end();
        }
    }

private:
    std::unique_ptr<Trip> trip;
    Stage stage;
};

bool Trip::scheduleStage(std::unique_ptr<Trip> trip, Stage stage, Time delay) {
    return getScheduler()->schedule(new StageEvent(std::move(trip), stage, delay));
}

void Trip::scheduleStepOrLanding(std::unique_ptr<Trip> trip) {
    const bool hasStep = trip->stepsTaken < trip->stepDelays.size();
    const Time delay = hasStep ? trip->stepDelays[trip->stepsTaken] : trip->landingDelay;
    scheduleStage(std::move(trip), hasStep ? Stage::step : Stage::stop, delay);
}

namespace {

// Ends a record for the constraints, and returns whether the move may go on. Myriad does not answer if a constraint
// fails the run.
bool askConstraints() {
    if (!settings.awaitsConstraints) {
        channel::end();
        return true;
    }
    channel::flush();
    return channel::readBool();
}

} // namespace

bool Trip::askPermission() const {
    channel::begin(Record::mayMove);
    channel::writeInt(int64_t(now()));
    channel::writeInt(block->index_);
    channel::writeCell(destination);
    channel::writeCell(pivotCell.value_or(block->position));
    return askConstraints();
}

void Trip::start(std::unique_ptr<Trip> trip) {
    BuildingBlock *block = trip->block;
    if (!block->isRunning_()) {
        return;
    }
    if (tracer != nullptr) {
        tracer->enter(*block, "move", "leaves for " + trip->destination.config_print());
    }
    const Time duration = std::accumulate(trip->stepDelays.begin(), trip->stepDelays.end(), trip->landingDelay);
    if (settings.hasConstraints && !trip->askPermission()) {
        trip->isRefused = true;
        const Time delay = duration + trip->endDelay;
        scheduleStage(std::move(trip), Stage::end, delay);
        return;
    }

    trip->departure = now();
    trip->landing = now() + duration;
    trip->beforeDeparture();
    getWorld()->disconnectBlock(block, trip->leavesCount);
    if (trip->isLostOutsideGrid && !getWorld()->lattice->isInGrid(trip->destination)) {
        warnOnce("outside", "it leaves for " + trip->destination.config_print() +
                                ", which is outside the grid, and never arrives, as in VisibleSim");
        return;
    }
    block->trip_ = trip.get();
    journal::place(*block);
    trip->afterDeparture();
    scheduleStepOrLanding(std::move(trip));
}

void Trip::land(std::unique_ptr<Trip> trip) {
    BuildingBlock *block = trip->block;
    const Lattice &lattice = *getWorld()->lattice;
    const Cell3DPosition &cell = trip->destination;
    if (!lattice.isInGrid(cell)) {
        fail("its move ends in cell " + cell.config_print() + ", which is outside the grid");
    }
    if (const BuildingBlock *occupant = lattice.getBlock(cell); occupant != nullptr) {
        const std::string id = std::to_string(occupant->blockId);
        fail("its move ends in cell " + cell.config_print() + ", which module " + id + " holds");
    }

    block->trip_ = nullptr;
    trip->beforeLanding();
    block->setPositionAndOrientation(trip->destination, trip->orientation.value_or(block->orientationCode));
    getWorld()->connectBlock(block, trip->leavesCount);
    if (settings.hasConstraints) {
        channel::begin(Record::hasLanded);
        channel::writeInt(int64_t(now()));
        channel::writeInt(block->index_);
        askConstraints();
    }

    // The queue keeps the trip alive until its end, if it takes that event.
    Trip &landed = *trip;
    if (scheduleStage(std::move(trip), Stage::end, landed.endDelay)) {
        landed.afterLanding();
    }
}

void Trip::end() {
    if (block->isRunning_()) {
        beforeEnd();
        if (tracer != nullptr) {
            tracer->enter(*block, "move", "has ended");
        }
        const int endType = startType + int(Stage::end);
        block->blockCode->processLocalEvent(share<Event>(new MotionEndEvent(now() + noticeDelay, block, endType)));
    }
    if (!isRefused) {
        counts().incMotionCount();
        StatsIndividual::incMotionCount(block->stats);
    }
}

std::optional<Cell3DPosition> destinationOf(const BuildingBlock &block) {
    return block.trip_ != nullptr ? std::optional(block.trip_->destination) : std::nullopt;
}

// A program schedules this event itself only when it carries out a move of its own.
void MotionEndEvent::consumeBlockEvent() {
    concernedBlock->blockCode->processLocalEvent(share<Event>(new MotionEndEvent(date, concernedBlock, eventType)));
    counts().incMotionCount();
    StatsIndividual::incMotionCount(concernedBlock->stats);
}

void JumpStartEvent::consume() {
    constexpr Time jumpTime = 40'000;
    auto trip = std::make_unique<Trip>(concernedBlock, eventType, destination);
    trip->orientation = orientation;
    trip->landingDelay = jumpTime;
    trip->leavesCount = eventType != EVENT_TELEPORTATION_START;
    trip->isLostOutsideGrid = true;
    Trip::start(std::move(trip));
}

} // namespace myriad::detail

void TranslationStartEvent::consume() {
    constexpr int stepsPerCell = 10;
    constexpr Time stepTime = 100'000;
    constexpr Time settlingTime = 2000;
    // VisibleSim takes steps of a tenth of a cell until one ends at the destination, and otherwise goes on for ever.
    const double steps = destination.dist_euclid(concernedBlock->position) * stepsPerCell;
    if (steps == 0 || std::abs(steps - std::round(steps)) > 1e-3) {
        myriad::detail::fail("its translation to " + destination.config_print() +
                             " would never end, since its length is not a whole number of tenths of a cell");
    }
    auto trip = std::make_unique<myriad::detail::Trip>(concernedBlock, eventType, destination);
    trip->stepDelays.assign(std::lround(steps), stepTime);
    trip->landingDelay = settlingTime;
    trip->endDelay = settlingTime;
    myriad::detail::Trip::start(std::move(trip));
}
