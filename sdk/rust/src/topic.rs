//! The two ends of a topic.

use super::frame::Outbox;
use super::wire::Wire;

/// A topic that the module reads.
pub struct Subscriber<T> {
    /// This is never empty. If nothing is new in this step, it holds the latest message of an earlier one.
    messages: Vec<T>,
    times: Vec<f64>,
}

impl<T: Wire> Default for Subscriber<T> {
    fn default() -> Self {
        Self { messages: vec![T::zero()], times: Vec::new() }
    }
}

impl<T> Subscriber<T> {
    /// Returns the newest message, or the topic's initial value before the first one.
    pub fn latest(&self) -> &T {
        &self.messages[self.messages.len() - 1]
    }

    /// Returns the messages that are new in this step: at most one, unless the manifest asks for every message.
    pub fn all(&self) -> &[T] {
        &self.messages[self.messages.len() - self.times.len()..]
    }

    /// Returns when each of those messages was published, in seconds.
    pub fn times(&self) -> &[f64] {
        &self.times
    }
}

/// A subscriber of any type, as a link sees it.
pub trait Inbox {
    /// Forgets all but the latest message, at the start of a step.
    fn begin(&mut self);
    /// Decodes a message that was published at a time in seconds.
    fn add(&mut self, time: f64, data: &[u8]);
}

impl<T: Wire> Inbox for Subscriber<T> {
    fn begin(&mut self) {
        self.messages.drain(..self.messages.len() - 1);
        self.times.clear();
    }

    fn add(&mut self, time: f64, mut data: &[u8]) {
        if self.times.is_empty() {
            self.messages.clear();
        }
        self.messages.push(T::get(&mut data));
        self.times.push(time);
    }
}

/// A topic that the module publishes.
pub struct Publisher<T> {
    port: u32,
    #[doc(hidden)]
    pub outbox: Outbox,
    kind: std::marker::PhantomData<T>,
}

impl<T: Wire> Publisher<T> {
    /// Returns the publisher at a port.
    pub fn new(port: u32) -> Self {
        Self { port, outbox: Outbox::default(), kind: std::marker::PhantomData }
    }

    /// Sends a message. A step may send any number of them.
    pub fn publish(&mut self, message: &T) {
        self.outbox.add(self.port, |to| message.put(to));
    }
}
