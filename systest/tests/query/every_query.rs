//! Asks the first device every query for which it can make an object, and prints `NAME result` for each.
//! It fails at a malformed result. `main.rs` puts a macro for each group before this file, and builds it.

use opencl_sys::api::*;
use opencl_sys::query::{self, Answer, Query, device_info, has_extension, parse_version};
use std::any::Any;
use std::ffi::CStr;
use std::fmt::Debug;
use std::ptr::{null, null_mut};

/// Results that fit no reading of their type: part of the platform's version, and the query.
const DRIVER_FAULTS: [(&str, &str); 1] = [("PoCL 3.1", "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR")]; // one byte

const SOURCE: &CStr = c"kernel void run(global int *x) { *x = 1; }";

#[derive(Default)]
struct Report {
    platform_version: String,
    succeeded: usize,
    refused: usize,
    malformed: Vec<query::Error>,
}

impl Report {
    fn add<T: Debug + Any>(&mut self, name: &str, result: Result<T, query::Error>) {
        let is_known =
            |&(driver, query): &(&str, &str)| self.platform_version.contains(driver) && query == name;
        match result {
            Ok(result) => {
                println!("{name} {}", show(&result));
                self.succeeded += 1;
            }
            Err(error) if !error.is_malformed() => self.refused += 1,
            Err(error) if DRIVER_FAULTS.iter().any(is_known) => println!("# the driver's fault: {error}"),
            Err(error) => self.malformed.push(error),
        }
    }
}

/// Texts and lists of versions as `clinfo --raw` has them, and the rest as Rust has it.
fn show(result: &(impl Debug + Any)) -> String {
    let any: &dyn Any = result;
    if let Some(text) = any.downcast_ref::<String>() {
        text.replace('\n', " ")
    } else if let Some(list) = any.downcast_ref::<Vec<cl_name_version>>() {
        let name = |entry: &cl_name_version| -> String {
            entry.name.iter().map(|&c| char::from(c as u8)).take_while(|&c| c != '\0').collect()
        };
        list.iter().map(|entry| format!("{}:{:#x} ", name(entry), entry.version)).collect()
    } else if let Some(binaries) = any.downcast_ref::<Vec<Vec<u8>>>() {
        format!("of sizes {:?}", binaries.iter().map(Vec::len).collect::<Vec<_>>())
    } else {
        format!("{result:?}")
    }
}

/// Checks an item against `meta`: its constant, and the size of the buffer for a result of fixed size.
fn assert_is<F, T: Answer, I: ?Sized>(
    query: Query<F, T, I>,
    name: &str,
    value: cl_uint,
    size: Option<usize>,
) {
    assert_eq!((query.name(), query.value()), (name, value));
    let mut first_call = None;
    // SAFETY: nothing is written.
    let result = unsafe {
        query.get_with(|asked, capacity, _, _| {
            first_call = Some((asked, capacity));
            CL_OUT_OF_RESOURCES
        })
    };
    assert_eq!(result.err().unwrap().to_string(), format!("{name}: CL_OUT_OF_RESOURCES (-5)"));
    assert!(size.is_none_or(|size| first_call == Some((value, size))), "{name}: {first_call:?}");
}

#[track_caller]
fn ok(status: cl_int) {
    opencl_sys::error::check(status).unwrap();
}

#[track_caller]
fn made<T>(create: impl FnOnce(*mut cl_int) -> T) -> T {
    let mut status = CL_INVALID_VALUE;
    let object = create(&mut status);
    ok(status);
    object
}

pub fn main() -> Result<(), query::Error> {
    if std::env::args().any(|argument| argument == "binaries") {
        // SAFETY: each object is checked before it is used, and lives until the process ends.
        return unsafe { check_binaries() };
    }
    assert_each_item!();
    let mut report = Report::default();
    // SAFETY: each object is checked before it is used, and lives until the process ends. Each function
    // that a driver may lack is called only where the driver supports it.
    unsafe { ask_all(&mut report) }?;
    println!("# {}: {} results, {} refusals", report.platform_version, report.succeeded, report.refused);
    assert!(report.malformed.is_empty(), "{:#?}", report.malformed);
    Ok(())
}

/// Reads a program's binaries before it is built, and after it is built for only the platform's last device.
#[allow(unsafe_op_in_unsafe_fn)]
unsafe fn check_binaries() -> Result<(), query::Error> {
    let (mut platform, mut devices, mut count) = (cl_platform_id::null(), [cl_device_id::null(); 16], 0);
    ok(clGetPlatformIDs(1, &mut platform, null_mut()));
    ok(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 16, devices.as_mut_ptr(), &mut count));
    assert!(count == 2 || !query::platform_info::VERSION.get(platform)?.contains("PoCL"));
    let context = made(|status| clCreateContext(null(), count, devices.as_ptr(), None, null_mut(), status));
    let program = made(|status| clCreateProgramWithSource(context, 1, &mut SOURCE.as_ptr(), null(), status));
    let has_binary = || {
        let binaries = query::program_info::BINARIES.get(program);
        binaries.map(|binaries| binaries.iter().map(|binary| !binary.is_empty()).collect::<Vec<_>>())
    };
    let unbuilt = has_binary();
    println!("# binaries before the build: {unbuilt:?}");
    assert!(unbuilt.is_err() || unbuilt == Ok(vec![false; count as usize]));

    ok(clBuildProgram(program, 1, &devices[count as usize - 1], null(), None, null_mut()));
    let built = has_binary();
    println!("# binaries after a build for the last of {count} devices: {built:?}");
    match built {
        Ok(built) => assert!(built.len() == count as usize && built.ends_with(&[true])),
        Err(error) => assert!(count > 1 && error.to_string().contains("covers 1 of")),
    }
    Ok(())
}

