//! Steers for the goal with a PD controller, and ends the run when its time is up.
mod controller_bus;
use controller_bus::{Bus, Thrust};

fn main() {
    let mut bus = Bus::connect();
    let parameters = bus.parameters.clone();
    while bus.step() {
        let fix = bus.fix.latest();
        let goal = bus.goal.latest();
        let error = [goal.x - fix.position[0], goal.y - fix.position[1]];
        let force = [0, 1].map(|axis| {
            let wanted = parameters.gain * error[axis] - parameters.damping * fix.velocity[axis];
            wanted.clamp(-parameters.most, parameters.most)
        });
        bus.thrust.publish(&Thrust { force });
        bus.metric("distance_m", error[0].hypot(error[1]));

        if bus.time >= parameters.duration {
            bus.finish();
        }
    }
}
