//! A library that records what it is given. Its state is per thread, so that tests can run at once.
//!
//! A function that is not here fails with `CL_INVALID_OPERATION`, which shows that a call got past its checks.

use opencl_call::api::*;
use opencl_sys::dynamic::{OpenCl, install};
use std::cell::{Cell, RefCell};
use std::ffi::{CStr, c_char, c_void};
use std::ptr::{null_mut, without_provenance_mut};
use std::sync::Once;
use std::{mem, slice};

type Pointer = *mut c_void;
type Callback = Box<dyn Fn()>;
type ProgramCallback = Option<unsafe extern "system" fn(Pointer, Pointer)>;
pub type Lister = Box<dyn Fn(cl_uint, *mut Pointer, *mut cl_uint) -> cl_int>;

thread_local! {
    /// What each function returns, other than the queries, the releases and the wait.
    pub static STATUS: Cell<cl_int> = const { Cell::new(CL_SUCCESS) };
    /// The address of the handle that a creating function returns, whatever its status.
    pub static RESULT: Cell<usize> = const { Cell::new(0x10) };
    /// The address of the event that a command makes.
    pub static NEW_EVENT: Cell<usize> = const { Cell::new(0xE0) };
    /// The status of a command's event, and that of any other. For `None` the query fails.
    pub static EVENT_STATUS: Cell<[Option<cl_int>; 2]> = const { Cell::new([None; 2]) };
    /// What `clWaitForEvents` returns.
    pub static WAIT_STATUS: Cell<cl_int> = const { Cell::new(CL_SUCCESS) };
    /// The size of every buffer. For `None` the query fails.
    pub static BUFFER_SIZE: Cell<Option<usize>> = const { Cell::new(None) };
    /// The type of every image, and the size of its pixels.
    pub static IMAGE: Cell<(cl_mem_object_type, usize)> = const { Cell::new((0, 0)) };
    /// The platform's version. For `None` no query leads from an object to its platform.
    pub static VERSION: Cell<Option<&'static CStr>> = const { Cell::new(None) };
    /// Whether a callback runs before the function that registers it returns.
    pub static CALLS_BACK_AT_ONCE: Cell<bool> = const { Cell::new(false) };
    /// The build log of each device.
    pub static LOGS: Cell<&'static [&'static str]> = const { Cell::new(&[]) };
    /// Serves every list that is read in two calls.
    pub static LISTER: RefCell<Option<Lister>> = const { RefCell::new(None) };
    static CALLBACKS: RefCell<Vec<Callback>> = const { RefCell::new(Vec::new()) };
    static CALLS: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

macro_rules! record {
    ($($text:tt)*) => {
        CALLS.with_borrow_mut(|calls| calls.iter_mut().for_each(|calls| calls.push(format!($($text)*))))
    };
}

/// Installs the mock, and resets this thread's state.
pub fn start() {
    start_without_recording();
    CALLS.set(Some(Vec::new()));
}

pub fn start_without_recording() {
    static INSTALL: Once = Once::new();
    // SAFETY: each function has the signature of its namesake.
    INSTALL.call_once(|| unsafe { install(OpenCl::load_with(find).unwrap()).unwrap() });
    STATUS.set(CL_SUCCESS);
    RESULT.set(0x10);
    NEW_EVENT.set(0xE0);
    EVENT_STATUS.set([None; 2]);
    WAIT_STATUS.set(CL_SUCCESS);
    IMAGE.set((CL_MEM_OBJECT_IMAGE3D, 4));
    BUFFER_SIZE.set(None);
    VERSION.set(None);
    CALLS_BACK_AT_ONCE.set(false);
    LOGS.set(&[]);
    CALLBACKS.take();
    CALLS.set(None);
}

/// The calls since this was last asked.
pub fn calls() -> Vec<String> {
    CALLS.replace(Some(Vec::new())).unwrap()
}

/// Runs each callback that was registered, whether or not it has run before.
pub fn call_back() {
    let callbacks = CALLBACKS.take();
    assert!(!callbacks.is_empty());
    callbacks.iter().for_each(|callback| callback());
    CALLBACKS.set(callbacks);
}

