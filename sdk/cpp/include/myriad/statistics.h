// The counts that a run's report shows. Programs with moves or links of their own add to them.
#pragma once

#include "basics.h"

namespace BaseSimulator::utils {

// The counts of the whole run.
class StatsCollector {
public:
    static StatsCollector &getInstance() { return instance_; }
    void incMsgCount() { transfers_++; }
    void incMotionCount() { motions_++; }
    void incEventsCount() { events_++; }

    static StatsCollector instance_;
    uint64_t events_ = 0;
    uint64_t transfers_ = 0; // that have begun
    uint64_t deliveries_ = 0;
    uint64_t losses_ = 0;
    uint64_t motions_ = 0;
};

std::ostream &operator<<(std::ostream &out, const StatsCollector &counts);

// The counts of one module. Modules have them only with -i, and so each function takes null too.
class StatsIndividual {
public:
    static inline bool enable = false;

    static void incSentMessageCount(StatsIndividual *counts);
    static void incReceivedMessageCount(StatsIndividual *counts);
    static void incMotionCount(StatsIndividual *counts);
    static void incOutgoingMessageQueueSize(StatsIndividual *counts) { changeQueues(counts, 1, 0); }
    static void decOutgoingMessageQueueSize(StatsIndividual *counts) { changeQueues(counts, -1, 0); }
    static void incIncommingMessageQueueSize(StatsIndividual *counts) { changeQueues(counts, 0, 1); }
    static void decIncommingMessageQueueSize(StatsIndividual *counts) { changeQueues(counts, 0, -1); }

    int64_t sent_ = 0;
    int64_t received_ = 0;
    int64_t motions_ = 0;
    int64_t longestQueue_ = 0;
    int64_t longestOutgoingQueue_ = 0;
    int64_t longestIncomingQueue_ = 0;

private:
    static void changeQueues(StatsIndividual *counts, int outgoingChange, int incomingChange);

    int64_t outgoing = 0;
    int64_t incoming = 0;
};

} // namespace BaseSimulator::utils

// Measures of the graph of links, in hops. They are valid after compute().
class ConfigStat {
public:
    using Blocks = std::list<BaseSimulator::BuildingBlock *>;

    ConfigStat(BaseSimulator::World *world) : world(world) { compute(); }
    void compute();
    void print();

    int getDiameter() const { return diameter; }
    int getRadius() const { return radius; }
    // These return the modules with the least greatest distance to another, and with the least sum of distances.
    Blocks &getCenter() { return center; }
    Blocks &getCentroid() { return centroid; }

private:
    BaseSimulator::World *world;
    int diameter = 0;
    int radius = 0;
    Blocks center;
    Blocks centroid;
};
