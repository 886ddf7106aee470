//! Frames and their entries, which `sdk/README.md` describes.

use super::wire::{take, Wire};

/// Every frame begins with this.
pub(super) const MAGIC: u32 = u32::from_le_bytes(*b"MYB1");

// These ports belong to no topic.
pub(super) const HELLO: u32 = u32::MAX;
pub(super) const PARAMETERS: u32 = HELLO - 1;
pub(super) const METRIC: u32 = HELLO - 2;
pub(super) const FINISH: u32 = HELLO - 3;

/// A header holds the port (or a frame's magic), the size of what follows, and a time in nanoseconds.
pub(super) const HEADER_SIZE: usize = 16;
pub(super) const NANOSECONDS_PER_SECOND: f64 = 1e9;

/// Entries that wait for the end of the step.
#[derive(Default)]
pub struct Outbox(pub(super) Vec<u8>);

impl Outbox {
    /// Appends an entry, whose data `fill` writes.
    pub(super) fn add(&mut self, port: u32, fill: impl FnOnce(&mut Vec<u8>)) {
        let start = self.0.len();
        port.put(&mut self.0);
        // The size is filled in below, and the time of an entry in an answer is 0.
        self.0.resize(start + HEADER_SIZE, 0);
        fill(&mut self.0);

        let size = (self.0.len() - start - HEADER_SIZE) as u32;
        self.0[start + 4..start + 8].copy_from_slice(&size.to_le_bytes());
    }
}

/// Yields the port, the time in seconds and the data of each entry in a frame's body.
pub(super) fn entries(mut body: &[u8]) -> impl Iterator<Item = (u32, f64, &[u8])> {
    std::iter::from_fn(move || {
        if body.is_empty() {
            return None;
        }
        let port = u32::get(&mut body);
        let size = u32::get(&mut body) as usize;
        let time = i64::get(&mut body) as f64 / NANOSECONDS_PER_SECOND;
        Some((port, time, take(&mut body, size)))
    })
}
