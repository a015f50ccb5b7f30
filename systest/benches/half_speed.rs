//! The half conversions against those of cl_half.h at `-O2`. Both inline, and take the mode at run time.

use opencl_sys::*;
use std::hint::black_box;
use systest::half::{Conversion, InC};
use systest::timing;

const COUNT: usize = 1 << 16;

fn race<A: Copy, B: Clone + Default>(
    what: &str,
    input: &[A],
    mode: u32,
    ours: impl Fn(A, u32) -> B,
    theirs: &Conversion<A, B>,
) {
    let (mut a, mut b) = (vec![B::default(); COUNT], vec![B::default(); COUNT]);
    let ours = || {
        let mode = black_box(mode);
        black_box(&mut a).iter_mut().zip(input).for_each(|(out, &x)| *out = ours(x, mode));
    };
    timing::compare(what, COUNT, ours, "C", || theirs.run(input, &mut b, mode));
}

fn main() {
    let (c, mut random) = (InC::build(), fastrand::Rng::with_seed(6));
    let typical: Vec<f64> = (0..COUNT).map(|_| random.f64() * 200.0 - 100.0).collect();
    let any: Vec<f64> = (0..COUNT).map(|_| f32::from_bits(random.u32(..)).into()).collect();
    for (data, doubles) in [("within 100", typical), ("any bits", any)] {
        let floats: Vec<f32> = doubles.iter().map(|&x| x as f32).collect();
        let halves: Vec<cl_half> = floats.iter().map(|&x| cl_half_from_float(x, CL_HALF_RTE)).collect();
        race(&format!("to_float, {data}"), &halves, 0, |h, _| cl_half_to_float(h), &c.to_float);
        for (name, mode) in
            [("RTE", CL_HALF_RTE), ("RTZ", CL_HALF_RTZ), ("RTP", CL_HALF_RTP), ("RTN", CL_HALF_RTN)]
        {
            race(&format!("from_float, {name}, {data}"), &floats, mode, cl_half_from_float, &c.from_float);
            race(
                &format!("from_double, {name}, {data}"),
                &doubles,
                mode,
                cl_half_from_double,
                &c.from_double,
            );
        }
    }
}
