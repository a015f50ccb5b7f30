//! Conversions between IEEE 754 binary16 and the wider formats, under the names of cl_half.h.
//!
//! An expression that starts with a literal gives it a suffix, since rustc is slow to try every integer type on it.

use crate::{cl_double, cl_float, cl_half};
use core::ffi::c_uint;

// These five are not generated, since NVIDIA's headers have no cl_half.h.

/// How to round a value that no half holds. An enum in C.
pub type cl_half_rounding_mode = c_uint;
/// Rounds to the nearest half, and a tie to the even one. In `half_rounding_mode`.
pub const CL_HALF_RTE: cl_half_rounding_mode = 0;
/// Rounds toward zero. In `half_rounding_mode`.
pub const CL_HALF_RTZ: cl_half_rounding_mode = 1;
/// Rounds toward positive infinity. In `half_rounding_mode`.
pub const CL_HALF_RTP: cl_half_rounding_mode = 2;
/// Rounds toward negative infinity. In `half_rounding_mode`.
pub const CL_HALF_RTN: cl_half_rounding_mode = 3;

const SIGN: u16 = 0x8000;
const INFINITY: u16 = 0x7C00;
const QUIET: u16 = 0x0200;
const FRACTION_BITS: u32 = 10;
const BIAS: u64 = 15;

/// Widens a half, exactly. A NaN keeps its sign and payload, and becomes quiet. Needs no driver.
#[inline]
pub const fn cl_half_to_float(h: cl_half) -> cl_float {
    const SMALLEST_SUBNORMAL: f32 = 5.960_464_5e-8; // This is exactly 2^-24.
    let magnitude = h & !SIGN;
    let aligned = (magnitude as u32) << (23_u32 - FRACTION_BITS);
    let bits = if magnitude > INFINITY {
        aligned | 0x7FC0_0000
    } else if magnitude == INFINITY {
        0x7F80_0000
    } else if magnitude >> FRACTION_BITS == 0 {
        (magnitude as f32 * SMALLEST_SUBNORMAL).to_bits()
    } else {
        aligned + ((127_u32 - BIAS as u32) << 23)
    };
    f32::from_bits(bits | (((h & SIGN) as u32) << 16))
}

/// Rounds a float to a half. A NaN keeps its sign and the top of its payload, and becomes quiet.
/// Needs no driver.
///
/// ```
/// use opencl_sys::{CL_HALF_RTE, CL_HALF_RTZ, cl_half_from_float};
///
/// assert_eq!(cl_half_from_float(1.00146484375, CL_HALF_RTE), 0x3C02);
/// assert_eq!(cl_half_from_float(1.00146484375, CL_HALF_RTZ), 0x3C01);
/// ```
#[inline]
pub const fn cl_half_from_float(f: cl_float, rounding_mode: cl_half_rounding_mode) -> cl_half {
    narrow(f.to_bits() as u64, 8, 23, rounding_mode)
}

/// As [`cl_half_from_float`], from a double. It rounds once, not by way of a float.
#[inline]
pub const fn cl_half_from_double(d: cl_double, rounding_mode: cl_half_rounding_mode) -> cl_half {
    narrow(d.to_bits(), 11, 52, rounding_mode)
}

/// Rounds the bits of a wider format, which has fields of the given widths.
// No branch depends on the sign, or parts tiny from huge: real data would mispredict it.
#[inline(always)]
const fn narrow(bits: u64, exponent_bits: u32, fraction_bits: u32, mode: cl_half_rounding_mode) -> cl_half {
    let sign_shift = exponent_bits + fraction_bits;
    let (negative, magnitude) = (bits >> sign_shift, bits & ((1_u64 << sign_shift) - 1));
    let (one, excess) = (1_u64 << fraction_bits, fraction_bits - FRACTION_BITS);
    let infinity = (1_u64 << sign_shift) - one;
    let rebias = (1_u64 << (exponent_bits - 1)) - 1 - BIAS;
    let exponent = magnitude >> fraction_bits;

    let unsigned = if rebias < exponent && exponent <= rebias + BIAS * 2 {
        // The exponent stays above the fraction, so that rounding carries into it, and on to infinity.
        round(magnitude - rebias * one, excess, negative, mode)
    } else if rebias.wrapping_sub(exponent) <= FRACTION_BITS as u64 {
        // A subnormal half.
        round(one | (magnitude & (one - 1)), excess + 1 + (rebias - exponent) as u32, negative, mode)
    } else if magnitude >= infinity {
        INFINITY | ((magnitude - infinity) >> excess) as u16 | if magnitude > infinity { QUIET } else { 0 }
    } else {
        // In quarters of a step, a tiny value rounds as one above zero, and a huge one as three above the
        // largest half. In an unknown mode it overflows, as in C.
        let huge = INFINITY as u64 * 4 - (mode <= CL_HALF_RTN) as u64;
        let is_huge = magnitude >> (sign_shift - 1);
        round((is_huge * huge) | (magnitude != 0) as u64, 2, negative, mode)
    };
    (negative as u16 * SIGN) | unsigned
}

/// Drops the low bits of a magnitude. `negative` is 0 or 1.
#[inline(always)]
const fn round(significand: u64, dropped: u32, negative: u64, mode: cl_half_rounding_mode) -> u16 {
    let dropped_mask = (1_u64 << dropped) - 1;
    let increment = match mode {
        CL_HALF_RTE => (dropped_mask >> 1) + ((significand >> dropped) & 1),
        CL_HALF_RTP => dropped_mask & negative.wrapping_sub(1),
        CL_HALF_RTN => dropped_mask & negative.wrapping_neg(),
        _ => 0,
    };
    ((significand + increment) >> dropped) as u16
}
