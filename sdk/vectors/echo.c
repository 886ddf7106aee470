#include "echo_bus.h"

int main(void) {
  Bus *bus = bus_connect();
  while (bus_step(bus)) {
    Plain p = bus->plain.latest;
    double sum = bus->time + bus->dt + bus->seed + bus->parameters.gain + p.i16 + p.f32;
    publish_plain_back(bus, &(PlainBack){p.b, p.i8, p.i16, p.i32, p.i64, p.u8, p.u16, p.u32, p.u64, p.f32, p.f64});
    for (size_t i = 0; i < bus->mixed.count; i++) {
      Mixed m = bus->mixed.all[i];
      publish_mixed_back(bus, &(MixedBack){m.text, {m.pair[0], m.pair[1]}, {m.reals.items, m.reals.count},
                                           {m.names[0], m.names[1]}, {m.words.items, m.words.count},
                                           {m.flags.items, m.flags.count}});
      sum += bus->mixed.times[i];
    }
    bus_metric(bus, "sum", sum);
    if (bus->time > 0) bus_fail(bus, bus->mixed.latest.words.items[0]);
  }
}
