//! The functions whose form does not follow from their parameters' roles.

use crate::api::*;
use crate::call::Call;
use crate::{Error, KernelArg};

/// Sets one argument of a kernel, for the launches that are enqueued afterward.
///
/// Calls [`clSetKernelArg`]. An error names the argument's index, and [`Local`](crate::Local) counts bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `arg_value` has the type of the kernel's parameter, in the byte order that the device expects. A driver checks at
///   most the size, so it would follow a `u64` as if it were a buffer's handle.
/// - An object stays alive until each launch that uses it is enqueued, since the kernel holds no reference to it.
/// - No other thread uses `kernel`, or a clone of its `Owned`, from this call until the launch is enqueued.
#[doc(alias = "clSetKernelArg")]
#[inline]
pub unsafe fn set_kernel_arg(
    kernel: impl Into<cl_kernel>,
    arg_index: cl_uint,
    arg_value: impl KernelArg,
) -> Result<(), Error> {
    let (size, value) = arg_value.size_and_value();
    // SAFETY: `value` is null or readable for `size` bytes, and the caller guarantees that the kernel is alive.
    unsafe {
        Call("clSetKernelArg")
            .check_argument(clSetKernelArg(kernel.into(), arg_index, size, value), arg_index)
    }
}

/// Creates a buffer that is a region of another buffer, and shares its storage. The parent cannot be a sub-buffer.
///
/// Calls [`clCreateSubBuffer`] with `CL_BUFFER_CREATE_TYPE_REGION`, which is the only type that OpenCL defines. The
/// region's `origin` and `size` are in bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_1_1")]
#[doc(alias = "clCreateSubBuffer")]
#[inline]
pub unsafe fn create_sub_buffer(
    buffer: impl Into<cl_mem>,
    flags: crate::MemFlags,
    region: &cl_buffer_region,
) -> Result<crate::Owned<cl_mem>, Error> {
    let (call, buffer, mut status) = (Call("clCreateSubBuffer"), buffer.into(), CL_SUCCESS);
    // SAFETY: `region` has the type that is named, and the caller guarantees that the buffer is alive.
    unsafe {
        call.range("region.origin", buffer, region.origin, region.size)?;
        let region = std::ptr::from_ref(region).cast();
        let result =
            clCreateSubBuffer(buffer, flags.bits(), CL_BUFFER_CREATE_TYPE_REGION, region, &mut status);
        call.own(result, status)
    }
}
