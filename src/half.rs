//! Conversions between IEEE 754 binary16 and the wider formats, under the names of cl_half.h.

use crate::{CL_HALF_RTE, CL_HALF_RTN, CL_HALF_RTP, CL_HALF_RTZ};
use crate::{cl_double, cl_float, cl_half, cl_half_rounding_mode};

const SIGN: u16 = 0x8000;
const INFINITY: u16 = 0x7C00;
const QUIET: u16 = 0x0200;
const FRACTION_BITS: u32 = 10;
const BIAS: u64 = 15;

/// Widens a half, exactly. A NaN keeps its sign and payload, and becomes quiet. Needs no driver.
#[inline]
pub const fn cl_half_to_float(h: cl_half) -> cl_float {
    const SMALLEST_SUBNORMAL: f32 = 1.0 / (1 << 24) as f32;
    let magnitude = h & !SIGN;
    let aligned = (magnitude as u32) << (23 - FRACTION_BITS);
    let bits = if magnitude > INFINITY {
        aligned | 0x7FC0_0000
    } else if magnitude == INFINITY {
        0x7F80_0000
    } else if magnitude >> FRACTION_BITS == 0 {
        (magnitude as f32 * SMALLEST_SUBNORMAL).to_bits()
    } else {
        aligned + ((127 - BIAS as u32) << 23)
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
#[inline(always)]
const fn narrow(bits: u64, exponent_bits: u32, fraction_bits: u32, mode: cl_half_rounding_mode) -> cl_half {
    let sign_bit = 1 << (exponent_bits + fraction_bits);
    let (negative, magnitude) = (bits & sign_bit != 0, bits & (sign_bit - 1));
    let sign = if negative { SIGN } else { 0 };
    let one = 1 << fraction_bits;
    let rebias = (1 << (exponent_bits - 1)) - 1 - BIAS;
    let excess = fraction_bits - FRACTION_BITS;
    let away_from_zero = mode == if negative { CL_HALF_RTN } else { CL_HALF_RTP };

    let exponent = magnitude >> fraction_bits;
    let (significand, dropped) = if exponent > rebias + 2 * BIAS {
        let infinity = sign_bit - one;
        let toward_zero = mode == CL_HALF_RTZ || mode == if negative { CL_HALF_RTP } else { CL_HALF_RTN };
        return if magnitude > infinity {
            sign | INFINITY | QUIET | ((magnitude - infinity) >> excess) as u16
        } else {
            sign | (INFINITY - (toward_zero && magnitude < infinity) as u16)
        };
    } else if exponent > rebias {
        // The exponent stays above the fraction, so that rounding carries into it, and on to infinity.
        (magnitude - (rebias << fraction_bits), excess)
    } else if exponent >= rebias - FRACTION_BITS as u64 {
        (one | (magnitude & (one - 1)), excess + 1 + (rebias - exponent) as u32)
    } else {
        // Less than half of the smallest subnormal.
        return sign | (away_from_zero && magnitude != 0) as u16;
    };

    let dropped_mask = (1 << dropped) - 1;
    let increment = if mode == CL_HALF_RTE {
        (dropped_mask >> 1) + ((significand >> dropped) & 1)
    } else if away_from_zero {
        dropped_mask
    } else {
        0
    };
    sign | ((significand + increment) >> dropped) as u16
}
