//! Finds the platform of a core object, whichever code created it.

use super::function::Function;
use super::platform::{self, Owner, Platform};
use crate::api::reader::{self, MAX_TEXT_SIZE};
use crate::api::*;
use core::mem::MaybeUninit;
use core::ptr::{null_mut, with_exposed_provenance_mut};

/// The type of a core object. Its value is the status for an invalid handle of that type.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum Core {
    cl_platform_id = CL_INVALID_PLATFORM,
    cl_device_id = CL_INVALID_DEVICE,
    cl_context = CL_INVALID_CONTEXT,
    cl_command_queue = CL_INVALID_COMMAND_QUEUE,
    cl_program = CL_INVALID_PROGRAM,
    cl_mem = CL_INVALID_MEM_OBJECT,
    cl_kernel = CL_INVALID_KERNEL,
    cl_event = CL_INVALID_EVENT,
    cl_sampler = CL_INVALID_SAMPLER,
}

impl Core {
    /// The platform to which a call of `function` on this object goes.
    ///
    /// # Safety
    /// `object` must be null, or a live object of this type. A platform may be any value, as it is only compared.
    #[inline]
    pub unsafe fn owner(self, object: *mut c_void, function: &Function) -> Owner {
        if object.is_null() {
            return Err(self as cl_int);
        }
        // SAFETY: the caller guarantees that the object is alive, so the library is already in use.
        unsafe {
            match platform::all() {
                all if matches!(self, Core::cl_platform_id) => self.query(object, all),
                [only] => Ok(only),
                all => all
                    .iter()
                    .find(|it| it.owns(object))
                    .map_or_else(|| self.among(all, object, function), Ok),
            }
        }
    }

    /// Chooses among platforms that share a dispatch table, or have none.
    ///
    /// # Safety
    /// `object` must be a live object of this type, which is not a platform.
    #[inline(never)]
    unsafe fn among(self, platforms: &'static [Platform], object: *mut c_void, function: &Function) -> Owner {
        if self.parent().is_some() {
            // SAFETY: the caller guarantees that the object is alive.
            return unsafe { self.query(object, platforms) };
        }
        // These objects name no device. The program may have released their context, which must not be queried
        // after that. The possible owners share one driver, so the call can go there if it has a single address.
        let unknown = self as cl_int;
        platforms.first().ok_or(CL_INVALID_OPERATION)?;
        platform::read_dispatch_tables(platforms).map_err(|_| unknown)?;
        // SAFETY: the caller guarantees that the object is alive.
        let mut candidates = platforms.iter().filter(|it| unsafe { it.may_own(object) }).peekable();
        candidates.peek().ok_or(unknown)?;
        function.only_address(candidates, unknown)
    }

    /// Queries the object's device, and that device's platform.
    ///
    /// # Safety
    /// `object` must be a live object of this type, or any platform.
    unsafe fn query(self, mut object: *mut c_void, platforms: &'static [Platform]) -> Owner {
        platforms.first().ok_or(CL_INVALID_OPERATION)?;
        let mut kind = self;
        while let Some(parent) = kind.parent() {
            // SAFETY: the caller guarantees that the object is alive, and so is a device that it names.
            (object, kind) = (unsafe { kind.parent_of(object) }.ok_or(self as cl_int)?, parent);
        }
        platforms.iter().find(|platform| platform.id().raw == object).ok_or(self as cl_int)
    }

    fn parent(self) -> Option<Core> {
        match self {
            Core::cl_device_id => Some(Core::cl_platform_id),
            Core::cl_context | Core::cl_command_queue | Core::cl_program => Some(Core::cl_device_id),
            _ => None,
        }
    }

    /// # Safety
    /// `raw` must be a live object of this type.
    unsafe fn parent_of(self, raw: *mut c_void) -> Option<*mut c_void> {
        // SAFETY: the caller guarantees that the object is alive, and each buffer has the size passed with it.
        let info = &mut |_, size, into, ret| unsafe {
            match self {
                Core::cl_device_id => {
                    clGetDeviceInfo(cl_device_id { raw }, CL_DEVICE_PLATFORM, size, into, ret)
                }
                Core::cl_context => clGetContextInfo(cl_context { raw }, CL_CONTEXT_DEVICES, size, into, ret),
                Core::cl_command_queue => {
                    clGetCommandQueueInfo(cl_command_queue { raw }, CL_QUEUE_DEVICE, size, into, ret)
                }
                Core::cl_program => clGetProgramInfo(cl_program { raw }, CL_PROGRAM_DEVICES, size, into, ret),
                _ => CL_INVALID_VALUE,
            }
        };
        // A list of devices is read whole. Only one of more than 256 needs heap memory.
        let mut few = [MaybeUninit::<*mut c_void>::uninit(); 256];
        few[0].write(null_mut());
        let first = match reader::fill(0, size_of_val(&few), few.as_mut_ptr().cast(), info) {
            // SAFETY: the first element was initialized above.
            Ok(_) => unsafe { few[0].assume_init() },
            Err(_) => *reader::list(0, MAX_TEXT_SIZE, info).ok()?.first()?,
        };
        (!first.is_null()).then_some(first)
    }
}

/// The platform that a context's properties name, or else the only platform.
///
/// # Safety
/// `properties` must be null or end in zero. The library must be trusted, since this may load it.
pub unsafe fn named_in(mut properties: *const cl_context_properties, function: &Function) -> Owner {
    // SAFETY: a value follows each key before the zero, and the platform is only compared.
    unsafe {
        while !properties.is_null() && *properties != 0 {
            if *properties == CL_CONTEXT_PLATFORM {
                let platform = with_exposed_provenance_mut(*properties.add(1) as usize);
                return Core::cl_platform_id.owner(platform, function);
            }
            properties = properties.add(2);
        }
        match platform::all() {
            [] => Err(CL_INVALID_OPERATION),
            [only] => Ok(only),
            _ => Err(CL_INVALID_PLATFORM),
        }
    }
}