#[allow(deprecated, unsafe_op_in_unsafe_fn)] // Oclgrind has only OpenCL 1.2.
unsafe fn ask_all(report: &mut Report) -> Result<(), query::Error> {
    let (mut platform, mut device, mut event) = Default::default();
    ok(clGetPlatformIDs(1, &mut platform, null_mut()));
    ok(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &mut device, null_mut()));
    report.platform_version = query::platform_info::VERSION.get(platform)?;
    let version = parse_version(&report.platform_version).unwrap();
    assert!(parse_version(&device_info::VERSION.get(device)?).is_some());
    assert!(parse_version(&device_info::OPENCL_C_VERSION.get(device)?).is_some());
    let extensions = device_info::EXTENSIONS.get(device)?;

    let properties = properties![CL_CONTEXT_PLATFORM => platform];
    let context = made(|status| clCreateContext(properties.as_ptr(), 1, &device, None, null_mut(), status));
    let queue = made(|status| clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE, status));
    let buffer = made(|status| clCreateBuffer(context, 0, 64, null_mut(), status));
    let program = made(|status| clCreateProgramWithSource(context, 1, &mut SOURCE.as_ptr(), null(), status));
    ok(clBuildProgram(program, 0, null(), c"-cl-kernel-arg-info".as_ptr(), None, null_mut()));
    let kernel = made(|status| clCreateKernel(program, c"run".as_ptr(), status));
    ok(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, 1, c"".as_ptr().cast(), 0, null(), &mut event));
    ok(clFinish(queue));

    /// A driver must support at least one query of each group that it is asked.
    macro_rules! ask {
        ($($group:ident $arguments:tt;)*) => {$(
            let before = report.succeeded;
            $group!(report, $arguments);
            assert!(report.succeeded > before, "no query of {} succeeded", stringify!($group));
        )*};
    }
    ask! {
        platform_info(platform);
        device_info(device);
        context_info(context);
        command_queue_info(queue);
        mem_info(buffer);
        program_info(program);
        program_build_info(program, device);
        kernel_info(kernel);
        kernel_arg_info(kernel, 0);
        kernel_work_group_info(kernel, device);
        event_info(event);
        profiling_info(event);
    }
    assert_eq!(query::context_info::PROPERTIES.get(context)?, properties);
    assert_eq!(query::context_info::DEVICES.get(context)?, [device]);
    assert_eq!(query::mem_info::SIZE.get(buffer)?, 64);
    assert_eq!(query::program_info::SOURCE.get(program)?.trim_end().as_bytes(), SOURCE.to_bytes());
    assert_eq!(query::kernel_arg_info::NAME.get(kernel, 0)?, "x");

    // The driver itself checks the binary.
    let binary = query::program_info::BINARIES.get(program)?.remove(0);
    let again = made(|status| {
        clCreateProgramWithBinary(
            context,
            1,
            &device,
            &binary.len(),
            &mut binary.as_ptr(),
            null_mut(),
            status,
        )
    });
    ok(clBuildProgram(again, 0, null(), null(), None, null_mut()));
    assert_eq!(query::program_info::KERNEL_NAMES.get(again)?, "run");

    if device_info::IMAGE_SUPPORT.get(device)? {
        let format = cl_image_format { image_channel_order: CL_RGBA, image_channel_data_type: CL_UNORM_INT8 };
        let image = made(|status| clCreateImage2D(context, 0, &format, 3, 2, 0, null_mut(), status));
        let sampler =
            made(|status| clCreateSampler(context, CL_FALSE, CL_ADDRESS_NONE, CL_FILTER_NEAREST, status));
        ask! { image_info(image); sampler_info(sampler); }
        assert_eq!(query::image_info::FORMAT.get(image)?.image_channel_data_type, CL_UNORM_INT8);
    }
    if device_info::PIPE_SUPPORT.get(device) == Ok(true) {
        let pipe = made(|status| clCreatePipe(context, 0, 4, 4, null(), status));
        ask! { pipe_info(pipe); }
    }
    if version >= (2, 1) && device_info::MAX_NUM_SUB_GROUPS.get(device)? > 0 {
        use query::kernel_sub_group_info::{LOCAL_SIZE_FOR_SUB_GROUP_COUNT, SUB_GROUP_COUNT_FOR_NDRANGE};
        ask! { kernel_sub_group_info(kernel, device); }
        let local_size = LOCAL_SIZE_FOR_SUB_GROUP_COUNT.get(kernel, device, 1)?;
        assert_eq!(SUB_GROUP_COUNT_FOR_NDRANGE.get(kernel, device, &local_size)?, 1, "{local_size:?}");
    }
    if ["cl_khr_subgroups", "cl_intel_subgroups"].iter().any(|name| has_extension(&extensions, name)) {
        assert!(
            query::kernel_sub_group_info::MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR.get(kernel, device, &[1])? > 0
        );
    }
    if has_extension(&extensions, CL_INTEL_UNIFIED_SHARED_MEMORY_EXTENSION_NAME) {
        let memory = made(|status| clHostMemAllocINTEL(context, null(), 16, 0, status));
        ask! { mem_info_intel(context, memory); }
        assert_eq!(query::mem_info_intel::BASE_PTR_INTEL.get(context, memory)?, memory);
    }
    if has_extension(&extensions, CL_KHR_COMMAND_BUFFER_EXTENSION_NAME) {
        let commands = made(|status| clCreateCommandBufferKHR(1, &queue, null(), status));
        ask! { command_buffer_info_khr(commands); }
        assert_eq!(query::command_buffer_info_khr::NUM_QUEUES_KHR.get(commands)?, 1);
    }
    Ok(())
}
