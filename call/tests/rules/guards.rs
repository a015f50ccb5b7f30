//! No argument makes the driver leave a slice. Each refusal stands beside the nearest call that is passed on.

use crate::mock::{self, CONTEXT, DEVICE, EVENT, IMAGE, KERNEL, MEMORY, PLATFORM, PROGRAM, QUEUE};
use opencl_call::api::*;
use opencl_call::{self as cl, Contents, DeviceType, Error, Local, MapFlags, MemFlags, NoEvent, Owned};
use std::ptr::{dangling_mut, slice_from_raw_parts_mut};
use systest::assert_mentions;

#[track_caller]
pub fn refused<T>(result: Result<T, Error>, parameter: &str) {
    let error = result.err().expect("the call should be refused");
    assert_eq!(error.code(), CL_INVALID_VALUE, "{error}");
    assert_mentions(
        &error.to_string(),
        &[&format!("{}: CL_INVALID_VALUE (-30): `{parameter}`", error.function().unwrap())],
    );
    assert_eq!(mock::calls(), [""; 0]);
}

/// The call reached the library: it succeeded, the mock lacks the function, or no platform owns the handle.
#[track_caller]
pub fn passed<T>(result: Result<T, Error>) {
    if let Err(error) = result.map(drop) {
        assert_ne!(error.code(), CL_INVALID_VALUE, "{error}");
    }
    mock::calls();
}

#[test]
fn an_empty_list_is_null() {
    mock::start();
    // SAFETY: the mock follows no handle.
    unsafe {
        cl::enqueue_nd_range_kernel(QUEUE, KERNEL, None, &[4], None, &Vec::new(), NoEvent).unwrap();
        cl::enqueue_nd_range_kernel(QUEUE, KERNEL, Some(&[1, 2]), &[4, 6], Some(&[2, 3]), &[EVENT], NoEvent)
            .unwrap();
        let _ = cl::create_context_from_type(&[], DeviceType::ALL).unwrap().into_handle();
    }
    let launches = [
        "launch None Some([4]) None None event=false",
        "launch Some([1, 2]) Some([4, 6]) Some([2, 3]) Some([8]) event=false",
    ];
    assert_eq!(mock::calls(), [launches[0], launches[1], "context None"]);
}

#[test]
fn a_property_list_with_no_key_has_a_second_zero_for_oclgrind() {
    mock::start();
    // SAFETY: the mock follows no handle.
    let _ = unsafe { cl::create_context_from_type(&[0, 77][..1], DeviceType::ALL) }.unwrap().into_handle();
    assert_eq!(mock::calls(), ["context Some([0, 0])"]);
}

#[test]
fn an_empty_property_list_that_may_not_be_null_is_one_zero() {
    mock::start();
    // SAFETY: the mock follows no handle.
    unsafe { cl::create_sub_devices(DEVICE, &[]) }.unwrap_err();
    assert_eq!(mock::calls(), ["partition Some([0])"]);
}

