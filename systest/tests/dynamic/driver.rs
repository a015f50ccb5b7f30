//! A driver that is loaded with no loader.

use super::load;
use opencl_sys::dynamic::{LoadError, OpenCl};
use opencl_sys::*;
use std::path::Path;
use std::ptr::{null, null_mut};
use systest::c::{library, mock};
use systest::{assert_mentions, scratch};

/// Loads systest/c/bare_driver.c, built with these macros.
fn load_driver(macros: &str) -> Result<OpenCl, LoadError> {
    let flags: Vec<String> = macros.split(' ').map(|definition| format!("-D{definition}")).collect();
    let flags: Vec<&str> = flags.iter().map(String::as_str).chain(["-DRESULT=7", "-O0"]).collect();
    load(library("bare_driver.c", scratch(&format!("loading/{macros}")).join("driver.so"), &flags))
}

fn first_platform(cl: &OpenCl) -> cl_platform_id {
    let mut platform = null_mut();
    // SAFETY: the list holds one platform.
    assert_eq!(unsafe { cl.clGetPlatformIDs(1, &mut platform, null_mut()) }, CL_SUCCESS);
    platform
}

#[test]
fn a_driver_s_table_is_read_as_far_as_its_version_and_no_further() {
    // The last function of each version in cl_icd.h that names a version. A read beyond it crashes.
    let ends = [
        ("1.0", "clGetExtensionFunctionAddress"),
        ("1.1", "clEnqueueCopyBufferRect"),
        ("1.2", "clCreateFromGLTexture"),
        ("2.0", "clSetKernelExecInfo"),
        ("2.1", "clSetDefaultDeviceCommandQueue"),
        ("2.2", "clSetProgramSpecializationConstant"),
        ("3.0", "clSetContextDestructorCallback"),
        ("3.1", "clGetKernelSuggestedLocalWorkSize"),
    ];
    let later = ("10.0", ends[7].1);
    let nonsense = ("unknown", ends[0].1);
    for (versions, (version, last)) in (1..).zip(ends).chain([(8, later), (1, nonsense)]) {
        let cl = load_driver(&format!("VERSION={version} LAST={last}")).unwrap();
        let present = [
            cl.clEnqueueBarrier.is_some(),
            cl.clEnqueueCopyBufferRect.is_some(),
            cl.clCreateFromGLTexture.is_some(),
            cl.clSetKernelExecInfo.is_some(),
            cl.clSetDefaultDeviceCommandQueue.is_some(),
            cl.clSetProgramSpecializationConstant.is_some(),
            cl.clSetContextDestructorCallback.is_some(),
            cl.clGetKernelSuggestedLocalWorkSize.is_some(),
        ];
        assert_eq!(present, std::array::from_fn(|index| index < versions), "{version}");
        assert!(cl.clFlush.is_none());
        // SAFETY: the platform is the driver's, which reads no other handle.
        unsafe {
            assert_eq!(cl.clFinish(first_platform(&cl)), 7);
            assert_eq!(cl.extensions(first_platform(&cl)).clTerminateContextKHR(null_mut()), 7);
        }
    }
}

#[test]
fn a_driver_of_icd_2_gives_its_functions_by_name_and_its_dispatch_data_is_not_written() {
    for data in [0, 5] {
        let cl = load_driver(&format!("VERSION=3.0 LAST=clUnloadCompiler TAGS=2 DATA={data}")).unwrap();
        assert!(cl.clFlush.is_none());
        let platform = first_platform(&cl);
        // SAFETY: the platform is the driver's, and has two fields. The driver reads no other handle.
        unsafe {
            assert_eq!(cl.clFinish(first_platform(&cl)), 7);
            assert_eq!(cl.extensions(platform).clTerminateContextKHR(null_mut()), 7);
            assert_eq!(*platform.cast::<usize>().add(1), data);
        }
    }
}

