//! Each way to call a function of PoCL's, against a linked call or a table.

use opencl_sys::api::*;
use opencl_sys::dynamic::{Extensions, OpenCl};
use std::ffi::c_void;
use std::hint::black_box;
use std::process::Command;
use std::ptr::{null, null_mut};
use systest::ROOT;
use systest::program::Program;
use systest::timing::compare_calls;

const LINKED: &str = "use {opencl_sys::api::*, std::hint::black_box, std::ptr::null_mut};
fn main() {
    let (mut platform, mut device, mut units) = (cl_platform_id::null(), cl_device_id::null(), 0_u32);
    let (query, into) = (CL_DEVICE_MAX_COMPUTE_UNITS, (&raw mut units).cast());
    unsafe {
        assert_eq!(clGetPlatformIDs(1, &mut platform, null_mut()), CL_SUCCESS);
        assert_eq!(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &mut device, null_mut()), CL_SUCCESS);
        let api = move || clGetDeviceInfo(black_box(device), query, 4, into, null_mut());
        let root = move || opencl_sys::clGetDeviceInfo(black_box(device).as_raw(), query, 4, into, null_mut());
        timing::compare_calls(\"a linked api call\", CL_SUCCESS, api, \"a linked call\", root);
    }
}";

/// The same C code twice: in a static library, whose call is forwarded, and in a shared one, whose call is linked.
const C_CALLER: &str = "#include <CL/cl.h>
int NAME(cl_device_id device, cl_uint *units) { return clGetDeviceInfo(device, CL_DEVICE_MAX_COMPUTE_UNITS, 4, units, NULL); }";

const FORWARDED: &str = "use {opencl_sys::api::*, std::hint::black_box, std::ptr::null_mut};
#[link(name = \"forwarded\", kind = \"static\")]
#[link(name = \"linked\")]
unsafe extern \"C\" {
    fn forwarded(device: cl_device_id, units: *mut u32) -> i32;
    fn linked(device: cl_device_id, units: *mut u32) -> i32;
}
fn main() {
    let (mut platform, mut device, units) = (cl_platform_id::null(), cl_device_id::null(), &mut 0_u32 as *mut u32);
    unsafe {
        assert_eq!(clGetPlatformIDs(1, &mut platform, null_mut()), CL_SUCCESS);
        assert_eq!(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &mut device, null_mut()), CL_SUCCESS);
        let [forwarded, linked] = black_box([forwarded, linked]).map(|call| move || call(device, units));
        timing::compare_calls(\"a forwarded call from C\", CL_SUCCESS, forwarded, \"a linked call from C\", linked);
    }
}";

const LOAD: &str = "fn main() {
    let start = std::time::Instant::now();
    let cl = unsafe { opencl_sys::dynamic::OpenCl::load() }.unwrap();
    let load = start.elapsed();
    assert_eq!(unsafe { cl.clGetPlatformIDs(0, std::ptr::null_mut(), &mut 0) }, 0);
    print!(\"{} {}\", load.as_micros(), (start.elapsed() - load).as_micros());
}";

/// In programs of their own, since this one has the library open before it starts.
fn time_loading() {
    let mut program = Program::new("load", "dynamic,full", LOAD);
    program.cargo.arg("--release");
    let built = program.build();
    let run = |_| -> Vec<u32> {
        systest::succeed(&mut built.command()).split(' ').map(|time| time.parse().unwrap()).collect()
    };
    let best = (0..10).map(run).min().unwrap();
    println!("load(): {} µs. The first call, in which the loader opens the driver: {} µs", best[0], best[1]);
}

/// In a program of its own, since `dynamic` is on in this one.
fn time_linked_api() {
    print!("{}", systest::succeed(&mut with_timing("linked-calls", "api,link", LINKED).build().command()));
}

/// In a program of its own, since `link` is on in this one.
fn time_forwarded_c() {
    let mut program = with_timing("forwarded-calls", "symbols,dynamic", FORWARDED);
    let folder = program.folder.clone();
    std::fs::write(folder.join("caller.c"), C_CALLER).unwrap();
    for flags in ["-DNAME=forwarded -c", "-DNAME=linked -shared -o liblinked.so -lOpenCL"] {
        let mut compiler = systest::c::compiler();
        compiler.arg("-I").arg(systest::headers()).arg("caller.c").args(flags.split(' '));
        systest::succeed(compiler.current_dir(&folder));
    }
    systest::succeed(Command::new("ar").args(["rcs", "libforwarded.a", "caller.o"]).current_dir(&folder));
    program.cargo.env("LIBRARY_PATH", &folder);
    print!("{}", systest::succeed(program.build().command().env("LD_LIBRARY_PATH", &folder)));
}

/// An optimised program that has the module `timing`.
fn with_timing(name: &str, features: &str, main: &str) -> Program {
    let main = format!("#[path = {:?}] mod timing; {main}", format!("{ROOT}/systest/src/timing.rs"));
    let mut program = Program::new(name, features, &main);
    program.cargo.arg("--release");
    program
}

