//! Notes on calls that fail, and the failures that the command has planned.

use crate::call::{Call, Facts, Outcome};
use crate::kernel::Kernel;
use crate::objects::Argument;
use crate::shared::api::*;
use crate::shared::protocol::{COUNT, NOTE};

fn note(call: Call<impl Facts>, text: &str) {
    call.process.report(NOTE, call.site, (text, 1), &format!("{} {text}", call.function.name), &[]);
}

/// The status with which this call is to fail. The command counts the calls, since it sees every process.
#[cold]
pub fn planned(call: Call<impl Facts>) -> Option<i32> {
    let reply = call.process.channel.send(COUNT, call.function.name);
    let status = reply.parse().ok().filter(|&status| status != CL_SUCCESS)?;
    note(call, &format!("is made to fail with {}", status_name(status)));
    // The program may or may not try a failed release again, and neither is a fault.
    call.inputs(|it| it.change == Change::Release).for_each(|it| call.process.state().objects.forget(it));
    Some(status)
}

/// Notes a call that the driver has failed.
#[inline(always)]
pub fn note_failure(call: Call<impl Facts>, Outcome { status, result, .. }: Outcome) {
    if status != CL_SUCCESS && !is_probe(call, status) {
        let cause = cause(call, status).map_or(String::new(), |cause| format!(": {cause}"));
        note(call, &format!("returned {}{cause}", status_name(status)));
    } else if (status, result) == (CL_SUCCESS, 0) && matches!(call.function.returns, Returns::Object { .. }) {
        note(call, "returned NULL");
    }
}

/// Whether this is how a program learns that something does not exist.
#[cold]
fn is_probe(call: Call<impl Facts>, status: i32) -> bool {
    match (status, call.function.output) {
        (CL_DEVICE_NOT_FOUND | CL_PLATFORM_NOT_FOUND_KHR | CL_KERNEL_ARG_INFO_NOT_AVAILABLE, _) => true,
        // NVIDIA's driver does not know this type.
        (CL_INVALID_DEVICE_TYPE, _) => call.words.get(1) == Some(&CL_DEVICE_TYPE_CUSTOM),
        (CL_INVALID_OPERATION, Some((_, Output::Query { .. }))) => true,
        (CL_INVALID_GL_OBJECT, _) => call.function.id == Id::clGetGLObjectInfo,
        // An unknown query and a buffer that is too small have the same code, but only the first fails with no buffer.
        (CL_INVALID_VALUE, Some((at, Output::Query { size, total, .. }))) => {
            let (mut words, mut needed) = (call.words.to_vec(), 0usize);
            (words[at], words[size], words[total]) = (0, 0, &raw mut needed as u64);
            call.words[at] == 0 || Call { words: &words, ..call }.forward().status != CL_SUCCESS
        }
        _ => false,
    }
}

/// Which kernel argument an error is about.
#[cold]
fn cause(call: Call<impl Facts>, status: i32) -> Option<String> {
    let kernel = Kernel::of(call)?;
    if (status, call.function.id) == (CL_INVALID_ARG_SIZE, Id::clSetKernelArg) {
        let argument = kernel.argument(call.words[1]);
        return Some(format!("{} bytes were passed for {argument} of {kernel}", call.words[2]));
    }
    (status == CL_INVALID_KERNEL_ARGS).then_some(())?;
    let arguments = kernel.arguments(call.process)?;
    let is_unset = |&index: &u64| arguments.get(index as usize).is_none_or(|&it| it == Argument::Unset);
    let count = kernel.number(Id::clGetKernelInfo, &[CL_KERNEL_NUM_ARGS]).unwrap_or(0);
    let unset = Vec::from_iter((0..count).filter(is_unset).map(|index| kernel.argument(index)));
    Some(match unset.join(", ").as_str() {
        "" => format!("the driver rejects an argument of {kernel}, although each was set"),
        unset => format!("{kernel} has no value for {unset}"),
    })
}