pub fn address(number: usize) -> Pointer {
    without_provenance_mut(number)
}

fn register(callback: impl Fn() + 'static) {
    if CALLS_BACK_AT_ONCE.get() {
        callback();
    }
    CALLBACKS.with_borrow_mut(|callbacks| callbacks.push(Box::new(callback)));
}

/// Defines the functions, and `find`. Each body runs under the contract of the C function.
macro_rules! library {
    ($(fn $name:ident($($parameter:tt: $ty:ty),*) -> $result:ty $body:block)*) => {
        fn find(name: &CStr) -> Pointer {
            $(
                #[allow(non_snake_case, unsafe_op_in_unsafe_fn)]
                unsafe extern "system" fn $name($($parameter: $ty),*) -> $result $body
                if name.to_str() == Ok(stringify!($name)) {
                    return $name as Pointer;
                }
            )*
            null_mut()
        }
    };
}

/// # Safety
/// `items` must be null, or readable for `count` elements.
unsafe fn read<'a, T>(items: *const T, count: impl TryInto<usize>) -> Option<&'a [T]> {
    // SAFETY: the caller guarantees that the list is readable.
    (!items.is_null()).then(|| unsafe { slice::from_raw_parts(items, count.try_into().ok().unwrap()) })
}

/// # Safety
/// `status` must be writable.
unsafe fn create(status: *mut cl_int) -> Pointer {
    // SAFETY: the caller guarantees that it is writable.
    unsafe { status.write(STATUS.get()) };
    address(RESULT.get())
}

/// # Safety
/// `event` must be null or writable.
unsafe fn enqueue(event: *mut Pointer) -> cl_int {
    if !event.is_null() && STATUS.get() == CL_SUCCESS {
        // SAFETY: the caller guarantees that it is writable.
        unsafe { event.write(address(NEW_EVENT.get())) };
    }
    STATUS.get()
}

/// # Safety
/// The pointers must be those of a query, whose buffer is null or large enough.
unsafe fn reply<T>(value: &[T], into: Pointer, size: *mut usize) -> cl_int {
    // SAFETY: the caller guarantees that each pointer is null or writable.
    unsafe {
        if !into.is_null() {
            into.copy_from(value.as_ptr().cast(), size_of_val(value));
        }
        if !size.is_null() {
            size.write(size_of_val(value));
        }
    }
    CL_SUCCESS
}

fn list(capacity: cl_uint, entries: *mut Pointer, total: *mut cl_uint) -> cl_int {
    record!("list {capacity} {}", if entries.is_null() { "null" } else { "entries" });
    LISTER.with_borrow(|lister| lister.as_ref().unwrap()(capacity, entries, total))
}

fn release(kind: &str, object: Pointer) -> cl_int {
    record!("release {kind} {object:p}");
    CL_SUCCESS
}

fn register_build(callback: ProgramCallback, program: Pointer, user_data: Pointer) {
    match callback {
        // SAFETY: these are the arguments that the callback was registered with.
        Some(callback) => register(move || unsafe { callback(program, user_data) }),
        None => assert!(user_data.is_null()),
    }
}

