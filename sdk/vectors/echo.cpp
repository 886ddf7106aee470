#include "echo_bus.hpp"

int main() {
  Bus bus;
  while (bus.step()) {
    const auto &p = bus.plain.latest();
    double sum = bus.time + bus.dt + bus.seed + bus.parameters.gain + p.i16 + p.f32;
    bus.plain_back.publish({p.b, p.i8, p.i16, p.i32, p.i64, p.u8, p.u16, p.u32, p.u64, p.f32, p.f64});
    for (const auto &m : bus.mixed.all()) bus.mixed_back.publish({m.text, m.pair, m.reals, m.names, m.words, m.flags});
    for (double time : bus.mixed.times()) sum += time;
    bus.metric("sum", sum);
    if (bus.time > 0) bus.fail(bus.mixed.latest().words[0]);
  }
}