#[test]
fn arrays_that_share_a_count_have_one_length() {
    mock::start();
    let (binary, pointer) = ([0_u8; 4], std::ptr::null());
    let (commands, semaphore) = (cl_command_buffer_khr::null(), cl_semaphore_khr::null());
    // SAFETY: the mock follows no handle, and reads inside the lengths that it is given.
    unsafe {
        for length in 0..4 {
            let check = |result: Result<(), Error>, name| {
                if length == 2 { passed(result) } else { refused(result, name) }
            };
            let sizes = &[1; 3][..length];
            let launch = |offset, local| {
                cl::enqueue_nd_range_kernel(QUEUE, KERNEL, offset, &[8, 8], local, &[], NoEvent)
            };
            check(launch(Some(sizes), None), "global_work_offset");
            check(launch(None, Some(sizes)), "local_work_size");
            let record = cl::command_nd_range_kernel_khr(
                commands,
                None,
                &[],
                KERNEL,
                None,
                &[8, 8],
                Some(sizes),
                &[],
                None,
            );
            check(record.map(drop), "local_work_size");
            let suggest = cl::get_kernel_suggested_local_work_size(QUEUE, KERNEL, Some(sizes), &[8, 8]);
            check(suggest.map(drop), "global_work_offset");

            let create = |binaries, status| {
                cl::create_program_with_binary(CONTEXT, &[DEVICE; 2], binaries, status).map(drop)
            };
            let (binaries, mut status) = ([binary; 3], [0; 3]);
            check(create(&binaries[..length], None), "binaries");
            check(create(&binaries[..2], Some(&mut status[..length])), "binary_status");
            check(
                cl::compile_program(PROGRAM, &[], "", &[PROGRAM; 2], &["a.h"; 3][..length]),
                "header_include_names",
            );

            let flags = cl::MemMigrationFlags::empty();
            check(
                cl::enqueue_svm_migrate_mem(QUEUE, &[pointer; 2], Some(sizes), flags, &[], NoEvent),
                "sizes",
            );
            check(cl::enqueue_svm_memcpy(QUEUE, &mut [0; 2], sizes, &[], NoEvent), "src_ptr");
            check(cl::update_mutable_commands_khr(commands, &[0; 2], &[pointer; 3][..length]), "configs");
            let (queue, payloads) = (cl_command_queue::null(), Some(&[0; 3][..length]));
            check(
                cl::enqueue_wait_semaphores_khr(queue, &[semaphore; 2], payloads, &[], NoEvent),
                "sema_payload_list",
            );
            let addresses = &mut [Default::default(); 3][..length];
            check(
                cl::enqueue_make_buffers_resident_amd(queue, &[MEMORY; 2], addresses, &[], NoEvent),
                "bus_addresses",
            );
        }
    }
}

#[test]
fn a_rectangle_lies_inside_its_slice() {
    mock::start();
    let transfer = |origin, region, row_pitch, slice_pitch, size: usize| {
        let (at, host) = ([0; 3], &mut vec![0_u8; size][..]);
        let (row, slice) = (row_pitch, slice_pitch);
        // SAFETY: the mock lacks these functions.
        unsafe {
            [
                cl::enqueue_read_buffer_rect(
                    QUEUE,
                    MEMORY,
                    at,
                    origin,
                    region,
                    0,
                    0,
                    row,
                    slice,
                    host,
                    &[],
                    NoEvent,
                ),
                cl::enqueue_write_buffer_rect(
                    QUEUE,
                    MEMORY,
                    at,
                    origin,
                    region,
                    0,
                    0,
                    row,
                    slice,
                    host,
                    &[],
                    NoEvent,
                ),
                cl::enqueue_read_buffer_rect_nonblocking(
                    QUEUE,
                    MEMORY,
                    at,
                    origin,
                    region,
                    0,
                    0,
                    row,
                    slice,
                    host,
                    &[],
                    NoEvent,
                ),
                cl::enqueue_write_buffer_rect_nonblocking(
                    QUEUE,
                    MEMORY,
                    at,
                    origin,
                    region,
                    0,
                    0,
                    row,
                    slice,
                    host,
                    &[],
                    NoEvent,
                ),
            ]
        }
    };
    // The last row needs no padding. drivers/extents.rs checks the same rule against what drivers touch.
    for (origin, region, row, slice, needed) in [
        ([0; 3], [4, 3, 2], 0, 0, 24),
        ([0; 3], [4, 3, 2], 10, 0, 30 + 20 + 4),
        ([1, 2, 3], [4, 3, 2], 10, 100, 400 + 40 + 5),
    ] {
        transfer(origin, region, row, slice, needed).into_iter().for_each(passed);
        transfer(origin, region, row, slice, needed - 1).into_iter().for_each(|it| refused(it, "ptr"));
    }
    let half = 1 << (usize::BITS - 1);
    for (origin, region, row, slice) in [
        ([usize::MAX, 0, 0], [2, 1, 1], 0, 0),
        ([0, usize::MAX, 0], [1, 2, 1], 0, 0),
        ([0, 0, usize::MAX], [1, 1, 2], 0, 0),
        ([0; 3], [1, 3, 1], half, 1),
        ([0; 3], [1, 1, 3], 0, half),
        ([0; 3], [1, 2, 2], half, half),
    ] {
        transfer(origin, region, row, slice, 64).into_iter().for_each(|it| refused(it, "ptr"));
    }
    for region in [[0, 1, 1], [1, 0, 1], [1, 1, 0]] {
        transfer([0; 3], region, 0, 0, 64).into_iter().for_each(|it| refused(it, "region"));
    }
}

