//! The macro `properties!`, and what it expands to.

/// A property list: an array of keys and values, with the closing zero.
///
/// Its elements get the type that the call needs, `u64` or `isize`. A key or a value is an integer, a
/// `bool`, a handle or a pointer, with no cast. Bind the array to a name first, so that its pointer cannot
/// dangle.
///
/// ```no_run
/// use opencl_sys::api::*;
/// use std::ptr::null_mut;
///
/// # let (platform, device) = (cl_platform_id::null(), cl_device_id::null());
/// let properties = properties![CL_CONTEXT_PLATFORM => platform];
/// // SAFETY: the list ends, and the device is the platform's.
/// let context = unsafe { clCreateContext(properties.as_ptr(), 1, &device, None, null_mut(), null_mut()) };
/// ```
///
/// A value converts as in C, but a bare literal keeps its value: `1 << 31` is not negative. A variable with
/// no type yet is taken for such a literal, an `i128`, so give it one: `let size: usize = 1024`. Write by hand
/// the lists that are not plain pairs: partitions, and those with a list inside.
#[doc(hidden)]
#[macro_export]
macro_rules! __properties {
    ($($key:expr => $value:expr),* $(,)?) => {{
        #[allow(unused_imports)]
        use $crate::api::__properties::Typed as _;
        [
            $(
                $crate::api::__properties::Element::from_bits($crate::api::__properties::Word($key).bits()),
                $crate::api::__properties::Element::from_bits($crate::api::__properties::Word($value).bits()),
            )*
            $crate::api::__properties::Element::from_bits(0),
        ]
    }};
}

/// A key or a value.
pub struct Word<T>(pub T);

// An inherent method is tried before a trait's, so a bare literal becomes an `i128` and never an `i32`.
impl Word<i128> {
    #[inline]
    pub fn bits(self) -> u64 {
        self.0 as u64
    }
}

/// A word whose type is known.
pub trait Typed<T> {
    fn bits(self) -> u64
    where
        T: Value;
}

impl<T> Typed<T> for Word<T> {
    #[inline]
    fn bits(self) -> u64
    where
        T: Value,
    {
        self.0.bits()
    }
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be in a property list",
    note = "give an integer, a `bool`, a handle or a raw pointer; cast a function with `as *const ()`"
)]
pub trait Value {
    fn bits(self) -> u64;
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl Value for $number {
            #[inline]
            fn bits(self) -> u64 {
                self as u64
            }
        }
    )*};
}
numbers!(bool u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

impl<T> Value for *const T {
    #[inline]
    fn bits(self) -> u64 {
        self as usize as u64
    }
}

impl<T> Value for *mut T {
    #[inline]
    fn bits(self) -> u64 {
        self as usize as u64
    }
}

#[diagnostic::on_unimplemented(message = "no property list has elements of type `{Self}`")]
pub trait Element {
    fn from_bits(bits: u64) -> Self;
}

impl Element for u64 {
    #[inline]
    fn from_bits(bits: u64) -> u64 {
        bits
    }
}

impl Element for isize {
    #[inline]
    fn from_bits(bits: u64) -> isize {
        bits as isize
    }
}
