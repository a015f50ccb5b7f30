//! Finds one platform's extension functions, by the look-up that is safe for its version.

use crate::{
    CL_INVALID_OPERATION, CL_PLATFORM_VERSION, CL_SUCCESS, cl_int, cl_platform_id, cl_platform_info,
};
use crate::{clGetExtensionFunctionAddress_fn, clGetPlatformIDs_fn, clGetPlatformInfo_fn};
use core::ffi::{CStr, c_char, c_void};
use core::ptr::null_mut;

generated!("dispatched_by_loaders.rs");

/// The type of `clGetExtensionFunctionAddressForPlatform`, whichever version features are on.
pub(crate) type AddressForPlatform =
    Option<unsafe extern "system" fn(cl_platform_id, *const c_char) -> *mut c_void>;

/// `CL_PLATFORM_ICD_SUFFIX_KHR`, whichever extension features are on.
const ICD_SUFFIX: cl_platform_info = 0x0920;
#[cfg(feature = "cl_khr_icd")]
const _: () = assert!(ICD_SUFFIX == crate::CL_PLATFORM_ICD_SUFFIX_KHR);

/// How often to try for an entry of a table. A table cannot ask again later, so one failure must not decide it.
pub(crate) const TRIES_FOR_A_TABLE: usize = 3;

/// The functions of one library that lead to its extension functions.
#[derive(Clone, Copy)]
pub(crate) struct LookUps {
    pub platform_ids: clGetPlatformIDs_fn,
    pub platform_info: clGetPlatformInfo_fn,
    pub address: clGetExtensionFunctionAddress_fn,
    pub address_for_platform: AddressForPlatform,
}

/// Looks up one platform's extension functions.
pub(crate) struct Finder {
    look_ups: LookUps,
    platform: cl_platform_id,
    route: Route,
    /// Whether a query failed. The finder then takes the route that is safe on any platform, and may find too little.
    pub has_failed: bool,
}

enum Route {
    ForPlatform,
    /// The older look-up takes no platform. It is asked only for the functions that a loader dispatches itself,
    /// and for names with this suffix.
    Older(Option<Text<32>>),
}

impl LookUps {
    /// The functions of the linked library.
    #[cfg(any(feature = "link", all(feature = "api", not(feature = "dynamic"))))]
    #[inline]
    pub fn linked() -> Self {
        use crate::cl_uint;
        linked!({
            fn clGetPlatformIDs(
                capacity: cl_uint,
                platforms: *mut cl_platform_id,
                count: *mut cl_uint,
            ) -> cl_int;
            fn clGetPlatformInfo(
                platform: cl_platform_id,
                query: cl_platform_info,
                capacity: usize,
                value: *mut c_void,
                size: *mut usize,
            ) -> cl_int;
            fn clGetExtensionFunctionAddress(name: *const c_char) -> *mut c_void;
        });
        LookUps {
            platform_ids: Some(clGetPlatformIDs),
            platform_info: Some(clGetPlatformInfo),
            address: Some(clGetExtensionFunctionAddress),
            address_for_platform: linked_address_for_platform(),
        }
    }

    /// Chooses the look-up. A loader exports the one from OpenCL 1.2 for every platform, but on an older
    /// platform it jumps through a slot that the driver never filled.
    ///
    /// # Safety
    /// `platform` must come from this library's `clGetPlatformIDs`.
    #[inline]
    pub unsafe fn finder(self, platform: cl_platform_id) -> Finder {
        // SAFETY: the caller guarantees that `platform` comes from this library.
        let (route, has_failed) = unsafe {
            let version = platform_version(self.platform_info, platform);
            // A library with no `clGetPlatformInfo` is not a loader, so it implements the look-up itself.
            let is_recent =
                self.platform_info.is_none() || matches!(version, Ok(version) if version >= (1, 2));
            if is_recent && self.address_for_platform.is_some() {
                (Route::ForPlatform, false)
            } else {
                match self.own_suffix(platform) {
                    Ok(suffix) => (Route::Older(suffix), version.is_err()),
                    Err(_) => (Route::Older(None), true),
                }
            }
        };
        Finder { look_ups: self, platform, route, has_failed }
    }

    /// As [`Self::finder`], but it asks again if a query fails.
    ///
    /// # Safety
    /// `platform` must come from this library's `clGetPlatformIDs`.
    #[inline]
    pub unsafe fn finder_for_table(self, platform: cl_platform_id) -> Finder {
        let mut tries = 0;
        loop {
            // SAFETY: the caller guarantees that `platform` comes from this library.
            let finder = unsafe { self.finder(platform) };
            tries += 1;
            if !finder.has_failed || tries == TRIES_FOR_A_TABLE {
                return finder;
            }
        }
    }

