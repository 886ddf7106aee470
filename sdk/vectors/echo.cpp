// Sends back what it receives, so that frames.txt can check every type in both directions.
#include "echo_bus.hpp"

int main() {
  Bus bus;
  while (bus.step()) {
    const auto &p = bus.plain.latest();
    bus.plain_back.publish({p.b, p.i8, p.i16, p.i32, p.i64, p.u8, p.u16, p.u32, p.u64, p.f32, p.f64});
    for (const auto &mixed : bus.mixed.all()) {
      bus.mixed_back.publish({mixed.text, mixed.pair, mixed.reals, mixed.names, mixed.words, mixed.flags});
    }

    double sum = bus.time + bus.dt + static_cast<double>(bus.seed) + bus.parameters.gain + p.i16 + p.f32;
    for (double time : bus.mixed.times()) {
      sum += time;
    }
    bus.metric("sum", sum);

    if (bus.time > 0) {
      bus.fail(bus.mixed.latest().words[0]);
    }
  }
}
