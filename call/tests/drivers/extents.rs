//! The shortest slice that opencl-call accepts is exactly what the driver needs, and no range crashes a driver.

use crate::{image, open};
use opencl_call::api::*;
use opencl_call::query::image_info;
use opencl_call::{self as cl, Contents, Error, MapFlags, MemFlags, NoEvent};

fn is_refusal(error: &Error, parameter: &str) -> bool {
    error.to_string().contains(&format!("`{parameter}` has"))
}

#[test]
fn the_driver_writes_the_last_byte_of_a_rectangles_slice_and_none_after_it() {
    let (context, queue) = open();
    let mut random = fastrand::Rng::with_seed(20);
    // SAFETY: the objects are alive.
    let ones =
        unsafe { cl::create_buffer(&context, MemFlags::empty(), Contents::copy(&[1_u8; 4096])) }.unwrap();
    for _ in 0..200 {
        let origin = [(); 3].map(|()| random.usize(0..3));
        let region = [(); 3].map(|()| random.usize(1..5));
        let row = if random.bool() { 0 } else { region[0] + random.usize(0..4) };
        let slice = if random.bool() { 0 } else { row.max(region[0]) * (region[1] + random.usize(0..3)) };
        let mut host = [0_u8; 1024];
        let mut read = |length: usize| {
            let into = &mut host[..length];
            // SAFETY: the objects are alive.
            unsafe {
                cl::enqueue_read_buffer_rect(
                    &queue,
                    &ones,
                    [0; 3],
                    origin,
                    region,
                    0,
                    0,
                    row,
                    slice,
                    into,
                    &[],
                    NoEvent,
                )
            }
        };
        let shortest = (0..1024).find(|&length| match read(length) {
            Err(error) if is_refusal(&error, "ptr") => false,
            result => result.map(|()| true).unwrap(),
        });
        let end = host.iter().rposition(|&byte| byte == 1).map(|last| last + 1);
        assert_eq!(Some(shortest.unwrap()), end, "{origin:?} {region:?} {row} {slice}");
    }
}

#[test]
fn the_size_of_a_pixel_is_the_drivers_in_each_format() {
    let (context, _) = open();
    let flags = MemFlags::READ_ONLY;
    // SAFETY: the objects are alive.
    unsafe {
        let formats = cl::get_supported_image_formats(&context, flags, CL_MEM_OBJECT_IMAGE2D).unwrap();
        assert!(formats.len() > 10);
        for format in &formats {
            let create = |contents| cl::create_image_2d(&context, flags, format, 3, 2, 0, contents);
            let image = create(Contents::none()).unwrap();
            let pixels = vec![0_u8; 6 * image_info::ELEMENT_SIZE.get(&image).unwrap()];
            assert_eq!(create(Contents::copy(&pixels)).err(), None, "{format:x?}");
            assert!(
                is_refusal(&create(Contents::copy(&pixels[1..])).unwrap_err(), "contents"),
                "{format:x?}"
            );
        }
    }
}

#[test]
fn the_driver_stays_inside_the_shortest_slice_for_each_type_of_image() {
    let (context, queue) = open();
    let mut random = fastrand::Rng::with_seed(28);
    for (kind, size) in [
        (CL_MEM_OBJECT_IMAGE1D, [4, 1, 1]),
        (CL_MEM_OBJECT_IMAGE1D_ARRAY, [4, 4, 1]),
        (CL_MEM_OBJECT_IMAGE2D, [4, 4, 1]),
        (CL_MEM_OBJECT_IMAGE2D_ARRAY, [4, 4, 4]),
        (CL_MEM_OBJECT_IMAGE3D, [4, 4, 4]),
    ] {
        for (channel, pixel) in [(CL_UNSIGNED_INT8, 4), (CL_UNSIGNED_INT32, 16)] {
            let image = image(&context, kind, channel, size);
            for _ in 0..20 {
                let region = size.map(|side| random.usize(1..=side));
                let row = if random.bool() { 0 } else { pixel * (region[0] + random.usize(0..3)) };
                let has_slices =
                    ![CL_MEM_OBJECT_IMAGE1D, CL_MEM_OBJECT_IMAGE2D].contains(&kind) && random.bool();
                let slice =
                    usize::from(has_slices) * row.max(pixel * region[0]) * (region[1] + random.usize(0..3));
                let mut host = [cl_uint4::default(); 256];
                let host: &mut [u8] = bytemuck::cast_slice_mut(&mut host);
                let mut read = |length: usize| {
                    // SAFETY: the objects are alive, and the slice is aligned for any pixel.
                    unsafe {
                        cl::enqueue_read_image(
                            &queue,
                            &image,
                            [0; 3],
                            region,
                            row,
                            slice,
                            &mut host[..length],
                            &[],
                            NoEvent,
                        )
                    }
                };
                let shortest = (0..4096).find(|&length| match read(length) {
                    Err(error) if is_refusal(&error, "ptr") => false,
                    result => result.map(|()| true).unwrap(),
                });
                let (shortest, end) =
                    (shortest.unwrap(), 1 + host.iter().rposition(|&byte| byte == 1).unwrap());
                // Some drivers wrongly put the layers of a one-dimensional array a row apart, which needs less.
                let is_right =
                    end == shortest || (kind == CL_MEM_OBJECT_IMAGE1D_ARRAY && has_slices && end < shortest);
                assert!(is_right, "{end} of {shortest}: {kind:#x} {pixel} {region:?} {row} {slice}");
            }
        }
    }
}

