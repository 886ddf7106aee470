//! Sends back what it receives, so that frames.txt can check every type in both directions.
mod echo_bus;
use echo_bus::{Bus, Mixed, MixedBack, Plain, PlainBack};

fn main() {
    let mut bus = Bus::connect();
    while bus.step() {
        let Plain { b, i8, i16, i32, i64, u8, u16, u32, u64, f32, f64 } = *bus.plain.latest();
        bus.plain_back.publish(&PlainBack { b, i8, i16, i32, i64, u8, u16, u32, u64, f32, f64 });
        for Mixed { text, pair, reals, names, words, flags } in bus.mixed.all().iter().cloned() {
            bus.mixed_back.publish(&MixedBack { text, pair, reals, names, words, flags });
        }
        let times: f64 = bus.mixed.times().iter().sum();
        bus.metric("sum", bus.time + bus.dt + bus.seed as f64 + bus.parameters.gain + times + i16 as f64 + f32 as f64);
        if bus.time > 0.0 {
            bus.fail(&bus.mixed.latest().words[0].clone());
        }
    }
}
