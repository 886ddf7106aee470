"""Sends back what it receives, so that frames.txt can check every type in both directions."""

from echo_bus import Bus, MixedBack, PlainBack

bus = Bus()
while bus.step():
    plain = bus.plain.latest
    bus.plain_back.publish(PlainBack(**vars(plain)))
    for m in bus.mixed.all:
        bus.mixed_back.publish(MixedBack(**vars(m)))
    bus.metric("sum", bus.time + bus.dt + bus.seed + bus.parameters.gain + sum(bus.mixed.times) + plain.i16 + plain.f32)
    if bus.time > 0:
        bus.fail(bus.mixed.latest.words[0])
