//! The structs behind [`cl_float4`](crate::cl_float4) and the other vector types.
//!
//! A vector is aligned to its size, as on a device, on every target. Use the `cl_` names. They are aliases
//! of a few generic structs, one for each alignment, because a struct for each name would be slower to compile.
//!
//! ```
//! use opencl_sys::{cl_float3, cl_float4};
//!
//! let v = cl_float4::from([1.0, 2.0, 3.0, 4.0]);
//! assert_eq!(v.s[3], 4.0);
//! assert_eq!(<[f32; 4]>::from(v), [1.0, 2.0, 3.0, 4.0]);
//! assert_eq!(format!("{v:?}"), "[1.0, 2.0, 3.0, 4.0]");
//!
//! // As in C, a vector of three is a vector of four. The spare lane takes part in `==`.
//! assert_eq!(cl_float3::from([1.0, 2.0, 3.0]), cl_float4 { s: [1.0, 2.0, 3.0, 0.0] });
//! ```

macro_rules! vectors {
    ($($name:ident $alignment:literal)*) => {$(
        #[doc = concat!("`N` lanes of `T`, aligned to ", $alignment, " bytes.")]
        #[derive(Clone, Copy, PartialEq)]
        #[repr(C, align($alignment))]
        pub struct $name<T, const N: usize> {
            /// The lanes. C's other views of them (`x`, `s0`, `lo`) are indices here.
            pub s: [T; N],
        }

        // One struct serves several of C's types, so its name would only mislead.
        impl<T: core::fmt::Debug, const N: usize> core::fmt::Debug for $name<T, N> {
            fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
                self.s.fmt(f)
            }
        }

        impl<T: Copy + Default, const N: usize> Default for $name<T, N> {
            fn default() -> Self {
                Self { s: [T::default(); N] }
            }
        }

        impl<T, const N: usize> From<[T; N]> for $name<T, N> {
            fn from(s: [T; N]) -> Self {
                Self { s }
            }
        }

        impl<T, const N: usize> From<$name<T, N>> for [T; N] {
            fn from(vector: $name<T, N>) -> Self {
                vector.s
            }
        }
    )*};
}
vectors!(Aligned2 2 Aligned4 4 Aligned8 8 Aligned16 16 Aligned32 32 Aligned64 64 Aligned128 128);

macro_rules! three_lanes {
    ($($name:ident)*) => {$(
        impl<T: Default> From<[T; 3]> for $name<T, 4> {
            fn from([x, y, z]: [T; 3]) -> Self {
                Self { s: [x, y, z, T::default()] }
            }
        }

        impl<T: Copy> From<$name<T, 4>> for [T; 3] {
            fn from($name { s: [x, y, z, _] }: $name<T, 4>) -> Self {
                [x, y, z]
            }
        }
    )*};
}
three_lanes!(Aligned4 Aligned8 Aligned16 Aligned32);

#[cfg(feature = "bytemuck")]
generated!(".", "pod.rs");
