// C++17's face of Myriad's bus. "myriad modules generate" writes the types of each module's messages.
#pragma once

#include <array>
#include <string>
#include <type_traits>
#include <vector>

#include "myriad.h"

namespace myriad {

// An array of these is its own bytes. A std::vector<bool> is not.
template <class T>
constexpr bool is_plain = std::is_arithmetic_v<T> && !std::is_same_v<T, bool>;

struct Writer {
  MyriadBuffer *to;

  template <class T>
  void operator()(const T &value) {
    myriad_put(to, &value, sizeof value);
  }

  void operator()(const std::string &text) {
    myriad_put_length(to, text.size());
    myriad_put(to, text.data(), text.size());
  }

  template <class T, size_t N>
  void operator()(const std::array<T, N> &items) {
    for (const T &item : items) (*this)(item);
  }

  template <class T>
  void operator()(const std::vector<T> &items) {
    myriad_put_length(to, items.size());
    if constexpr (is_plain<T>) myriad_put(to, items.data(), items.size() * sizeof(T));
    else for (size_t i = 0; i < items.size(); i++) (*this)(static_cast<const T &>(items[i]));
  }
};

struct Reader {
  const unsigned char *from;

  template <class T>
  void operator()(T &value) {
    myriad_get(&from, &value, sizeof value);
  }

  void operator()(std::string &text) {
    text.resize(myriad_get_length(&from));
    myriad_get(&from, text.data(), text.size());
  }

  template <class T, size_t N>
  void operator()(std::array<T, N> &items) {
    for (T &item : items) (*this)(item);
  }

  template <class T>
  void operator()(std::vector<T> &items) {
    items.resize(myriad_get_length(&from));
    if constexpr (is_plain<T>) {
      myriad_get(&from, items.data(), items.size() * sizeof(T));
    } else {
      for (size_t i = 0; i < items.size(); i++) {
        T item;
        (*this)(item);
        items[i] = std::move(item);
      }
    }
  }
};

// A topic that the module reads.
template <class T>
class Subscriber {
 public:
  // The newest message, or before any the topic's initial value.
  const T &latest() const { return all_.empty() ? older_ : all_.back(); }
  // Those that are new in this step: at most one, unless the manifest asks for every message.
  const std::vector<T> &all() const { return all_; }
  // When each of those was published.
  const std::vector<double> &times() const { return times_; }

 private:
  friend class Link;

  void begin() {
    if (!all_.empty()) older_ = std::move(all_.back());
    all_.clear();
    times_.clear();
  }

  void add(const MyriadHead &head, const unsigned char *data) {
    T::visit_(all_.emplace_back(), Reader{data});
    times_.push_back(static_cast<double>(head.time) / 1e9);
  }

  T older_{};
  std::vector<T> all_;
  std::vector<double> times_;
};

// A topic that the module publishes.
template <class T>
class Publisher {
 public:
  Publisher(MyriadLink *link, uint32_t port) : link_(link), port_(port) {}

  // Sends a message. A step may send any number.
  void publish(const T &message) {
    size_t start = myriad_open(link_, port_);
    T::visit_(message, Writer{&link_->sent});
    myriad_close(link_, start);
  }

 private:
  MyriadLink *link_;
  uint32_t port_;
};

// One module's connection.
class Link {
 public:
  // That of this step, and from one step to the next, in simulated seconds.
  double time = 0, dt = 0;
  // A number of this module's own, which follows from the run's seed.
  uint64_t seed = 0;

  Link(const Link &) = delete;
  Link &operator=(const Link &) = delete;

  // Sets a figure of the run's results.
  void metric(const std::string &name, double value) {
    myriad_note(&link, MYRIAD_METRIC, &value, sizeof value, name.c_str());
  }

  // Ends this step, and with it the run.
  void finish() { myriad_finish(&link, nullptr); }
  // The same, for a run that has gone wrong.
  void fail(const std::string &reason) { myriad_finish(&link, reason.c_str()); }

 protected:
  template <class Parameters, class... Topics>
  void connect(const char *signature, Parameters &parameters, Subscriber<Topics> &...inputs) {
    myriad_connect(&link, signature);
    dt = link.dt;
    seed = link.seed;
    MyriadHead head;
    for (size_t offset = 0; const unsigned char *data = myriad_next(&link, &offset, &head);)
      if (head.port == MYRIAD_PARAMETERS) Parameters::visit_(parameters, Reader{data});
    deliver(inputs...);
    (inputs.begin(), ...);
  }

  template <class... Topics>
  bool advance(Subscriber<Topics> &...inputs) {
    if (!myriad_step(&link)) return false;
    time = static_cast<double>(link.now) / 1e9;
    (inputs.begin(), ...);
    deliver(inputs...);
    return true;
  }

  Link() = default;
  ~Link() {
    free(link.got.bytes);
    free(link.sent.bytes);
  }

  MyriadLink link{};

 private:
  template <class... Topics>
  void deliver(Subscriber<Topics> &...inputs) {
    MyriadHead head;
    for (size_t offset = 0; [[maybe_unused]] const unsigned char *data = myriad_next(&link, &offset, &head);) {
      [[maybe_unused]] uint32_t port = 0;
      ((head.port == port++ ? inputs.add(head, data) : void()), ...);
    }
  }
};

}  // namespace myriad
