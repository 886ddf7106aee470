// The metrics and checks of myriad/report.h.
#include "../runtime.h"

#include <myriad/report.h>

namespace myriad {

namespace {

// A list of named functions, in the order in which the names were first used.
template <class Result>
class Registry {
public:
    std::vector<std::pair<std::string, std::function<Result()>>> entries;

    // A program may register from the constructor of a global, before this file's own globals are made.
    static Registry &instance() {
        static auto *registry = new Registry();
        return *registry;
    }

    void set(const std::string &name, std::function<Result()> function) {
        for (auto &entry : entries) {
            if (entry.first == name) {
                entry.second = std::move(function);
                return;
            }
        }
        entries.emplace_back(name, std::move(function));
    }
};

} // namespace

void metric(const std::string &name, double value) {
    metric(name, [value] { return value; });
}

void metric(const std::string &name, std::function<double()> measure) {
    Registry<double>::instance().set(name, std::move(measure));
}

void check(const std::string &claim, std::function<bool()> holds) {
    Registry<bool>::instance().set(claim, std::move(holds));
}

void detail::replyWithMetrics() {
    const auto metrics = Registry<double>::instance().entries;
    std::vector<double> values;
    values.reserve(metrics.size());
    for (const auto &entry : metrics) {
        values.push_back(entry.second());
    }
    channel::begin(Record::reply);
    channel::writeInt(int64_t(metrics.size()));
    for (size_t i = 0; i < metrics.size(); i++) {
        channel::writeText(metrics[i].first);
        channel::writeReal(values[i]);
    }
}

std::vector<std::string> detail::runChecks() {
    const auto checks = Registry<bool>::instance().entries;
    std::vector<std::string> falseClaims;
    for (const auto &[claim, holds] : checks) {
        if (!holds()) {
            falseClaims.push_back(claim);
        }
    }
    return falseClaims;
}

} // namespace myriad
