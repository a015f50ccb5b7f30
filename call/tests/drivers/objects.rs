//! What becomes of a context's closure and of a mapping, and what an error names.

use crate::{first_device, open};
use opencl_call::api::*;
use opencl_call::query::{context_info, device_info, mem_info, parse_version, platform_info};
use opencl_call::{self as cl, Contents, DeviceType, MapFlags, MemFlags, NoEvent, Owned};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};
use systest::assert_mentions;

#[test]
fn a_contexts_closure_is_dropped_with_it_from_opencl_3_0() {
    let (device, captured) = (first_device(), Arc::new(()));
    let closure = || {
        let captured = Arc::clone(&captured);
        move |_: &str, _: &[u8]| _ = &captured
    };
    // SAFETY: the device and its platform come from the library.
    unsafe {
        let platform = device_info::PLATFORM.get(device).unwrap();
        let properties = properties![CL_CONTEXT_PLATFORM => platform];
        let contexts = [
            cl::create_context_with_callback(&[], &[device], closure()).unwrap(),
            cl::create_context_from_type_with_callback(&properties, DeviceType::ALL, closure()).unwrap(),
        ];
        assert_eq!(Arc::strong_count(&captured), 3);
        drop(contexts);
        let version = parse_version(&platform_info::VERSION.get(platform).unwrap()).unwrap();
        let expected = if version >= (3, 0) { 1 } else { 3 };
        // PoCL 7.1 runs a destructor on a thread of its own.
        let start = Instant::now();
        while Arc::strong_count(&captured) != expected {
            assert!(start.elapsed() < Duration::from_secs(60), "{} references", Arc::strong_count(&captured));
            thread::sleep(Duration::from_millis(10));
        }
    }
}

/// Oclgrind copies a context's list up to the first 0 after its first element.
#[test]
fn nothing_after_an_empty_property_list_is_read() {
    let memory = [0, 77, 77, 0];
    // SAFETY: the device comes from the library.
    unsafe {
        let context = cl::create_context(&memory[..1], &[first_device()]).unwrap();
        assert!(!context_info::PROPERTIES.get(&context).unwrap().contains(&77));
    }
}

#[test]
fn a_mapping_is_aligned_or_undone() {
    #[derive(Clone, Copy)]
    #[repr(C, align(65536))]
    struct Huge([u8; 65536]);
    // SAFETY: it is only bytes, with no padding.
    unsafe impl bytemuck::Zeroable for Huge {}
    // SAFETY: it is only bytes, with no padding.
    unsafe impl bytemuck::Pod for Huge {}

    /// Says whether it was refused.
    fn map<T: bytemuck::Pod>(queue: &Owned<cl_command_queue>, buffer: &Owned<cl_mem>, blocks: bool) -> bool {
        // SAFETY: the objects are alive, and the mapping is not read.
        unsafe {
            let mapped =
                cl::enqueue_map_buffer::<T, _>(queue, buffer, blocks, MapFlags::READ, 0, 65536, &[], NoEvent);
            match &mapped {
                Ok(memory) => {
                    assert!(memory.cast::<T>().is_aligned());
                    cl::enqueue_unmap_mem_object(queue, buffer, *memory, &[], NoEvent).unwrap();
                }
                Err(error) => assert_mentions(&error.to_string(), &["`T` needs an alignment"]),
            }
            cl::finish(queue).unwrap();
            assert_eq!(mem_info::MAP_COUNT.get(buffer), Ok(0));
            mapped.is_err()
        }
    }

    let (context, queue) = open();
    // SAFETY: the context is alive.
    let create = |contents| unsafe { cl::create_buffer(&context, MemFlags::empty(), contents) }.unwrap();
    for buffer in [(); 4].map(|()| create(Contents::uninit(65536))) {
        assert!(!map::<u32>(&queue, &buffer, true));
        map::<cl_double16>(&queue, &buffer, true);
    }
    // A mapping lies in the host memory that its buffer uses. The driver may keep that memory, so it is never freed.
    let storage: &mut [u8] = bytemuck::cast_slice_mut(Vec::leak(vec![Huge([0; 65536]); 2]));
    let misaligned = create(Contents::use_host(&mut storage[4096..]));
    assert!(map::<Huge>(&queue, &misaligned, true) && map::<Huge>(&queue, &misaligned, false));
}

#[test]
fn an_error_names_the_missing_kernel_and_the_empty_list() {
    let (context, _) = open();
    // SAFETY: the objects are alive.
    unsafe {
        let program = cl::create_program_with_source(&context, &["kernel void add() {}"]).unwrap();
        cl::build_program(&program, &[], "").unwrap();
        assert_eq!(
            cl::create_kernel(&program, "sum").unwrap_err().to_string(),
            "clCreateKernel: CL_INVALID_KERNEL_NAME (-46): `kernel_name` is \"sum\""
        );
        assert_mentions(&cl::create_context(&[], &[]).unwrap_err().to_string(), &["`devices` is empty"]);
        assert_mentions(&cl::wait_for_events(&[]).unwrap_err().to_string(), &["`event_list` is empty"]);
    }
}