/// Has the loader show PoCL and a mock that has command buffers too, and gives PoCL's device.
fn two_platforms() -> (cl_platform_id, cl_device_id) {
    let folder = systest::scratch("bench/vendors");
    let mock = systest::c::library("strict_driver.c", folder.join("mock.so"), &["-DNAME=\"A\""]);
    std::fs::write(folder.join("mock.icd"), mock.to_str().unwrap()).unwrap();
    std::fs::copy("/etc/OpenCL/vendors/pocl.icd", folder.join("pocl.icd")).unwrap();
    let (mut platforms, mut count, mut device) = ([cl_platform_id::null(); 2], 0, cl_device_id::null());
    // SAFETY: there is one thread, and each buffer has the size passed with it.
    unsafe {
        std::env::set_var("OCL_ICD_VENDORS", folder);
        std::env::set_var("A_EXTENSIONS", "cl_khr_command_buffer");
        assert_eq!((clGetPlatformIDs(2, platforms.as_mut_ptr(), &mut count), count), (CL_SUCCESS, 2));
        let is_pocl = |&platform: &cl_platform_id| {
            let mut name = [0_u8; 64];
            clGetPlatformInfo(platform, CL_PLATFORM_NAME, 64, name.as_mut_ptr().cast(), null_mut())
                == CL_SUCCESS
                && name.starts_with(b"Portable")
        };
        let platform = platforms.into_iter().find(is_pocl).unwrap();
        assert_eq!(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &mut device, null_mut()), CL_SUCCESS);
        (platform, device)
    }
}

/// One of the cheapest calls that reach the driver, so that our share is at its largest.
fn time_core_calls(device: cl_device_id) {
    const QUERY: cl_device_info = CL_DEVICE_MAX_COMPUTE_UNITS;
    let (mut units, raw) = (0_u32, device.as_raw());
    let into = (&raw mut units).cast();
    // SAFETY: the system's library is trusted, and the result has 4 bytes.
    unsafe {
        let cl = &OpenCl::load().unwrap();
        let linked = move || opencl_sys::clGetDeviceInfo(black_box(raw), QUERY, 4, into, null_mut());
        let table = move || cl.clGetDeviceInfo(black_box(raw), QUERY, 4, into, null_mut());
        let loaded = move || clGetDeviceInfo(black_box(device), QUERY, 4, into, null_mut());
        compare_calls("a call through the table", CL_SUCCESS, table, "a linked call", linked);
        compare_calls("a loaded api call", CL_SUCCESS, loaded, "a linked call", linked);
    }
    assert!(units > 0);
}

/// What a wrapper with no table does for each extension call.
///
/// # Safety
/// The buffer must be alive, in a context of one device.
unsafe fn look_up(buffer: cl_mem) -> clSetContentSizeBufferPoCL_fn {
    use opencl_sys as root;
    let [mut context, mut device, mut platform] = [null_mut::<c_void>(); 3];
    let capacity = size_of::<*mut c_void>();
    // SAFETY: each result is one handle, and the address is that function's.
    unsafe {
        root::clGetMemObjectInfo(
            buffer.as_raw(),
            CL_MEM_CONTEXT,
            capacity,
            (&raw mut context).cast(),
            null_mut(),
        );
        root::clGetContextInfo(context, CL_CONTEXT_DEVICES, capacity, (&raw mut device).cast(), null_mut());
        root::clGetDeviceInfo(device, CL_DEVICE_PLATFORM, capacity, (&raw mut platform).cast(), null_mut());
        let address =
            root::clGetExtensionFunctionAddressForPlatform(platform, c"clSetContentSizeBufferPoCL".as_ptr());
        std::mem::transmute::<*mut c_void, clSetContentSizeBufferPoCL_fn>(address)
    }
}

#[allow(deprecated)] // The plainest way to a queue.
fn time_extension_calls(platform: cl_platform_id, device: cl_device_id) {
    // SAFETY: a null object would fail the first call, and each buffer has the size passed with it.
    unsafe {
        let table = &Extensions::load_for_api(platform);
        let context = clCreateContext(null(), 1, &device, None, null_mut(), null_mut());
        let [buffer, size] = [(); 2].map(|()| clCreateBuffer(context, 0, 8, null_mut(), null_mut()));
        let routed = move || clSetContentSizeBufferPoCL(black_box(buffer), size);
        let looked_up = move || look_up(black_box(buffer)).unwrap()(buffer.as_raw(), size.as_raw());
        let direct = move || table.clSetContentSizeBufferPoCL(black_box(buffer).as_raw(), size.as_raw());
        compare_calls(
            "an extension call on a buffer",
            CL_SUCCESS,
            routed,
            "a look-up for each call",
            looked_up,
        );
        compare_calls("an extension call on a buffer", CL_SUCCESS, routed, "a table call", direct);

        let queue = clCreateCommandQueue(context, device, 0, null_mut());
        let commands = clCreateCommandBufferKHR(1, &queue, null(), null_mut());
        let (query, mut state) = (CL_COMMAND_BUFFER_STATE_KHR, 0_u32);
        let into = (&raw mut state).cast();
        let routed = move || clGetCommandBufferInfoKHR(black_box(commands), query, 4, into, null_mut());
        let direct =
            move || table.clGetCommandBufferInfoKHR(black_box(commands).as_raw(), query, 4, into, null_mut());
        compare_calls("a call on a recorded command buffer", CL_SUCCESS, routed, "a table call", direct);

        // The last of many lies deepest in the registry.
        let create = |_| clCreateCommandBufferKHR(1, &queue, null(), null_mut());
        let [.., last]: [_; 1000] = std::array::from_fn(create);
        let routed = move || clGetCommandBufferInfoKHR(black_box(last), query, 4, into, null_mut());
        compare_calls(
            "a call on the last of 1,000 command buffers",
            CL_SUCCESS,
            routed,
            "a table call",
            direct,
        );
    }
}

fn main() {
    time_loading();
    time_linked_api();
    time_forwarded_c();
    let (platform, device) = two_platforms();
    time_core_calls(device);
    time_extension_calls(platform, device);
}
