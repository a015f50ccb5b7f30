//! The `size` and `host_ptr` of a new memory object.

use crate::call::Call;
use crate::values::*;
use crate::{Error, MemFlags};
use bytemuck::Pod;
use std::ffi::c_void;
use std::marker::PhantomData;
use std::ptr::null_mut;

/// What a new buffer or image holds. It stands for `size` and `host_ptr`, and adds the flag that goes with them.
#[derive(Clone, Copy, Debug)]
pub struct Contents<'a> {
    pub(crate) host_ptr: *mut c_void,
    pub(crate) size: usize,
    /// The one of `COPY_HOST_PTR` and `USE_HOST_PTR` to pass, if any. `None` leaves everything to the caller.
    flag: Option<MemFlags>,
    borrow: PhantomData<&'a [u8]>,
}

impl<'a> Contents<'a> {
    #[inline]
    const fn new(host_ptr: *mut c_void, size: usize, flag: Option<MemFlags>) -> Self {
        Contents { host_ptr, size, flag, borrow: PhantomData }
    }

    /// A copy of `data`, which is made during the call. It adds `COPY_HOST_PTR`.
    pub const fn copy<T: Pod>(data: &'a [T]) -> Self {
        Contents::new(data.as_ptr().cast_mut().cast(), size_of_val(data), Some(MemFlags::COPY_HOST_PTR))
    }

    /// A buffer of `size` bytes whose values are unspecified.
    #[inline]
    pub const fn uninit(size: usize) -> Self {
        Contents::new(null_mut(), size, Some(MemFlags::empty()))
    }

    /// No host memory, for an image, whose size follows from its other arguments.
    #[inline]
    pub const fn none() -> Self {
        Contents::uninit(0)
    }

    /// Host memory that becomes the object's storage. It adds `USE_HOST_PTR`.
    ///
    /// The memory must stay valid until the driver destroys the object, which can be later than the last release.
    /// [`set_mem_object_destructor_callback`](crate::set_mem_object_destructor_callback) says when that is. It must
    /// also be aligned for the kernels' types, which a `Vec<f32>` is not for a `float8`. A `Vec<cl_float8>` is.
    pub const fn use_host<T: Pod>(memory: *mut [T]) -> Self {
        Contents::new(
            memory.cast(),
            memory.len().saturating_mul(size_of::<T>()),
            Some(MemFlags::USE_HOST_PTR),
        )
    }

    /// The two C arguments as they are, with no check and no added flag.
    ///
    /// This is for extensions in which `host_ptr` points to a struct, and for image formats whose size is unknown here.
    ///
    /// # Safety
    /// `host_ptr` must be what the C function requires for the flags and properties that are passed with it.
    #[inline]
    pub const unsafe fn from_raw(host_ptr: *mut c_void, size: usize) -> Self {
        Contents::new(host_ptr, size, None)
    }

    /// Whether `host_ptr` points to a slice of `size` bytes.
    #[inline]
    pub(crate) fn is_slice(&self) -> bool {
        self.flag.is_some_and(|flag| !flag.is_empty())
    }
}

/// With one of these vendor flags, the driver reads `host_ptr` as a struct, and follows the pointers in it.
const STRUCT_FLAGS: u64 = CL_MEM_USE_GRALLOC_PTR_IMG
    | CL_MEM_EXT_HOST_PTR_QCOM
    | CL_MEM_EXTERNAL_PHYSICAL_AMD
    | CL_MEM_EXT_PTR_XILINX;

impl Call {
    /// The flags to pass with `contents`. With the other host flag, the driver could keep a slice that is only borrowed.
    #[inline]
    pub fn host_flags(self, flags: MemFlags, contents: Contents) -> Result<MemFlags, Error> {
        let Some(implied) = contents.flag else { return Ok(flags) };
        if contents.is_slice() && flags.bits() & STRUCT_FLAGS != 0 {
            return Err(self.refuse(format_args!(
                "`flags` has a vendor's flag that makes `host_ptr` point to a struct; use `Contents::from_raw`"
            )));
        }
        let stray = flags & (MemFlags::COPY_HOST_PTR | MemFlags::USE_HOST_PTR).difference(implied);
        if stray.is_empty() {
            return Ok(flags | implied);
        }
        Err(self.refuse(format_args!(
            "`flags` has {stray:?}, which does not match `contents`; leave it out, since `Contents::copy` and \
             `Contents::use_host` add their own flags"
        )))
    }
}
