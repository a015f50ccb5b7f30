//! The extensions that a platform and its devices list.

use super::alloc::vec::Vec;
use crate::api::*;
use core::ffi::c_void;
use core::ptr::null_mut;

// Drivers answer these whichever version features are on here.
const PLATFORM_REVISIONS: cl_platform_info = 0x0907;
const DEVICE_REVISIONS: cl_device_info = 0x1060;
const CUSTOM_DEVICES: cl_device_type = 1 << 4;
#[cfg(all(feature = "CL_VERSION_3_0", not(feature = "bindgen")))]
const _: () = assert!(
    PLATFORM_REVISIONS == CL_PLATFORM_EXTENSIONS_WITH_VERSION
        && DEVICE_REVISIONS == CL_DEVICE_EXTENSIONS_WITH_VERSION
        && CUSTOM_DEVICES == CL_DEVICE_TYPE_CUSTOM
        && ENTRY == size_of::<cl_name_version>()
);

/// The bytes of a `cl_name_version`: the version, then the name.
const ENTRY: usize = 4 + 64;

/// No real answer comes near this many bytes or handles.
const LIMIT: usize = 1 << 20;

pub struct Listing {
    /// With spaces or NULs between them.
    names: Vec<u8>,
    revisions: Vec<u8>,
    /// If not, a query failed, and the platform may have more.
    pub is_complete: bool,
}

impl Listing {
    /// # Safety
    /// `platform` must be the library's.
    pub unsafe fn of(platform: cl_platform_id) -> Listing {
        let mut listing = Listing { names: Vec::new(), revisions: Vec::new(), is_complete: true };
        // SAFETY: the devices are the platform's, and `bytes` and `handles` pass the room that they have.
        unsafe {
            listing.add(CL_PLATFORM_EXTENSIONS, PLATFORM_REVISIONS, &|query, room, into, size| {
                clGetPlatformInfo(platform, query, room, into, size)
            });
            // "All" leaves out the custom devices, whose type a platform before 1.2 refuses.
            for kind in [CL_DEVICE_TYPE_ALL, CUSTOM_DEVICES] {
                let devices = handles(|room, list, count| clGetDeviceIDs(platform, kind, room, list, count));
                if kind == CL_DEVICE_TYPE_ALL && !matches!(devices, Ok(_) | Err(CL_DEVICE_NOT_FOUND)) {
                    listing.is_complete = false;
                }
                for device in devices.unwrap_or_default() {
                    listing.add(CL_DEVICE_EXTENSIONS, DEVICE_REVISIONS, &|query, room, into, size| {
                        clGetDeviceInfo(device, query, room, into, size)
                    });
                }
            }
        }
        listing
    }

    fn add(&mut self, names: cl_uint, revisions: cl_uint, ask: Ask) {
        match bytes(ask, names) {
            Ok(names) => self.names.extend_from_slice(&names),
            Err(_) => self.is_complete = false,
        }
        self.names.push(b' ');
        match bytes(ask, revisions) {
            Ok(entries) => self.revisions.extend_from_slice(&entries[..entries.len() / ENTRY * ENTRY]),
            Err(CL_OUT_OF_HOST_MEMORY | CL_OUT_OF_RESOURCES) => self.is_complete = false,
            // Before OpenCL 3.0 there is no such query.
            Err(_) => {}
        }
    }

    pub fn has(&self, extension: &str) -> bool {
        self.names.split(|&byte| byte <= b' ').any(|name| name == extension.as_bytes())
    }

    /// The newest that is reported, since a platform has one address for a function. PoCL 7.1 reports an
    /// outdated revision of `cl_ext_buffer_device_address` on the platform, and the true one on the device.
    pub fn revision(&self, extension: &str) -> Option<cl_version> {
        let revision = |entry: &[u8]| {
            let (version, name) = entry.split_first_chunk()?;
            let is_it = name.split(|&byte| byte == 0).next()? == extension.as_bytes();
            is_it.then_some(cl_version::from_ne_bytes(*version))
        };
        // The headers give 0.0.0 to an extension that has no revision.
        self.revisions.chunks(ENTRY).filter_map(revision).max().filter(|&revision| revision != 0)
    }
}

type Ask<'a> = &'a dyn Fn(cl_uint, usize, *mut c_void, *mut usize) -> cl_int;

fn bytes(ask: Ask, query: cl_uint) -> Result<Vec<u8>, cl_int> {
    let mut size = 0;
    check(ask(query, 0, null_mut(), &mut size))?;
    let mut bytes = zeroed::<u8>(size)?;
    if size > 0 {
        check(ask(query, size, bytes.as_mut_ptr().cast(), null_mut()))?;
    }
    Ok(bytes)
}

/// The handles from a function such as `clGetDeviceIDs`, without any that it left null.
pub fn handles<H: Copy + Default + PartialEq>(
    get: impl Fn(cl_uint, *mut H, *mut cl_uint) -> cl_int,
) -> Result<Vec<H>, cl_int> {
    let mut count = 0;
    check(get(0, null_mut(), &mut count))?;
    let mut handles = zeroed(count as usize)?;
    if count > 0 {
        check(get(count, handles.as_mut_ptr(), null_mut()))?;
    }
    handles.retain(|&handle| handle != H::default());
    Ok(handles)
}

pub fn zeroed<T: Clone + Default>(length: usize) -> Result<Vec<T>, cl_int> {
    if length > LIMIT { Err(CL_INVALID_VALUE) } else { Ok(super::alloc::vec![T::default(); length]) }
}

fn check(status: cl_int) -> Result<(), cl_int> {
    if status == CL_SUCCESS { Ok(()) } else { Err(status) }
}
