// The C++17 side of Myriad's bus, over the C side. "myriad modules generate" writes a Bus for each module, which
// derives from Link, and a struct for each type. A struct's visit_ passes its fields to a Writer or a Reader.
#pragma once

#include <array>
#include <string>
#include <type_traits>
#include <vector>

#include "myriad.h"

namespace myriad {

// A vector of such elements is copied as one block of memory. A std::vector<bool> packs its bits, so it cannot be.
template <class T>
constexpr bool is_contiguous = std::is_arithmetic_v<T> && !std::is_same_v<T, bool>;

// A Writer appends each field that it is given to a buffer.
struct Writer {
  MyriadBuffer *to;

  template <class T>
  void operator()(const T &value) {
    if constexpr (std::is_class_v<T>) {
      T::visit_(value, *this);
    } else {
      myriad_put(to, &value, sizeof value);
    }
  }

  void operator()(const std::string &text) {
    myriad_put_length(to, text.size());
    myriad_put(to, text.data(), text.size());
  }

  template <class T, size_t N>
  void operator()(const std::array<T, N> &items) {
    for (const T &item : items) {
      (*this)(item);
    }
  }

  template <class T>
  void operator()(const std::vector<T> &items) {
    myriad_put_length(to, items.size());
    if constexpr (is_contiguous<T>) {
      myriad_put(to, items.data(), items.size() * sizeof(T));
    } else {
      for (size_t i = 0; i < items.size(); i++) {
        (*this)(static_cast<const T &>(items[i]));
      }
    }
  }
};

// A Reader fills each field that it is given, and moves on through the message.
struct Reader {
  const unsigned char *cursor;

  template <class T>
  void operator()(T &value) {
    if constexpr (std::is_class_v<T>) {
      T::visit_(value, *this);
    } else {
      myriad_get(&cursor, &value, sizeof value);
    }
  }

  void operator()(std::string &text) {
    text.resize(myriad_get_length(&cursor));
    myriad_get(&cursor, text.data(), text.size());
  }

  template <class T, size_t N>
  void operator()(std::array<T, N> &items) {
    for (T &item : items) {
      (*this)(item);
    }
  }

  template <class T>
  void operator()(std::vector<T> &items) {
    items.resize(myriad_get_length(&cursor));
    if constexpr (is_contiguous<T>) {
      myriad_get(&cursor, items.data(), items.size() * sizeof(T));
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
  // Returns the newest message, or the topic's initial value before the first one.
  const T &latest() const { return all_.empty() ? older_ : all_.back(); }
  // Returns the messages that are new in this step: at most one, unless the manifest asks for every message.
  const std::vector<T> &all() const { return all_; }
  // Returns when each of those messages was published, in seconds.
  const std::vector<double> &times() const { return times_; }

 private:
  friend class Link;

  void begin_step() {
    if (!all_.empty()) {
      older_ = std::move(all_.back());
    }
    all_.clear();
    times_.clear();
  }

  void add(const MyriadHeader &header, const unsigned char *data) {
    T::visit_(all_.emplace_back(), Reader{data});
    times_.push_back(myriad_seconds(header.time));
  }

  // This is the latest message of the earlier steps.
  T older_{};
  std::vector<T> all_;
  std::vector<double> times_;
};

// A topic that the module publishes.
template <class T>
class Publisher {
 public:
  Publisher(MyriadLink *link, uint32_t port) : link_(link), port_(port) {}

  // Sends a message. A step may send any number of them.
  void publish(const T &message) {
    size_t entry = myriad_begin_entry(link_, port_);
    T::visit_(message, Writer{&link_->outbox});
    myriad_end_entry(link_, entry);
  }

 private:
  MyriadLink *link_;
  uint32_t port_;
};

// One module's connection to the bus.
class Link {
 public:
  // The simulated time of this step, and the time from one step to the next, in seconds.
  double time = 0;
  double dt = 0;
  // The module's own random seed, which follows from the run's seed and the module's name.
  uint64_t seed = 0;

  Link(const Link &) = delete;
  Link &operator=(const Link &) = delete;

  // Sets a named figure in the run's results.
  void metric(const std::string &name, double value) { myriad_metric(&link, name.c_str(), value); }

  // Ends this step, and with it the run.
  void finish() { myriad_finish(&link, nullptr); }
  // Ends this step and the run, and makes the run a failure for the given reason.
  void fail(const std::string &reason) { myriad_finish(&link, reason.c_str()); }

 protected:
  template <class Parameters, class... Topics>
  void connect(const char *signature, Parameters &parameters, Subscriber<Topics> &...inputs) {
    myriad_connect(&link, signature);
    dt = link.dt;
    seed = link.seed;
    read_parameters(parameters);

    // The first frame holds initial values, which are not messages.
    deliver(inputs...);
    (inputs.begin_step(), ...);
  }

  // Replaces the parameters if the last frame holds them: the first does, and any in which a scenario changes them.
  template <class Parameters>
  void read_parameters(Parameters &parameters) {
    MyriadHeader header;
    size_t offset = 0;
    while (const unsigned char *data = myriad_next_entry(&link, &offset, &header)) {
      if (header.port == MYRIAD_PARAMETERS) {
        Parameters::visit_(parameters, Reader{data});
      }
    }
  }

  template <class... Topics>
  bool advance(Subscriber<Topics> &...inputs) {
    if (!myriad_step(&link)) {
      return false;
    }
    time = myriad_seconds(link.now);
    (inputs.begin_step(), ...);
    deliver(inputs...);
    return true;
  }

  Link() = default;
  ~Link() {
    free(link.received.bytes);
    free(link.outbox.bytes);
  }

  MyriadLink link{};

 private:
  // Hands each entry of the last frame to its subscriber. The subscribers are given in the order of their ports.
  template <class... Topics>
  void deliver(Subscriber<Topics> &...inputs) {
    MyriadHeader header;
    size_t offset = 0;
    while ([[maybe_unused]] const unsigned char *data = myriad_next_entry(&link, &offset, &header)) {
      [[maybe_unused]] uint32_t port = 0;
      [[maybe_unused]] auto offer = [&](auto &input) {
        if (header.port == port) {
          input.add(header, data);
        }
        port++;
      };
      (offer(inputs), ...);
    }
  }
};

}  // namespace myriad
