// Sends back what it receives, so that frames.txt can check every type in both directions.
#include "echo_bus.h"

int main(void) {
  Bus *bus = bus_connect();
  while (bus_step(bus)) {
    Plain p = bus->plain.latest;
    publish_plain_back(bus, &(PlainBack){p.b, p.i8, p.i16, p.i32, p.i64, p.u8, p.u16, p.u32, p.u64, p.f32, p.f64});

    double sum = bus->time + bus->dt + (double)bus->seed + bus->parameters.gain + p.i16 + p.f32;
    for (size_t i = 0; i < bus->mixed.count; i++) {
      Mixed mixed = bus->mixed.all[i];
      MixedBack echo = {
          .text = mixed.text,
          .pair = {mixed.pair[0], mixed.pair[1]},
          .reals = {mixed.reals.items, mixed.reals.count},
          .names = {mixed.names[0], mixed.names[1]},
          .words = {mixed.words.items, mixed.words.count},
          .flags = {mixed.flags.items, mixed.flags.count},
      };
      publish_mixed_back(bus, &echo);
      sum += bus->mixed.times[i];
    }
    bus_metric(bus, "sum", sum);

    if (bus->time > 0) {
      bus_fail(bus, bus->mixed.latest.words.items[0]);
    }
  }
}
