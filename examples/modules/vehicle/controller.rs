//! Steers for the goal, and ends the run when its time is up.
mod controller_bus;
use controller_bus::{Bus, Thrust};

fn main() {
    let mut bus = Bus::connect();
    while bus.step() {
        let (fix, goal, p) = (bus.fix.latest(), bus.goal.latest(), &bus.parameters);
        let error = [goal.x - fix.position[0], goal.y - fix.position[1]];
        let force = [0, 1].map(|i| (p.gain * error[i] - p.damping * fix.velocity[i]).clamp(-p.most, p.most));
        bus.thrust.publish(&Thrust { force });
        bus.metric("distance_m", error[0].hypot(error[1]));
        if bus.time >= bus.parameters.duration {
            bus.finish();
        }
    }
}
