//! Values as the bytes of a message.

/// A type that can be part of a message. Reading trusts its data, which the bus has checked.
pub trait Wire: Sized {
    /// Returns the value that is zero, false or empty.
    fn zero() -> Self;
    /// Appends the value's bytes.
    fn put(&self, to: &mut Vec<u8>);
    /// Reads a value, and moves the slice past it.
    fn get(from: &mut &[u8]) -> Self;

    /// Appends several values. Numbers override this and `get_all` with a loop that compiles to one copy.
    fn put_all(items: &[Self], to: &mut Vec<u8>) {
        items.iter().for_each(|item| item.put(to));
    }

    fn get_all(count: usize, from: &mut &[u8]) -> Vec<Self> {
        (0..count).map(|_| Self::get(from)).collect()
    }
}

/// Splits some bytes off the front of a slice.
pub(super) fn take<'a>(from: &mut &'a [u8], size: usize) -> &'a [u8] {
    let (taken, rest) = from.split_at(size);
    *from = rest;
    taken
}

macro_rules! impl_wire_for_numbers {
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

impl_wire_for_numbers!(i8 i16 i32 i64 u8 u16 u32 u64 f32 f64);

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