#[test]
fn a_region_of_an_image_lies_inside_its_slice() {
    mock::start();
    let transfer = |region, row, slice, size: usize| {
        let (at, host) = ([9, 0, 0], &mut vec![0_u8; size][..]);
        // SAFETY: the mock lacks these functions.
        unsafe {
            [
                cl::enqueue_read_image(QUEUE, MEMORY, at, region, row, slice, host, &[], NoEvent),
                cl::enqueue_write_image(QUEUE, MEMORY, at, region, row, slice, host, &[], NoEvent),
                cl::enqueue_read_image_nonblocking(QUEUE, MEMORY, at, region, row, slice, host, &[], NoEvent),
                cl::enqueue_write_image_nonblocking(
                    QUEUE,
                    MEMORY,
                    at,
                    region,
                    row,
                    slice,
                    host,
                    &[],
                    NoEvent,
                ),
            ]
        }
    };
    // drivers/extents.rs checks the same rule against what drivers touch.
    for (kind, pixel, region, row, slice, needed) in [
        (CL_MEM_OBJECT_IMAGE2D, 4, [8, 8, 1], 0, 0, 256),
        (CL_MEM_OBJECT_IMAGE2D, 1, [4, 3, 1], 16, 0, 32 + 4),
        (CL_MEM_OBJECT_IMAGE3D, 16, [1, 2, 3], 32, 100, 200 + 32 + 16),
        (CL_MEM_OBJECT_IMAGE1D_ARRAY, 2, [2, 3, 1], 0, 0, 12),
        (CL_MEM_OBJECT_IMAGE1D_ARRAY, 2, [2, 3, 1], 8, 40, 80 + 4),
    ] {
        IMAGE.set((kind, pixel));
        transfer(region, row, slice, needed).into_iter().for_each(passed);
        transfer(region, row, slice, needed - 1).into_iter().for_each(|it| refused(it, "ptr"));
    }
    transfer([usize::MAX / 2 + 2, 1, 1], 0, 0, 64).into_iter().for_each(|it| refused(it, "ptr"));
    for (image, text) in
        [((CL_MEM_OBJECT_IMAGE2D, 0), "no size"), ((CL_MEM_OBJECT_BUFFER, 0), "CL_INVALID_MEM_OBJECT")]
    {
        IMAGE.set(image);
        transfer([1; 3], 0, 0, 64)
            .into_iter()
            .for_each(|it| assert_mentions(&it.unwrap_err().to_string(), &[text]));
    }
}

#[test]
fn an_origin_has_four_elements_and_a_color_sixteen_bytes() {
    mock::start();
    // SAFETY: the mock follows no handle.
    unsafe {
        cl::enqueue_fill_image(QUEUE, MEMORY, 1.0, [1, 2, 3], [1; 3], &[], NoEvent).unwrap();
        cl::enqueue_fill_image(QUEUE, MEMORY, [0.0, 0.0, 0.0, 1.0], [1, 2, 3, 4], [1; 3], &[], NoEvent)
            .unwrap();
        cl::enqueue_fill_image(QUEUE, MEMORY, [-1, 2, 3, 4], [0; 3], [1; 3], &[], NoEvent).unwrap();
    }
    let expected = [
        "fill [3f800000, 0, 0, 0] [1, 2, 3, 0]",
        "fill [0, 0, 0, 3f800000] [1, 2, 3, 4]",
        "fill [ffffffff, 2, 3, 4] [0, 0, 0, 0]",
    ];
    assert_eq!(mock::calls(), expected);
}

