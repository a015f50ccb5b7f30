//! What the driver tells of a kernel and its arguments. None of this may be asked under a lock.

use crate::call::{Call, Facts};
use crate::driver::{query, query_bytes};
use crate::objects::Argument;
use crate::process::Process;
use crate::shared::api::*;
use crate::table::Handle;
use std::fmt;

/// A kernel that the program has passed to the current call, and has not released.
pub struct Kernel(pub Handle);

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.text(Id::clGetKernelInfo, &[CL_KERNEL_FUNCTION_NAME]);
        write!(f, "kernel `{}`", name.unwrap_or_default())
    }
}

impl Kernel {
    pub fn of(call: Call<impl Facts>) -> Option<Kernel> {
        call.object(Some(Kind::Kernel)).map(Kernel)
    }

    pub fn arguments(&self, process: &Process) -> Option<Vec<Argument>> {
        Some(process.state().objects.find(self.0)?.arguments.clone())
    }

    pub fn number(&self, id: Id, leading: &[u64]) -> Option<u64> {
        // SAFETY: the kernel is valid, and each caller passes a query of kernels whose value is a `cl_uint`.
        unsafe { query::<u32>(id, &[&[self.0.1], leading].concat()) }.map(u64::from)
    }

    fn text(&self, id: Id, leading: &[u64]) -> Option<String> {
        // SAFETY: the kernel is valid, and each caller passes a query of kernels with its other arguments.
        let bytes = unsafe { query_bytes(id, &[&[self.0.1], leading].concat()) }?;
        Some(String::from_utf8_lossy(&bytes).trim_end_matches('\0').to_owned())
    }

    /// "argument 1", with its declaration if the driver tells.
    pub fn argument(&self, index: u64) -> String {
        let text = |query| self.text(Id::clGetKernelArgInfo, &[index, query]).filter(|text| !text.is_empty());
        match text(CL_KERNEL_ARG_TYPE_NAME).zip(text(CL_KERNEL_ARG_NAME)) {
            Some((ty, name)) => format!("argument {index} (`{ty} {name}`)"),
            None => format!("argument {index}"),
        }
    }

    /// Whether the argument takes an object of this kind, if the driver tells. A number can equal a handle.
    pub fn takes(&self, index: u64, kind: Kind) -> Option<bool> {
        if kind != Kind::Mem && Kind::ARGUMENTS.contains(&kind) {
            let ty = self.text(Id::clGetKernelArgInfo, &[index, CL_KERNEL_ARG_TYPE_NAME])?;
            return Some(ty == "sampler_t" || ty == "queue_t");
        }
        let space = self.number(Id::clGetKernelArgInfo, &[index, CL_KERNEL_ARG_ADDRESS_QUALIFIER])?;
        Some(space != CL_KERNEL_ARG_ADDRESS_PRIVATE)
    }
}
