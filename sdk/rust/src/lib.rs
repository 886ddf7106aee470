//! Rust's side of Myriad's bus. `myriad modules generate` writes a typed face over it for each module.

use std::fs::File;
use std::io::{BufReader, BufWriter, Read, Write};

const MAGIC: u32 = u32::from_le_bytes(*b"MYB1");
const HELLO: u32 = u32::MAX;
const PARAMETERS: u32 = HELLO - 1;
const METRIC: u32 = HELLO - 2;
const FINISH: u32 = HELLO - 3;
const HEAD_SIZE: usize = 16;

/// What a message is made of. Reading trusts its data, which the bus has checked.
pub trait Wire: Sized {
    fn zero() -> Self;
    fn put(&self, to: &mut Vec<u8>);
    fn get(from: &mut &[u8]) -> Self;

    fn put_all(items: &[Self], to: &mut Vec<u8>) {
        items.iter().for_each(|item| item.put(to));
    }

    fn get_all(count: usize, from: &mut &[u8]) -> Vec<Self> {
        (0..count).map(|_| Self::get(from)).collect()
    }
}

fn take<'a>(from: &mut &'a [u8], size: usize) -> &'a [u8] {
    let (taken, rest) = from.split_at(size);
    *from = rest;
    taken
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl Wire for $number {
            fn zero() -> Self {
                Self::default()
            }

            fn put(&self, to: &mut Vec<u8>) {
                to.extend_from_slice(&self.to_le_bytes());
            }

            fn get(from: &mut &[u8]) -> Self {
                Self::from_le_bytes(take(from, std::mem::size_of::<Self>()).try_into().unwrap())
            }

            fn put_all(items: &[Self], to: &mut Vec<u8>) {
                to.extend(items.iter().flat_map(|item| item.to_le_bytes()));
            }

            fn get_all(count: usize, from: &mut &[u8]) -> Vec<Self> {
                let size = std::mem::size_of::<Self>();
                let items = take(from, count * size).chunks_exact(size);
                items.map(|bytes| Self::from_le_bytes(bytes.try_into().unwrap())).collect()
            }
        }
    )*};
}

numbers!(i8 i16 i32 i64 u8 u16 u32 u64 f32 f64);

impl Wire for bool {
    fn zero() -> Self {
        false
    }

    fn put(&self, to: &mut Vec<u8>) {
        to.push(u8::from(*self));
    }

    fn get(from: &mut &[u8]) -> Self {
        u8::get(from) != 0
    }
}

impl Wire for String {
    fn zero() -> Self {
        Self::new()
    }

    fn put(&self, to: &mut Vec<u8>) {
        (self.len() as u32).put(to);
        to.extend_from_slice(self.as_bytes());
    }

    fn get(from: &mut &[u8]) -> Self {
        let length = u32::get(from) as usize;
        Self::from_utf8_lossy(take(from, length)).into_owned()
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn zero() -> Self {
        Self::new()
    }

    fn put(&self, to: &mut Vec<u8>) {
        (self.len() as u32).put(to);
        T::put_all(self, to);
    }

    fn get(from: &mut &[u8]) -> Self {
        T::get_all(u32::get(from) as usize, from)
    }
}

impl<T: Wire, const N: usize> Wire for [T; N] {
    fn zero() -> Self {
        std::array::from_fn(|_| T::zero())
    }

    fn put(&self, to: &mut Vec<u8>) {
        T::put_all(self, to);
    }

    fn get(from: &mut &[u8]) -> Self {
        std::array::from_fn(|_| T::get(from))
    }
}

/// A topic that the module reads.
pub struct Subscriber<T> {
    /// The last is the latest, which may be of an earlier step.
    messages: Vec<T>,
    times: Vec<f64>,
}

impl<T: Wire> Default for Subscriber<T> {
    fn default() -> Self {
        Self { messages: vec![T::zero()], times: Vec::new() }
    }
}

impl<T> Subscriber<T> {
    /// The newest message, or before any the topic's initial value.
    pub fn latest(&self) -> &T {
        &self.messages[self.messages.len() - 1]
    }

    /// Those that are new in this step: at most one, unless the manifest asks for every message.
    pub fn all(&self) -> &[T] {
        &self.messages[self.messages.len() - self.times.len()..]
    }