#[test]
fn a_new_image_lies_inside_its_contents() {
    mock::start();
    let flags = MemFlags::empty();
    let format = &cl_image_format { image_channel_order: CL_RG, image_channel_data_type: CL_FLOAT };
    let shape = |image_type, image_row_pitch, image_slice_pitch| cl_image_desc {
        image_type,
        image_width: 2,
        image_height: 3,
        image_depth: 5,
        image_array_size: 7,
        image_row_pitch,
        image_slice_pitch,
        ..Default::default()
    };
    let needs = |needed: usize, create: &dyn Fn(Contents) -> Result<Owned<cl_mem>, Error>| {
        let mut bytes = vec![0_u8; needed];
        passed(create(Contents::copy(&bytes)));
        passed(create(Contents::none()));
        refused(create(Contents::copy(&bytes[1..])), "contents");
        refused(create(Contents::use_host(&mut bytes[1..])), "contents");
    };
    // SAFETY: the mock lacks these functions.
    unsafe {
        // From the specification's table "Required host_ptr buffer sizes for images".
        for (shape, needed) in [
            (shape(CL_MEM_OBJECT_IMAGE1D, 0, 0), 16),
            (shape(CL_MEM_OBJECT_IMAGE1D_BUFFER, 24, 0), 24),
            (shape(CL_MEM_OBJECT_IMAGE1D_ARRAY, 0, 0), 16 * 7),
            (shape(CL_MEM_OBJECT_IMAGE1D_ARRAY, 0, 32), 32 * 7),
            (shape(CL_MEM_OBJECT_IMAGE2D, 0, 0), 16 * 3),
            (shape(CL_MEM_OBJECT_IMAGE2D, 24, 0), 24 * 3),
            (shape(CL_MEM_OBJECT_IMAGE2D_ARRAY, 24, 0), 24 * 3 * 7),
            (shape(CL_MEM_OBJECT_IMAGE3D, 0, 0), 16 * 3 * 5),
            (shape(CL_MEM_OBJECT_IMAGE3D, 24, 96), 96 * 5),
        ] {
            needs(needed, &|contents| cl::create_image(CONTEXT, flags, format, &shape, contents));
            needs(needed, &|it| {
                cl::create_image_with_properties(CONTEXT, &[], flags, Some(format), Some(&shape), it)
            });
        }
        needs(24 * 3, &|contents| cl::create_image_2d(CONTEXT, flags, format, 2, 3, 24, contents));
        needs(96 * 5, &|contents| cl::create_image_3d(CONTEXT, flags, format, 2, 3, 5, 24, 96, contents));
        needs(16, &|contents| cl::create_image_3d(CONTEXT, flags, format, 2, 0, 0, 0, 0, contents));

        let plenty = Contents::copy(&[0_u8; 1000]);
        refused(cl::create_image_2d(CONTEXT, flags, format, usize::MAX / 8 + 2, 1, 0, plenty), "contents");
        refused(cl::create_image_with_properties(CONTEXT, &[], flags, None, None, plenty), "contents");
        let planar = &cl_image_format { image_channel_order: CL_NV12_INTEL, ..*format };
        refused(cl::create_image_2d(CONTEXT, flags, planar, 2, 2, 0, plenty), "contents");
        passed(cl::create_image_2d(CONTEXT, flags, planar, 2, 2, 0, Contents::from_raw(dangling_mut(), 0)));
    }
}