#[test]
fn unusual_drivers_are_served_or_refused_with_the_reason() {
    let driver =
        |macros: &str| load_driver(&format!("VERSION=3.0 LAST=clSetContextDestructorCallback {macros}"));
    assert!(driver("EXPORT_IDS").unwrap().clFinish.is_some());
    let mixed = driver("PLATFORMS=2 SECOND=1.2").unwrap();
    assert!(mixed.clCreateImage.is_some() && mixed.clCreatePipe.is_none());
    // SAFETY: a null list asks for the count alone.
    assert_eq!(unsafe { driver("PLATFORMS=0").unwrap().clGetPlatformIDs(0, null_mut(), &mut 0) }, -1001);
    assert_mentions(
        &driver("PLATFORMS=2 DIFFERENT").unwrap_err().to_string(),
        &["different functions", "without a loader"],
    );
    assert_mentions(&driver("TAGS=1").unwrap_err().to_string(), &["part of cl_khr_icd 2"]);
}

#[test]
fn under_icd_1_each_call_goes_through_its_object_s_own_table() {
    for platform_table in ["", " PLATFORM_ONLY"] {
        let cl = load_driver(&format!("VERSION=1.2 LAST=clCreateFromGLTexture OWN_TABLE{platform_table}"))
            .unwrap();
        let (platform, mut device, mut status) = (first_platform(&cl), null_mut(), CL_SUCCESS);
        // SAFETY: the list holds one device. The driver reads no handle, so that device serves as any object.
        unsafe {
            assert_eq!(
                cl.clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &mut device, null_mut()),
                CL_SUCCESS
            );
            assert_eq!(
                [cl.clFinish(device), cl.clRetainDevice(device), cl.clWaitForEvents(1, &device)],
                [-7; 3]
            );
            cl.clCreateBuffer(device, 0, 0, null_mut(), &mut status);
            assert_eq!([status, cl.clRetainEvent(device)], [CL_INVALID_OPERATION; 2]);

            // These are the codes that the specification gives, and a loader returns.
            assert_eq!(cl.clFinish(null_mut()), CL_INVALID_COMMAND_QUEUE);
            assert_eq!(
                [cl.clWaitForEvents(0, &device), cl.clWaitForEvents(1, null())],
                [CL_INVALID_VALUE; 2]
            );
            assert!(cl.clCreateContext(null(), 1, &null_mut(), None, null_mut(), &mut status).is_null());
            assert_eq!(status, CL_INVALID_DEVICE);
        }
    }
}

#[test]
fn a_driver_that_is_linked_to_a_loader_is_still_the_one_that_is_called() {
    let folder = scratch("loading/linked driver");
    let loader = mock(&folder, "libloader.so", &["-DFINISH=1", "-DLOADER"]);
    let build = |source, file: &str, dependency: &Path, flags: &str| {
        let link = ["-Wl,--no-as-needed", dependency.to_str().unwrap(), "-Wl,-rpath,$ORIGIN"];
        library(source, folder.join(file), &[&link, &*Vec::from_iter(flags.split_whitespace())].concat())
    };
    let driver = |file, flags| {
        build(
            "bare_driver.c",
            file,
            &loader,
            &format!("-DVERSION=1.2 -DLAST=clCreateFromGLTexture -DRESULT=7 {flags}"),
        )
    };
    let finish = |path: &Path| {
        let cl = load(path).unwrap();
        // SAFETY: neither mock reads more of a queue than it would of its platform.
        unsafe { cl.clFinish(first_platform(&cl)) }
    };
    // The mock loader adds the handle, which is 1, to its number.
    assert_eq!(finish(&build("shim.c", "empty.so", &loader, "")), 2);
    assert_eq!(finish(&build("shim.c", "wrap.so", &loader, "-DWRAP")), 102);
    let plain = driver("plain.so", "");
    assert_eq!([finish(&plain), finish(&driver("ids.so", "-DEXPORT_IDS"))], [7, 7]);
    assert_eq!(finish(&build("shim.c", "outer.so", &plain, "")), 7);
    assert_mentions(
        &load(driver("refused.so", "-DTAGS=1")).unwrap_err().to_string(),
        &["part of cl_khr_icd 2"],
    );
}
