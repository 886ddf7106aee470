"""Brings the cart to its goal, and then ends the run."""

from controller_bus import Bus, Command

bus = Bus()
while bus.step():
    state, p = bus.state.latest, bus.parameters
    bus.command.publish(Command(force=p.gain * (p.goal - state.x) - p.damping * state.v))
    if abs(p.goal - state.x) + abs(state.v) < 0.001:
        bus.metric("settled_s", bus.time)
        bus.finish()
    elif bus.time > 60:
        bus.fail("the cart does not settle")