library! {
    fn clGetPlatformIDs(capacity: cl_uint, entries: *mut Pointer, total: *mut cl_uint) -> cl_int {
        list(capacity, entries, total)
    }
    fn clGetDeviceIDs(_: Pointer, _: u64, capacity: cl_uint, entries: *mut Pointer, total: *mut cl_uint) -> cl_int {
        list(capacity, entries, total)
    }
    fn clCreateKernelsInProgram(_: Pointer, capacity: cl_uint, entries: *mut Pointer, total: *mut cl_uint) -> cl_int {
        list(capacity, entries, total)
    }

    fn clRetainMemObject(object: Pointer) -> cl_int {
        record!("retain memory {object:p}");
        STATUS.get()
    }
    fn clReleaseMemObject(object: Pointer) -> cl_int { release("memory", object) }
    fn clReleaseContext(object: Pointer) -> cl_int { release("context", object) }
    fn clReleaseProgram(object: Pointer) -> cl_int { release("program", object) }
    fn clReleaseKernel(object: Pointer) -> cl_int { release("kernel", object) }
    fn clReleaseEvent(object: Pointer) -> cl_int { release("event", object) }

    fn clCreateContextFromType(
        properties: *const isize, _: u64,
        callback: Option<unsafe extern "system" fn(*const c_char, *const c_void, usize, Pointer)>,
        user_data: Pointer, status: *mut cl_int
    ) -> Pointer {
        // Oclgrind reads a second element even if the first is 0.
        record!("context {:?}", read(properties, 2));
        match callback {
            Some(callback) => register(move || {
                callback(c"bad \xFF".as_ptr(), b"\x01\x02".as_ptr().cast(), 2, user_data);
                callback(null_mut(), null_mut(), 5, user_data);
            }),
            None => assert!(user_data.is_null()),
        }
        create(status)
    }
    fn clSetContextDestructorCallback(
        context: Pointer, callback: unsafe extern "system" fn(Pointer, Pointer), user_data: Pointer
    ) -> cl_int {
        record!("set destructor");
        register(move || callback(context, user_data));
        CL_SUCCESS
    }
    fn clGetContextInfo(_: Pointer, _: cl_uint, _: usize, into: Pointer, size: *mut usize) -> cl_int {
        VERSION.get().map_or(CL_INVALID_OPERATION, |_| reply(&[DEVICE], into, size))
    }
    fn clGetCommandQueueInfo(_: Pointer, _: cl_uint, _: usize, into: Pointer, size: *mut usize) -> cl_int {
        VERSION.get().map_or(CL_INVALID_OPERATION, |_| reply(&[DEVICE], into, size))
    }
    fn clGetDeviceInfo(_: Pointer, _: cl_uint, _: usize, into: Pointer, size: *mut usize) -> cl_int {
        VERSION.get().map_or(CL_INVALID_OPERATION, |_| reply(&[PLATFORM], into, size))
    }
    fn clGetPlatformInfo(_: Pointer, _: cl_uint, _: usize, into: Pointer, size: *mut usize) -> cl_int {
        VERSION.get().map_or(CL_INVALID_OPERATION, |version| reply(version.to_bytes_with_nul(), into, size))
    }
    fn clGetMemObjectInfo(object: Pointer, name: cl_uint, _: usize, into: Pointer, size: *mut usize) -> cl_int {
        match name {
            CL_MEM_TYPE => reply(&[IMAGE.get().0], into, size),
            CL_MEM_SIZE => BUFFER_SIZE.get().map_or(CL_INVALID_OPERATION, |it| reply(&[it], into, size)),
            CL_MEM_ASSOCIATED_MEMOBJECT if object == SUB_BUFFER.as_raw() => reply(&[MEMORY], into, size),
            _ => CL_INVALID_OPERATION,
        }
    }
    fn clGetImageInfo(_: Pointer, name: cl_uint, _: usize, into: Pointer, size: *mut usize) -> cl_int {
        match name {
            _ if IMAGE.get().0 == CL_MEM_OBJECT_BUFFER => CL_INVALID_MEM_OBJECT,
            CL_IMAGE_ELEMENT_SIZE => reply(&[IMAGE.get().1], into, size),
            CL_IMAGE_WIDTH => reply(&[20_usize], into, size),
            CL_IMAGE_HEIGHT => reply(&[30_usize], into, size),
            CL_IMAGE_DEPTH => reply(&[40_usize], into, size),
            CL_IMAGE_ARRAY_SIZE => reply(&[50_usize], into, size),
            CL_IMAGE_NUM_MIP_LEVELS => reply(&[3_u32], into, size),
            _ => CL_INVALID_VALUE,
        }
    }
    fn clGetEventInfo(event: Pointer, name: cl_uint, _: usize, into: Pointer, size: *mut usize) -> cl_int {
        assert_eq!(name, CL_EVENT_COMMAND_EXECUTION_STATUS);
        match EVENT_STATUS.get()[usize::from(event.addr() != NEW_EVENT.get())] {
            Some(status) => reply(&[status], into, size),
            // What a failed query leaves in its buffer means nothing.
            None => reply(&[-1], into, size).min(CL_OUT_OF_RESOURCES),
        }
    }
    fn clWaitForEvents(_: cl_uint, _: Pointer) -> cl_int {
        record!("wait");
        WAIT_STATUS.get()
    }
    fn clSVMFree(_: Pointer, address: Pointer) -> () { record!("free {address:p}") }
    fn clCreateBuffer(_: Pointer, flags: u64, size: usize, host_ptr: Pointer, status: *mut cl_int) -> Pointer {
        record!("buffer {flags:#x} {size} {:?}", read(host_ptr.cast::<u8>(), size));
        create(status)
    }
    fn clCreateSubDevices(_: Pointer, properties: *const isize, _: cl_uint, _: Pointer, _: Pointer) -> cl_int {
        record!("partition {:?}", read(properties, 1));
        CL_INVALID_OPERATION
    }
    fn clSVMAlloc(_: Pointer, _: u64, _: usize, alignment: cl_uint) -> Pointer {
        record!("allocate {alignment}");
        address(RESULT.get())
    }

    fn clCreateProgramWithSource(
        _: Pointer, count: cl_uint, strings: *const *const c_char, lengths: *const usize, status: *mut cl_int
    ) -> Pointer {
        let pieces = read(strings, count).unwrap().iter().zip(read(lengths, count).unwrap());
        for (&string, &length) in pieces {
            let length = if length == 0 { CStr::from_ptr(string).count_bytes() } else { length };
            record!("source {:?}", String::from_utf8_lossy(read(string.cast(), length).unwrap()));
        }
        create(status)
    }
    fn clBuildProgram(
        program: Pointer, _: cl_uint, _: Pointer, _: Pointer, callback: ProgramCallback, user_data: Pointer
    ) -> cl_int {
        register_build(callback, program, user_data);
        STATUS.get()
    }
    fn clCompileProgram(
        program: Pointer, _: cl_uint, _: Pointer, _: Pointer, _: cl_uint, _: Pointer, _: Pointer,
        callback: ProgramCallback, user_data: Pointer
    ) -> cl_int {
        register_build(callback, program, user_data);
        STATUS.get()
    }
    fn clLinkProgram(
        _: Pointer, _: cl_uint, _: Pointer, _: Pointer, _: cl_uint, _: Pointer,
        callback: ProgramCallback, user_data: Pointer, status: *mut cl_int
    ) -> Pointer {
        register_build(callback, address(RESULT.get()), user_data);
        create(status)
    }
    fn clGetProgramInfo(_: Pointer, name: cl_uint, _: usize, into: Pointer, size: *mut usize) -> cl_int {
        let devices = Vec::from_iter(1..=LOGS.get().len());
        match name {
            CL_PROGRAM_NUM_DEVICES if !devices.is_empty() => reply(&[devices.len() as cl_uint], into, size),
            CL_PROGRAM_DEVICES if !devices.is_empty() => reply(&devices, into, size),
            _ => CL_OUT_OF_RESOURCES,
        }
    }
    fn clGetProgramBuildInfo(_: Pointer, device: Pointer, _: cl_uint, _: usize, into: Pointer, size: *mut usize) -> cl_int {
        reply(format!("{}\0", LOGS.get()[device.addr() - 1]).as_bytes(), into, size)
    }

    fn clSetKernelArg(_: Pointer, index: cl_uint, size: usize, value: *const u8) -> cl_int {
        record!("argument {index} {size} {:?}", read(value, size));
        STATUS.get()
    }
    fn clSetKernelArgSVMPointer(_: Pointer, _: cl_uint, _: Pointer) -> cl_int { STATUS.get() }
    fn clSetEventCallback(
        event: Pointer, status: cl_int, callback: unsafe extern "system" fn(Pointer, cl_int, Pointer), user_data: Pointer
    ) -> cl_int {
        register(move || callback(event, status, user_data));
        STATUS.get()
    }

    fn clEnqueueNDRangeKernel(
        _: Pointer, _: Pointer, dimensions: cl_uint, offset: *const usize, global: *const usize, local: *const usize,
        count: cl_uint, wait_list: *const usize, event: *mut Pointer
    ) -> cl_int {
        let [offset, global, local] = [offset, global, local].map(|sizes| read(sizes, dimensions));
        record!("launch {offset:?} {global:?} {local:?} {:?} event={}", read(wait_list, count), !event.is_null());
        enqueue(event)
    }
    fn clEnqueueReadBuffer(
        _: Pointer, _: Pointer, blocking: cl_bool, offset: usize, size: usize, _: Pointer,
        _: cl_uint, _: Pointer, event: *mut Pointer
    ) -> cl_int {
        record!("read blocking={blocking} {offset} {size}");
        enqueue(event)
    }
    fn clEnqueueMapBuffer(
        _: Pointer, _: Pointer, _: cl_bool, _: u64, _: usize, _: usize,
        _: cl_uint, _: Pointer, event: *mut Pointer, status: *mut cl_int
    ) -> Pointer {
        enqueue(event);
        create(status)
    }
    fn clEnqueueMapImage(
        _: Pointer, _: Pointer, _: cl_bool, _: u64, _: Pointer, _: Pointer, _: Pointer, _: Pointer,
        _: cl_uint, _: Pointer, event: *mut Pointer, status: *mut cl_int
    ) -> Pointer {
        enqueue(event);
        create(status)
    }
    fn clEnqueueUnmapMemObject(
        _: Pointer, _: Pointer, address: Pointer, count: cl_uint, wait_list: *const usize, event: *mut Pointer
    ) -> cl_int {
        record!("unmap {address:p} after {:x?}", read(wait_list, count));
        enqueue(event)
    }
    fn clEnqueueMarker(_: Pointer, event: *mut Pointer) -> cl_int { enqueue(event) }
    fn clEnqueueFillImage(
        _: Pointer, _: Pointer, color: *const u32, origin: *const usize, _: Pointer,
        _: cl_uint, _: Pointer, event: *mut Pointer
    ) -> cl_int {
        record!("fill {:x?} {:?}", read(color, 4).unwrap(), read(origin, 4).unwrap());
        enqueue(event)
    }
    fn clEnqueueSVMFree(
        queue: Pointer, count: cl_uint, pointers: *mut Pointer,
        callback: unsafe extern "system" fn(Pointer, cl_uint, *mut Pointer, Pointer), user_data: Pointer,
        _: cl_uint, _: Pointer, event: *mut Pointer
    ) -> cl_int {
        let pointers = read(pointers, count).unwrap().to_vec();
        register(move || callback(queue, count, pointers.clone().as_mut_ptr(), user_data));
        enqueue(event)
    }
    fn clEnqueueNativeKernel(
        _: Pointer, function: unsafe extern "system" fn(Pointer), args: *const u8, size: usize,
        count: cl_uint, buffers: *const usize, places: *const *const u8, _: cl_uint, _: Pointer, event: *mut Pointer
    ) -> cl_int {
        // The copy is misaligned on purpose. Each buffer's memory is at its handle plus one.
        let mut copy = [&[0], read(args, size).unwrap()].concat();
        for (buffer, place) in read(buffers, count).into_iter().flatten().zip(read(places, count).into_iter().flatten()) {
            let start = 1 + place.addr() - args.addr();
            copy[start..][..mem::size_of::<usize>()].copy_from_slice(&(buffer + 1).to_ne_bytes());
        }
        register(move || function(copy.clone()[1..].as_mut_ptr().cast()));
        enqueue(event)
    }
}

/// Handles of no real object, which the mock never follows.
pub const PLATFORM: cl_platform_id = cl_platform_id::from_raw(without_provenance_mut(1));
pub const DEVICE: cl_device_id = cl_device_id::from_raw(without_provenance_mut(2));
pub const CONTEXT: cl_context = cl_context::from_raw(without_provenance_mut(3));
pub const QUEUE: cl_command_queue = cl_command_queue::from_raw(without_provenance_mut(4));
pub const MEMORY: cl_mem = cl_mem::from_raw(without_provenance_mut(5));
pub const PROGRAM: cl_program = cl_program::from_raw(without_provenance_mut(6));
pub const KERNEL: cl_kernel = cl_kernel::from_raw(without_provenance_mut(7));
pub const EVENT: cl_event = cl_event::from_raw(without_provenance_mut(8));
pub const SUB_BUFFER: cl_mem = cl_mem::from_raw(without_provenance_mut(9));