    /// A suffix such that the older look-up sends every name with it to this platform. Among several platforms,
    /// a loader asks the first whose ICD suffix ends the name. In ocl-icd an empty suffix ends every name.
    ///
    /// # Safety
    /// `platform` must come from this library's `clGetPlatformIDs`.
    #[inline]
    unsafe fn own_suffix(self, platform: cl_platform_id) -> Result<Option<Text<32>>, cl_int> {
        let (mut platforms, mut count) = ([null_mut(); 64], 0);
        // SAFETY: the list holds 64 handles, and the platforms are the library's.
        unsafe {
            let Some(platform_ids) = self.platform_ids else { return Ok(None) };
            match platform_ids(64, platforms.as_mut_ptr(), &mut count) {
                CL_SUCCESS if count == 1 => return Ok(Some(Text([0; 32]))),
                CL_SUCCESS => {}
                status => return Err(status),
            }
            let Some(platforms) = platforms.get(..count as usize) else { return Ok(None) };
            let own = Text::of(self.platform_info, platform, ICD_SUFFIX)?;
            for &other in platforms {
                if other != platform {
                    let other = Text::<32>::of(self.platform_info, other, ICD_SUFFIX)?;
                    let (own, other) = (own.bytes(), other.bytes());
                    if own.ends_with(other) || other.ends_with(own) {
                        return Ok(None);
                    }
                }
            }
            Ok(Some(own))
        }
    }
}

impl Finder {
    /// The function's address, or null. An address does not prove that the platform supports it.
    #[inline]
    pub fn find(&self, name: &CStr) -> *mut c_void {
        let reaches_it = |suffix: &Option<Text<32>>| match suffix {
            Some(suffix) if name.to_bytes().ends_with(suffix.bytes()) => true,
            _ => DISPATCHED_BY_LOADERS.contains(&name),
        };
        // SAFETY: the caller of `LookUps::finder` guaranteed a valid platform, and the route suits its version.
        unsafe {
            match (&self.route, self.look_ups.address_for_platform, self.look_ups.address) {
                (Route::ForPlatform, Some(find), _) => find(self.platform, name.as_ptr()),
                (Route::Older(suffix), _, Some(find)) if reaches_it(suffix) => find(name.as_ptr()),
                _ => null_mut(),
            }
        }
    }
}

/// The major and minor version of a platform, or the status of the failed query. A platform counts as 1.0 if there
/// is no function to ask, or if its text is not a version.
///
/// # Safety
/// `info` must accept `platform`.
#[inline]
pub(crate) unsafe fn platform_version(
    info: clGetPlatformInfo_fn,
    platform: cl_platform_id,
) -> Result<(u8, u8), cl_int> {
    if info.is_none() {
        return Ok((1, 0));
    }
    // SAFETY: the caller guarantees that `info` accepts `platform`.
    let text = unsafe { Text::<4096>::of(info, platform, CL_PLATFORM_VERSION) }?;
    match super::text::version(text.bytes()) {
        Some((major @ 1..=255, minor @ ..=255)) => Ok((major as u8, minor as u8)),
        _ => Ok((1, 0)),
    }
}

/// A string from a platform, held without an allocator.
struct Text<const SIZE: usize>([u8; SIZE]);

impl<const SIZE: usize> Text<SIZE> {
    /// # Safety
    /// `info` must accept `platform`.
    unsafe fn of(
        info: clGetPlatformInfo_fn,
        platform: cl_platform_id,
        query: cl_platform_info,
    ) -> Result<Self, cl_int> {
        let Some(info) = info else { return Err(CL_INVALID_OPERATION) };
        let mut text = [0; SIZE];
        // SAFETY: `text` holds `SIZE` bytes, and the caller guarantees that `info` accepts `platform`.
        let status = unsafe { info(platform, query, SIZE, text.as_mut_ptr().cast(), &mut 0) };
        if status == CL_SUCCESS { Ok(Text(text)) } else { Err(status) }
    }

    fn bytes(&self) -> &[u8] {
        CStr::from_bytes_until_nul(&self.0).map_or(&self.0, CStr::to_bytes)
    }
}

#[cfg(any(feature = "link", all(feature = "api", not(feature = "dynamic"))))]
#[inline]
fn linked_address_for_platform() -> AddressForPlatform {
    // A program for 1.1 must still link to a library of 1.1, as embedded Linux boards have.
    #[cfg(all(not(feature = "CL_VERSION_1_2"), target_os = "linux", not(target_feature = "crt-static")))]
    {
        let address = crate::linked::exports::find(c"clGetExtensionFunctionAddressForPlatform");
        // SAFETY: a symbol of this name is OpenCL's.
        unsafe { core::mem::transmute::<*mut c_void, AddressForPlatform>(address) }
    }
    #[cfg(not(all(
        not(feature = "CL_VERSION_1_2"),
        target_os = "linux",
        not(target_feature = "crt-static")
    )))]
    {
        linked!({
            fn clGetExtensionFunctionAddressForPlatform(
                platform: cl_platform_id,
                name: *const c_char,
            ) -> *mut c_void;
        });
        Some(clGetExtensionFunctionAddressForPlatform)
    }
}