    /// When each of those was published.
    pub fn times(&self) -> &[f64] {
        &self.times
    }
}

/// What a link fills.
pub trait Inbox {
    fn begin(&mut self);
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

/// Entries that wait for the end of the step.
#[derive(Default)]
pub struct Outbox(Vec<u8>);

impl Outbox {
    fn add(&mut self, port: u32, fill: impl FnOnce(&mut Vec<u8>)) {
        let start = self.0.len();
        [port, 0, 0, 0].put(&mut self.0);
        fill(&mut self.0);
        let size = (self.0.len() - start - HEAD_SIZE) as u32;
        self.0[start + 4..start + 8].copy_from_slice(&size.to_le_bytes());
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
    pub fn new(port: u32) -> Self {
        Self { port, outbox: Outbox::default(), kind: std::marker::PhantomData }
    }

    /// Sends a message. A step may send any number.
    pub fn publish(&mut self, message: &T) {
        self.outbox.add(self.port, |to| message.put(to));
    }
}

fn quit(cause: &str) -> ! {
    eprintln!("{cause}");
    std::process::exit(1)
}

/// One module's connection.
pub struct Link {
    pub dt: f64,
    pub seed: u64,
    now: i64,
    input: BufReader<File>,
    output: BufWriter<File>,
    body: Vec<u8>,
    own: Outbox,
    is_over: bool,
}

impl Link {
    /// Returns the link and the parameters, and gives the inboxes their initial values. Without a bus it exits.
    pub fn connect<P: Wire>(signature: &str, inboxes: &mut [&mut dyn Inbox]) -> (Self, P) {
        let path = |name| std::env::var_os(name).unwrap_or_default();
        let (Ok(input), Ok(output)) = (File::open(path("MYRIAD_IN")), File::create(path("MYRIAD_OUT"))) else {
            quit("this is a module of a simulation; start it with: myriad modules run")
        };
        let (input, output) = (BufReader::new(input), BufWriter::new(output));
        let mut link =
            Self { dt: 0.0, seed: 0, now: 0, input, output, body: Vec::new(), own: Outbox::default(), is_over: false };
        if link.receive().is_none() {
            quit("the bus is not there, or is of another release; run myriad modules generate");
        }
        let mut parameters = P::zero();
        for (port, time, mut data) in entries(&link.body) {
            match port {
                HELLO if &data[16..] != signature.as_bytes() => {
                    quit("the manifest has changed; run myriad modules generate")
                }
                HELLO => (link.dt, link.seed) = (Wire::get(&mut data), Wire::get(&mut data)),
                PARAMETERS => parameters = P::get(&mut data),
                _ => inboxes[port as usize].add(time, data),
            }
        }
        inboxes.iter_mut().for_each(|inbox| inbox.begin());
        (link, parameters)
    }

    /// That of this step, in simulated seconds.
    pub fn time(&self) -> f64 {
        self.now.max(0) as f64 / 1e9
    }

    pub fn step(&mut self, inboxes: &mut [&mut dyn Inbox], outboxes: &mut [&mut Outbox]) -> bool {
        self.is_over = self.is_over || self.send(outboxes).is_err() || self.receive().is_none();
        if !self.is_over {
            inboxes.iter_mut().for_each(|inbox| inbox.begin());
            entries(&self.body).for_each(|(port, time, data)| inboxes[port as usize].add(time, data));
        }
        !self.is_over
    }

    pub fn metric(&mut self, name: &str, value: f64) {
        self.own.add(METRIC, |to| to.extend(value.to_le_bytes().iter().chain(name.as_bytes())));
    }

    pub fn finish(&mut self, failure: Option<&str>, outboxes: &mut [&mut Outbox]) {
        if !std::mem::replace(&mut self.is_over, true) {
            self.own.add(FINISH, |to| {
                failure.is_some().put(to);
                to.extend(failure.unwrap_or_default().as_bytes());
            });
            let _ = self.send(outboxes); // with no bus, there is nobody to tell
        }
    }

    fn send(&mut self, outboxes: &mut [&mut Outbox]) -> std::io::Result<()> {
        let size = self.own.0.len() + outboxes.iter().map(|outbox| outbox.0.len()).sum::<usize>();
        self.output.write_all(&MAGIC.to_le_bytes())?;
        self.output.write_all(&(size as u32).to_le_bytes())?;
        self.output.write_all(&self.now.to_le_bytes())?;
        for outbox in outboxes.iter_mut().map(|outbox| &mut **outbox).chain([&mut self.own]) {
            let lent = if self.is_over { 0 } else { lend(&mut self.output, &outbox.0) };
            self.output.write_all(&outbox.0[lent..])?;
            outbox.0.clear();
        }
        self.output.flush()
    }

    fn receive(&mut self) -> Option<()> {
        let mut head = [0; HEAD_SIZE];
        self.input.read_exact(&mut head).ok()?;
        let head = &mut &head[..];
        (u32::get(head) == MAGIC).then_some(())?;
        self.body.resize(u32::get(head) as usize, 0);
        self.now = i64::get(head);
        self.input.read_exact(&mut self.body).ok()
    }
}

/// Lends most of a long body to the pipe, which saves a copy, and returns how much. It must stay as it is until the next
/// frame comes.
#[cfg(target_os = "linux")]
fn lend(output: &mut BufWriter<File>, body: &[u8]) -> usize {
    extern "C" {
        fn vmsplice(file: i32, parts: &[usize; 2], count: usize, flags: u32) -> isize;
    }
    let (file, mut rest) = (std::os::fd::AsRawFd::as_raw_fd(output.get_ref()), body);
    while rest.len() >= 1 << 16 && output.flush().is_ok() {
        // SAFETY: the two words are an iovec of memory that is only read.
        match unsafe { vmsplice(file, &[rest.as_ptr() as usize, rest.len()], 1, 0) } {
            taken @ 1.. => rest = &rest[taken as usize..],
            _ => break,
        }
    }
    body.len() - rest.len()
}

#[cfg(not(target_os = "linux"))]
fn lend(_: &mut BufWriter<File>, _: &[u8]) -> usize {
    0
}

/// Yields each entry's port, time and data.
fn entries(mut body: &[u8]) -> impl Iterator<Item = (u32, f64, &[u8])> {
    std::iter::from_fn(move || {
        let from = &mut body;
        (!from.is_empty()).then(|| {
            let (port, size, time) = (u32::get(from), u32::get(from), i64::get(from));
            (port, time as f64 / 1e9, take(from, size as usize))
        })
    })
}