/// Each call has one number that lies far outside its object.
#[test]
fn a_huge_offset_size_or_pitch_is_an_error() {
    let (context, queue) = open();
    let image = &image(&context, CL_MEM_OBJECT_IMAGE3D, CL_UNSIGNED_INT8, [4; 3]);
    let (half, most) = (1 << (usize::BITS - 1), usize::MAX);
    // SAFETY: the objects are alive, and each call is to fail.
    unsafe {
        let [buffer, other] = &[(); 2]
            .map(|()| cl::create_buffer(&context, MemFlags::empty(), Contents::uninit(8192)).unwrap());
        let (queue, host, at, region) = (&queue, &mut [0_u32; 1024], [0; 3], [2; 3]);
        for huge in
            [half / 4, half / 2, half - 4, half, half + 4, most - 4003, most - 7, most - 3, most - 1, most]
        {
            let mut results = vec![
                cl::enqueue_read_buffer(queue, buffer, huge, host, &[], NoEvent),
                cl::enqueue_write_buffer(queue, buffer, huge, host, &[], NoEvent),
                cl::enqueue_copy_image_to_buffer(queue, image, buffer, at, region, huge, &[], NoEvent),
                cl::enqueue_copy_buffer_to_image(queue, buffer, image, huge, at, region, &[], NoEvent),
            ];
            for (offset, size) in [(huge, 4096), (4096, huge)] {
                results.extend([
                    cl::enqueue_fill_buffer(queue, buffer, &[0_u8], offset, size, &[], NoEvent),
                    cl::enqueue_copy_buffer(queue, buffer, other, offset, 0, size, &[], NoEvent),
                    cl::enqueue_copy_buffer(queue, buffer, other, 0, offset, size, &[], NoEvent),
                    cl::enqueue_map_buffer::<u8, _>(
                        queue,
                        buffer,
                        true,
                        MapFlags::READ,
                        offset,
                        size,
                        &[],
                        NoEvent,
                    )
                    .map(drop),
                ]);
            }
            let origins = [[huge, 0, 0], [0, huge, 0], [0, 0, huge]];
            for (far, row, slice) in
                origins.map(|far| (far, 0, 0)).into_iter().chain([(at, huge, 0), (at, 0, huge)])
            {
                results.extend([
                    cl::enqueue_read_buffer_rect(
                        queue,
                        buffer,
                        far,
                        at,
                        region,
                        row,
                        slice,
                        0,
                        0,
                        host,
                        &[],
                        NoEvent,
                    ),
                    cl::enqueue_write_buffer_rect(
                        queue,
                        buffer,
                        far,
                        at,
                        region,
                        row,
                        slice,
                        0,
                        0,
                        host,
                        &[],
                        NoEvent,
                    ),
                    cl::enqueue_copy_buffer_rect(
                        queue,
                        buffer,
                        other,
                        far,
                        at,
                        region,
                        row,
                        slice,
                        0,
                        0,
                        &[],
                        NoEvent,
                    ),
                    cl::enqueue_copy_buffer_rect(
                        queue,
                        buffer,
                        other,
                        at,
                        far,
                        region,
                        0,
                        0,
                        row,
                        slice,
                        &[],
                        NoEvent,
                    ),
                ]);
            }
            for far in origins {
                results.extend([
                    cl::enqueue_read_image(queue, image, far, region, 0, 0, host, &[], NoEvent),
                    cl::enqueue_write_image(queue, image, far, region, 0, 0, host, &[], NoEvent),
                    cl::enqueue_fill_image(queue, image, [0_u32; 4], far, region, &[], NoEvent),
                    cl::enqueue_copy_image_to_buffer(queue, image, buffer, far, region, 0, &[], NoEvent),
                    cl::enqueue_map_image::<u8, _>(
                        queue,
                        image,
                        true,
                        MapFlags::READ,
                        far,
                        region,
                        &[],
                        NoEvent,
                    )
                    .map(drop),
                ]);
            }
            let accepted = Vec::from_iter((0..results.len()).filter(|&index| results[index].is_ok()));
            assert_eq!(accepted, [0; 0], "{huge:#x}");
        }
        cl::finish(queue).unwrap();
    }
}
