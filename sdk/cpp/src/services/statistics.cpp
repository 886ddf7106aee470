#include "../runtime.h"

namespace BaseSimulator::utils {

std::ostream &operator<<(std::ostream &out, const StatsCollector &counts) {
    return out << "events: " << counts.events_ << "\nmessages: " << counts.transfers_
               << "\nmotions: " << counts.motions_ << '\n';
}

void StatsIndividual::incSentMessageCount(StatsIndividual *counts) {
    if (counts != nullptr) {
        counts->sent_++;
    }
}

void StatsIndividual::incReceivedMessageCount(StatsIndividual *counts) {
    if (counts != nullptr) {
        counts->received_++;
    }
}

void StatsIndividual::incMotionCount(StatsIndividual *counts) {
    if (counts != nullptr) {
        counts->motions_++;
    }
}

void StatsIndividual::changeQueues(StatsIndividual *counts, int outgoingChange, int incomingChange) {
    if (counts == nullptr) {
        return;
    }
    counts->outgoing += outgoingChange;
    counts->incoming += incomingChange;
    counts->longestOutgoingQueue_ = std::max(counts->longestOutgoingQueue_, counts->outgoing);
    counts->longestIncomingQueue_ = std::max(counts->longestIncomingQueue_, counts->incoming);
    counts->longestQueue_ = std::max(counts->longestQueue_, counts->outgoing + counts->incoming);
}

} // namespace BaseSimulator::utils

void Scheduler::printStats() { std::cout << StatsCollector::getInstance(); }

std::vector<int> myriad::detail::hopsFrom(const BuildingBlock &origin) {
    std::vector<int> hops(allBlocks.size(), -1);
    std::vector<const BuildingBlock *> reached = {&origin};
    hops[origin.index_] = 0;
    for (size_t i = 0; i < reached.size(); i++) {
        for (const BuildingBlock *neighbor : reached[i]->getNeighbors()) {
            if (hops[neighbor->index_] < 0) {
                hops[neighbor->index_] = hops[reached[i]->index_] + 1;
                reached.push_back(neighbor);
            }
        }
    }
    return hops;
}

namespace {

// Keeps the modules that have the lowest score so far.
void keepLowest(ConfigStat::Blocks &best, int &bestScore, BuildingBlock *block, int score) {
    if (score < bestScore) {
        bestScore = score;
        best.clear();
    }
    if (score == bestScore) {
        best.push_back(block);
    }
}

} // namespace

void ConfigStat::compute() {
    diameter = 0;
    radius = INT_MAX;
    int leastSum = INT_MAX;
    for (const auto &[id, block] : world->getMap()) {
        const std::vector<int> hops = myriad::detail::hopsFrom(*block);
        const int eccentricity = *std::max_element(hops.begin(), hops.end());
        diameter = std::max(diameter, eccentricity);
        keepLowest(center, radius, block, eccentricity);
        keepLowest(centroid, leastSum, block, std::accumulate(hops.begin(), hops.end(), 0));
    }
}

void ConfigStat::print() { std::cout << "diameter: " << diameter << "\nradius: " << radius << '\n'; }
