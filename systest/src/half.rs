//! The C functions of cl_half.h, built at `-O2`.

use crate::{c, scratch};
use std::ffi::c_uint;

type OverArrays<A, B> = unsafe extern "C" fn(*const A, *mut B, usize, c_uint);

pub struct Conversion<A, B>(OverArrays<A, B>);

impl<A, B> Conversion<A, B> {
    pub fn run(&self, input: &[A], output: &mut [B], mode: c_uint) {
        assert_eq!(input.len(), output.len());
        // SAFETY: both arrays have this length.
        unsafe { self.0(input.as_ptr(), output.as_mut_ptr(), input.len(), mode) }
    }
}

pub struct InC {
    pub to_float: Conversion<u16, f32>,
    pub from_float: Conversion<f32, u16>,
    pub from_double: Conversion<f64, u16>,
}

impl InC {
    pub fn build() -> InC {
        let path = c::library("half.c", scratch("half").join("half.so"), &[]);
        // SAFETY: it is our own library, with these signatures, and is never unloaded.
        unsafe {
            let library = Box::leak(Box::new(libloading::Library::new(path).unwrap()));
            InC {
                to_float: Conversion(*library.get("to_float").unwrap()),
                from_float: Conversion(*library.get("from_float").unwrap()),
                from_double: Conversion(*library.get("from_double").unwrap()),
            }
        }
    }
}