#[test]
fn contents_add_their_flag_and_a_borrow_is_never_kept() {
    mock::start();
    let (mut host, data) = ([7_u16], [1_u8, 2]);
    // SAFETY: the mock reads the contents only during the call.
    let create =
        |flags, contents| unsafe { cl::create_buffer(CONTEXT, flags, contents) }.map(Owned::into_handle);
    create(MemFlags::READ_ONLY, Contents::copy(&data)).unwrap();
    create(MemFlags::COPY_HOST_PTR | MemFlags::ALLOC_HOST_PTR, Contents::copy(&data)).unwrap();
    create(MemFlags::empty(), Contents::use_host(&mut host[..])).unwrap();
    create(MemFlags::READ_WRITE, Contents::uninit(9)).unwrap();
    let used = format!("buffer 0x8 2 Some({:?})", 7_u16.to_ne_bytes());
    assert_eq!(
        mock::calls(),
        ["buffer 0x24 2 Some([1, 2])", "buffer 0x30 2 Some([1, 2])", &used, "buffer 0x1 9 None"]
    );

    refused(create(MemFlags::USE_HOST_PTR, Contents::copy(&data)), "flags");
    refused(create(MemFlags::COPY_HOST_PTR, Contents::use_host(&mut host[..])), "flags");
    refused(create(MemFlags::COPY_HOST_PTR, Contents::uninit(9)), "flags");
    refused(create(MemFlags::USE_HOST_PTR, Contents::uninit(9)), "flags");

    for flag in [MemFlags::USE_GRALLOC_PTR_IMG, MemFlags::EXT_HOST_PTR_QCOM, MemFlags::EXT_PTR_XILINX] {
        refused(create(flag, Contents::copy(&data)), "flags");
        refused(create(flag, Contents::use_host(&mut host[..])), "flags");
        // SAFETY: the mock reads `size` bytes, whatever the flags.
        passed(create(flag, unsafe { Contents::from_raw(host.as_mut_ptr().cast(), 2) }));
    }
}

#[test]
fn only_the_function_that_takes_a_raw_slice_does_not_block() {
    mock::start();
    let mut numbers = [0_u32; 3];
    // SAFETY: the mock follows no pointer here.
    unsafe {
        cl::enqueue_read_buffer(QUEUE, MEMORY, 2, &mut numbers, &[], NoEvent).unwrap();
        cl::enqueue_read_buffer_nonblocking(QUEUE, MEMORY, 2, &raw mut numbers[..], &[], NoEvent).unwrap();
    }
    assert_eq!(mock::calls(), ["read blocking=1 2 12", "release event 0xe0", "read blocking=0 2 12"]);
}

#[test]
fn a_property_list_ends_inside_its_slice() {
    mock::start();
    let key = CL_CONTEXT_PLATFORM;
    // SAFETY: the mock reads at most two elements.
    unsafe {
        let context = |list: &[isize]| cl::create_context_from_type(list, DeviceType::ALL);
        for list in [&[0][..], &[key, 1, 0], &[key, 0, 0], &properties![key => PLATFORM, key => 0]] {
            passed(context(list));
        }
        // A value of 0 does not end a list.
        for list in [&[key][..], &[key, 1], &[key, 0], &[key, 1, key, 0]] {
            refused(context(list), "properties");
        }

        let (devices, other) = (CL_MEM_DEVICE_HANDLE_LIST_KHR, 0x7000);
        let buffer =
            |list| cl::create_buffer_with_properties(CONTEXT, list, MemFlags::empty(), Contents::uninit(1));
        let lists = [[devices, 2, 2, 0, other, 0, 0], [devices, 2, 2, 2, 0, other, 0]];
        passed(buffer(&lists[0]));
        refused(buffer(&lists[1]), "properties");
        refused(buffer(&properties![devices => DEVICE]), "properties");

        let (counts, names) = (CL_DEVICE_PARTITION_BY_COUNTS, CL_DEVICE_PARTITION_BY_NAMES_INTEL);
        for list in [&[CL_DEVICE_PARTITION_EQUALLY, 2, 0][..], &[counts, 3, 1, 0, 0], &[names, 0, 1, -1, 0]] {
            passed(cl::create_sub_devices(DEVICE, list));
            refused(cl::create_sub_devices(DEVICE, &list[..list.len() - 1]), "properties");
        }
        refused(cl::create_sub_devices(DEVICE, &[names, 1, 0, 0]), "properties");
    }
}

