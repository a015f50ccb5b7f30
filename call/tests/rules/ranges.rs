//! No offset, size or pitch that overflows, or leaves a buffer or an image, reaches the driver.

use crate::guards::{passed, refused};
use crate::mock::{self, BUFFER_SIZE, IMAGE, MEMORY, QUEUE};
use opencl_call::api::*;
use opencl_call::{self as cl, Error, MapFlags, MemFlags, NoEvent};

// A call of an extension with a null handle fails without asking the mock for its platform.
const NO_QUEUE: cl_command_queue = cl_command_queue::null();
const COMMANDS: cl_command_buffer_khr = cl_command_buffer_khr::null();
const AT: [usize; 3] = [0; 3];
const ONE: [usize; 3] = [1; 3];

/// The parameter that a refusal names, and the call.
type Case<Arguments> = (&'static str, fn(Arguments) -> Result<(), Error>);

#[test]
fn a_range_of_four_bytes_ends_inside_its_buffer() {
    // SAFETY: the mock follows no handle or address.
    #[rustfmt::skip]
    let cases: [Case<usize>; 18] = unsafe { [
        ("offset", |at| cl::enqueue_read_buffer(QUEUE, MEMORY, at, &mut [0_u32], &[], NoEvent)),
        ("offset", |at| cl::enqueue_read_buffer_nonblocking(QUEUE, MEMORY, at, &mut [0_u32][..], &[], NoEvent)),
        ("offset", |at| cl::enqueue_write_buffer(QUEUE, MEMORY, at, &[0_u32], &[], NoEvent)),
        ("offset", |at| cl::enqueue_write_buffer_nonblocking(QUEUE, MEMORY, at, &[0_u32][..], &[], NoEvent)),
        ("offset", |at| cl::enqueue_fill_buffer(QUEUE, MEMORY, &[0_u8], at, 4, &[], NoEvent)),
        ("offset", |at| cl::enqueue_map_buffer::<u8, _>(QUEUE, MEMORY, true, MapFlags::READ, at, 4, &[], NoEvent).map(drop)),
        ("offset", |at| cl::command_fill_buffer_khr(COMMANDS, None, &[], MEMORY, &[0_u8], at, 4, &[]).map(drop)),
        ("src_offset", |at| cl::enqueue_copy_buffer(QUEUE, MEMORY, MEMORY, at, 0, 4, &[], NoEvent)),
        ("dst_offset", |at| cl::enqueue_copy_buffer(QUEUE, MEMORY, MEMORY, 0, at, 4, &[], NoEvent)),
        ("src_offset", |at| cl::enqueue_copy_buffer_p2p_amd(NO_QUEUE, MEMORY, MEMORY, at, 0, 4, &[], NoEvent)),
        ("dst_offset", |at| cl::enqueue_copy_buffer_p2p_amd(NO_QUEUE, MEMORY, MEMORY, 0, at, 4, &[], NoEvent)),
        ("src_offset", |at| cl::command_copy_buffer_khr(COMMANDS, None, &[], MEMORY, MEMORY, at, 0, 4, &[]).map(drop)),
        ("dst_offset", |at| cl::command_copy_buffer_khr(COMMANDS, None, &[], MEMORY, MEMORY, 0, at, 4, &[]).map(drop)),
        ("src_offset", |at| cl::enqueue_copy_buffer_to_image(QUEUE, MEMORY, MEMORY, at, AT, ONE, &[], NoEvent)),
        ("dst_offset", |at| cl::enqueue_copy_image_to_buffer(QUEUE, MEMORY, MEMORY, AT, ONE, at, &[], NoEvent)),
        ("src_offset", |at| cl::command_copy_buffer_to_image_khr(COMMANDS, None, &[], MEMORY, MEMORY, at, AT, ONE, &[]).map(drop)),
        ("dst_offset", |at| cl::command_copy_image_to_buffer_khr(COMMANDS, None, &[], MEMORY, MEMORY, AT, ONE, at, &[]).map(drop)),
        ("region.origin", |origin| cl::create_sub_buffer(MEMORY, MemFlags::empty(), &cl_buffer_region { origin, size: 4 }).map(drop)),
    ] };
    mock::start();
    for (parameter, call) in cases {
        for size in [None, Some(100)] {
            BUFFER_SIZE.set(size);
            passed(call(size.unwrap_or(usize::MAX) - 4));
            refused(call(size.unwrap_or(usize::MAX) - 3), parameter);
        }
    }
}

#[test]
fn a_rectangle_ends_inside_its_buffer() {
    const REGION: [usize; 3] = [2; 3];
    // SAFETY: the mock lacks these functions.
    #[rustfmt::skip]
    let cases: [Case<([usize; 3], usize, usize)>; 6] = unsafe { [
        ("buffer_origin", |(at, row, slice)| cl::enqueue_read_buffer_rect(QUEUE, MEMORY, at, AT, REGION, row, slice, 0, 0, &mut [0_u64], &[], NoEvent)),
        ("buffer_origin", |(at, row, slice)| cl::enqueue_write_buffer_rect(QUEUE, MEMORY, at, AT, REGION, row, slice, 0, 0, &[0_u64], &[], NoEvent)),
        ("src_origin", |(at, row, slice)| cl::enqueue_copy_buffer_rect(QUEUE, MEMORY, MEMORY, at, AT, REGION, row, slice, 0, 0, &[], NoEvent)),
        ("dst_origin", |(at, row, slice)| cl::enqueue_copy_buffer_rect(QUEUE, MEMORY, MEMORY, AT, at, REGION, 0, 0, row, slice, &[], NoEvent)),
        ("src_origin", |(at, row, slice)| cl::command_copy_buffer_rect_khr(COMMANDS, None, &[], MEMORY, MEMORY, at, AT, REGION, row, slice, 0, 0, &[]).map(drop)),
        ("dst_origin", |(at, row, slice)| cl::command_copy_buffer_rect_khr(COMMANDS, None, &[], MEMORY, MEMORY, AT, at, REGION, 0, 0, row, slice, &[]).map(drop)),
    ] };
    let (half, most) = (1 << (usize::BITS - 1), usize::MAX);
    mock::start();
    for (parameter, call) in cases {
        // The last row ends at 2 * 100 + 2 * 10 + 3.
        BUFFER_SIZE.set(Some(223));
        passed(call(([1; 3], 10, 100)));
        refused(call(([2, 1, 1], 10, 100)), parameter);

        BUFFER_SIZE.set(None);
        passed(call(([1; 3], half >> 4, half >> 2)));
        for overflow in
            [(AT, half, 0), (AT, 0, half), ([most, 0, 0], 0, 0), ([0, half, 0], 0, 0), ([0, 0, half], 0, 0)]
        {
            refused(call(overflow), parameter);
        }
    }
}

#[test]
fn a_region_ends_inside_its_image() {
    // SAFETY: the mock follows no handle or address.
    #[rustfmt::skip]
    let cases: [Case<[usize; 3]>; 13] = unsafe { [
        ("origin", |at| cl::enqueue_read_image(QUEUE, MEMORY, at, ONE, 0, 0, &mut [0_u32], &[], NoEvent)),
        ("origin", |at| cl::enqueue_write_image(QUEUE, MEMORY, at, ONE, 0, 0, &[0_u32], &[], NoEvent)),
        ("origin", |at| cl::enqueue_fill_image(QUEUE, MEMORY, 0.0, at, ONE, &[], NoEvent)),
        ("origin", |at| cl::enqueue_map_image::<u8, _>(QUEUE, MEMORY, true, MapFlags::READ, at, ONE, &[], NoEvent).map(drop)),
        ("origin", |at| cl::command_fill_image_khr(COMMANDS, None, &[], MEMORY, 0.0, at, ONE, &[]).map(drop)),
        ("src_origin", |at| cl::enqueue_copy_image(QUEUE, MEMORY, MEMORY, at, AT, ONE, &[], NoEvent)),
        ("dst_origin", |at| cl::enqueue_copy_image(QUEUE, MEMORY, MEMORY, AT, at, ONE, &[], NoEvent)),
        ("src_origin", |at| cl::command_copy_image_khr(COMMANDS, None, &[], MEMORY, MEMORY, at, AT, ONE, &[]).map(drop)),
        ("dst_origin", |at| cl::command_copy_image_khr(COMMANDS, None, &[], MEMORY, MEMORY, AT, at, ONE, &[]).map(drop)),
        ("src_origin", |at| cl::enqueue_copy_image_to_buffer(QUEUE, MEMORY, MEMORY, at, ONE, 0, &[], NoEvent)),
        ("dst_origin", |at| cl::enqueue_copy_buffer_to_image(QUEUE, MEMORY, MEMORY, 0, at, ONE, &[], NoEvent)),
        ("src_origin", |at| cl::command_copy_image_to_buffer_khr(COMMANDS, None, &[], MEMORY, MEMORY, at, ONE, 0, &[]).map(drop)),
        ("dst_origin", |at| cl::command_copy_buffer_to_image_khr(COMMANDS, None, &[], MEMORY, MEMORY, 0, at, ONE, &[]).map(drop)),
    ] };
    mock::start();
    for (parameter, call) in cases {
        // The mock's images are 20 by 30 by 40, with 50 layers and 3 mipmap levels. Under `cl_khr_mipmap_image`,
        // the first element that an image does not use is the level.
        for (kind, last) in [
            (CL_MEM_OBJECT_IMAGE1D, [19, 2, 0]),
            (CL_MEM_OBJECT_IMAGE1D_ARRAY, [19, 49, 2]),
            (CL_MEM_OBJECT_IMAGE2D, [19, 29, 2]),
            (CL_MEM_OBJECT_IMAGE2D_ARRAY, [19, 29, 49]),
            (CL_MEM_OBJECT_IMAGE3D, [19, 29, 39]),
        ] {
            IMAGE.set((kind, 4));
            passed(call(last));
            for (side, last) in last.into_iter().enumerate() {
                for beyond in [last + 1, usize::MAX] {
                    refused(call(std::array::from_fn(|it| if it == side { beyond } else { 0 })), parameter);
                }
            }
        }
    }
}
