//! The mock's objects, and its record of calls.

use libloading::Library;
use opencl_call::api::*;
use opencl_call::{self as cl, DeviceType, Owned};
use std::ffi::{CStr, CString, c_char, c_int, c_void};
use systest::catalog::{CURRENT, rows};

/// Each object appears in the record under the name of its field.
pub struct Scene {
    pub platform: cl_platform_id,
    pub device: cl_device_id,
    pub context: Owned<cl_context>,
    pub queue: Owned<cl_command_queue>,
    pub program: Owned<cl_program>,
    pub kernel: Owned<cl_kernel>,
    pub first: Owned<cl_mem>,
    pub second: Owned<cl_mem>,
    /// A wait list of one event, `gate`.
    pub wait: [cl_event; 1],
    /// Two objects of another API.
    pub surface: *mut c_void,
    pub display: *mut c_void,
    library: &'static Library,
}

impl Scene {
    /// `path` is the library that `api` loads too.
    pub fn new(path: &str) -> Scene {
        let names = rows(CURRENT)
            .filter(|row| row.kind == "feature")
            .map(|row| row.attribute("reported as").unwrap_or(row.name));
        let extensions = CString::new(Vec::from_iter(names).join(" ")).unwrap();
        // SAFETY: the symbols have the types of call_mock_base.h, and each new object has one reference.
        unsafe {
            let library: &Library = Box::leak(Box::new(Library::new(path).unwrap()));
            library.get::<extern "C" fn(*const c_char)>("mock_list_extensions").unwrap()(extensions.as_ptr());
            let new = library.get::<extern "C" fn(*const c_char) -> *mut c_void>("mock_object").unwrap();
            let object = |name: &CStr| new(name.as_ptr());
            let platform = cl::get_platform_ids().unwrap()[0];
            Scene {
                platform,
                device: cl::get_device_ids(platform, DeviceType::ALL).unwrap()[0],
                context: Owned::from_handle(cl_context::from_raw(object(c"context"))),
                queue: Owned::from_handle(cl_command_queue::from_raw(object(c"queue"))),
                program: Owned::from_handle(cl_program::from_raw(object(c"program"))),
                kernel: Owned::from_handle(cl_kernel::from_raw(object(c"kernel"))),
                first: Owned::from_handle(cl_mem::from_raw(object(c"first"))),
                second: Owned::from_handle(cl_mem::from_raw(object(c"second"))),
                wait: [cl_event::from_raw(object(c"gate"))],
                surface: object(c"surface"),
                display: object(c"display"),
                library,
            }
        }
    }

    pub fn both(&self) -> [cl_mem; 2] {
        [self.first.handle(), self.second.handle()]
    }

    /// How many references the program holds.
    pub fn references(&self) -> c_int {
        // SAFETY: the symbol has this type in call_mock_base.h.
        unsafe { self.library.get::<extern "C" fn() -> c_int>("mock_references") }.unwrap()()
    }

    /// The calls since the last time that this was asked.
    pub fn calls(&self) -> String {
        // SAFETY: the symbol has this type in call_mock_base.h, and gives a string that lives until its next call.
        unsafe {
            let calls = self.library.get::<extern "C" fn() -> *const c_char>("mock_calls").unwrap()();
            CStr::from_ptr(calls).to_str().unwrap().to_owned()
        }
    }

    /// Checks what the mock received, and passes the call's result on.
    #[track_caller]
    pub fn saw<T>(&self, result: T, expected: &str) -> T {
        assert_eq!(self.calls(), expected);
        result
    }

    /// Checks too that the result owns one reference.
    #[track_caller]
    pub fn made<T>(&self, result: T, expected: &str) {
        let held = self.references();
        drop(self.saw(result, expected));
        assert_eq!(self.references(), held - 1);
    }
}