/// The specification gives each of these keys a list of values with an end marker of its own.
#[test]
fn the_end_of_a_keys_own_list_does_not_end_the_properties() {
    mock::start();
    let (context, flags, contents) = (cl_context::null(), MemFlags::empty(), Contents::uninit(1));
    // SAFETY: the mock lacks these functions.
    unsafe {
        for key in [CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR.into(), CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR] {
            passed(cl::create_semaphore_with_properties_khr(context, &[key, 2, 0, 0]));
            refused(cl::create_semaphore_with_properties_khr(context, &[key, 2, 0]), "sema_props");
        }
        let key = CL_MEM_DEVICE_HANDLE_LIST_KHR;
        let buffer = |list: &[u64]| cl::create_buffer_with_properties_intel(context, list, flags, contents);
        passed(buffer(&[key, 2, 0, 0]));
        refused(buffer(&[key, 2, 0]), "properties");
        assert_mentions(&buffer(&[key, 2, 0]).unwrap_err().to_string(), &["that list's end marker"]);
    }
}

#[test]
fn a_string_has_no_nul_inside_and_one_at_its_end() {
    mock::start();
    // SAFETY: the mock reads each string as the specification says.
    unsafe {
        let text = "abc and more";
        let _ = cl::create_program_with_source(CONTEXT, &[&text[..3], &text[..0]]).unwrap().into_handle();
        assert_eq!(mock::calls(), ["source \"abc\"", "source \"\""]);

        refused(cl::create_program_with_source(CONTEXT, &["a", "b\0c"]), "strings");
        refused(cl::create_kernel(PROGRAM, "add\0"), "kernel_name");
        refused(cl::build_program(PROGRAM, &[], "-Da\0 -Db"), "options");
        refused(cl::compile_program(PROGRAM, &[], "", &[PROGRAM], &["\0"]), "header_include_names");
        refused(cl::get_extension_function_address_for_platform(PLATFORM, "\0"), "func_name");
    }
}

#[test]
fn a_size_that_overflows_is_refused() {
    mock::start();
    let raw = |length| slice_from_raw_parts_mut(dangling_mut::<u32>(), length);
    let most = usize::MAX / 4;
    // SAFETY: the mock follows no pointer here.
    unsafe {
        passed(cl::enqueue_read_buffer_nonblocking(QUEUE, MEMORY, 0, raw(most), &[], NoEvent));
        refused(cl::enqueue_read_buffer_nonblocking(QUEUE, MEMORY, 0, raw(most + 1), &[], NoEvent), "ptr");
        refused(cl::enqueue_svm_mem_fill(QUEUE, raw(most + 1), &[0_u8], &[], NoEvent), "svm_ptr");
        refused(cl::enqueue_svm_map(QUEUE, true, MapFlags::READ, raw(most + 1), &[], NoEvent), "svm_ptr");
    }
}

