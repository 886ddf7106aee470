// A cooperative cruise control. It keeps its gap to the car ahead, which it knows only by radio.
#include "driver_bus.h"

int main(void) {
  Bus *bus = bus_connect();
  // This is when the latest message from ahead was sent, in seconds. It is negative before the first one.
  double sent = -1;
  while (bus_step(bus)) {
    if (bus->ahead.count > 0) {
      sent = bus->ahead.times[bus->ahead.count - 1];
    }
    if (sent < 0) {
      continue;
    }

    // The message is old, so the car ahead is taken to have gone on at its speed.
    const Ahead *ahead = &bus->ahead.latest;
    const State *own = &bus->state.latest;
    const Parameters *p = &bus->parameters;
    double gap = ahead->position + ahead->speed * (bus->time - sent) - own->position;
    double feedback = p->gap_gain * (gap - p->gap) + p->speed_gain * (ahead->speed - own->speed);
    publish_command(bus, &(Command){.acceleration = 0.5 * ahead->acceleration + feedback});
  }
}