#[test]
#[cfg(target_pointer_width = "64")]
fn a_count_above_32_bits_is_refused() {
    mock::start();
    // Its elements have no size, so that it needs no memory.
    let binaries = [[0_u8; 0]; 1 << 32];
    // SAFETY: the mock follows no handle.
    refused(unsafe { cl::create_program_with_binary(CONTEXT, &[DEVICE], &binaries, None) }, "binaries");

    // A file with no data in it takes no space, and neither does its mapping.
    let path = systest::scratch("call/count").join("zeros");
    let file = std::fs::File::create_new(&path).unwrap();
    file.set_len(8 << 32).unwrap();
    std::fs::remove_file(path).unwrap();
    // SAFETY: nothing else has the file, and zero is a valid handle and size.
    unsafe {
        let zeros = memmap2::Mmap::map(&file).unwrap();
        let events = std::slice::from_raw_parts(zeros.as_ptr().cast::<cl_event>(), 1 << 32);
        passed(cl::wait_for_events(&events[1..]));
        refused(cl::wait_for_events(events), "event_list");
        refused(cl::enqueue_marker_with_wait_list(QUEUE, events, NoEvent), "event_wait_list");
        let sizes = bytemuck::cast_slice(&zeros);
        refused(
            cl::enqueue_nd_range_kernel(QUEUE, KERNEL, None, sizes, None, &[], NoEvent),
            "global_work_size",
        );
    }
}

#[test]
fn returned_memory_is_a_whole_number_of_elements() {
    mock::start();
    let flags = cl::SvmMemFlags::empty();
    // SAFETY: nothing follows the mock's address.
    unsafe {
        assert_eq!(cl::svm_alloc::<u32>(CONTEXT, flags, 12, 0).unwrap().len(), 3);
        mock::calls();
        refused(cl::svm_alloc::<u32>(CONTEXT, flags, 13, 0), "size");
        refused(cl::svm_alloc::<()>(CONTEXT, flags, 4, 0), "size");
        refused(
            cl::enqueue_map_buffer::<u64, _>(QUEUE, MEMORY, true, MapFlags::READ, 0, 12, &[], NoEvent),
            "size",
        );
    }
}

#[test]
fn returned_memory_is_aligned_for_its_elements() {
    mock::start();
    mock::RESULT.set(0x80);
    let flags = cl::SvmMemFlags::empty();
    // SAFETY: nothing follows the mock's address.
    unsafe {
        for requested in [0, 4, 32] {
            cl::svm_alloc::<cl_float4>(CONTEXT, flags, 128, requested).unwrap();
        }
        // An embedded device need not have this type, so its default alignment can be lower.
        cl::svm_alloc::<cl_long16>(CONTEXT, flags, 128, 0).unwrap();
        assert_eq!(mock::calls(), ["allocate 0", "allocate 16", "allocate 32", "allocate 128"]);

        let map =
            |at| cl::enqueue_map_buffer::<u32, _>(QUEUE, MEMORY, true, MapFlags::READ, at, 8, &[], NoEvent);
        passed(map(4));
        refused(map(2), "offset");
    }
}

#[test]
fn a_kernel_argument_is_its_own_bytes() {
    #[derive(Clone, Copy)]
    #[repr(C)]
    struct Pair(u8, u8);
    // SAFETY: no kernel reads it.
    unsafe impl cl::KernelArg for Pair {}

    mock::start();
    // SAFETY: the mock follows no handle, and the one reference is given back.
    unsafe {
        let owned = Owned::from_handle(MEMORY);
        cl::set_kernel_arg(KERNEL, 0, &owned).unwrap();
        cl::set_kernel_arg(KERNEL, 1, owned.into_handle()).unwrap();
        cl::set_kernel_arg(KERNEL, 2, Local(64)).unwrap();
        cl::set_kernel_arg(KERNEL, 3, -1_i16).unwrap();
        cl::set_kernel_arg(KERNEL, 4, cl_uchar3::from([1, 2, 3])).unwrap();
        cl::set_kernel_arg(KERNEL, 5, Pair(8, 9)).unwrap();
    }
    let handle = format!("{} Some({:?})", size_of::<usize>(), 5_usize.to_ne_bytes());
    let values =
        [&handle, &handle, "64 None", "2 Some([255, 255])", "4 Some([1, 2, 3, 0])", "2 Some([8, 9])"];
    assert_eq!(
        mock::calls(),
        Vec::from_iter((0..).zip(values).map(|(index, it)| format!("argument {index} {it}")))
    );
}
