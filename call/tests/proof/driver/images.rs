//! Images and samplers. Each pixel is four bytes, so the host holds it as a `u32`.

use super::device::Device;
use opencl_call::api::*;
use opencl_call::query::{image_info, sampler_info};
use opencl_call::{self as cl, Contents, MapFlags, MemFlags, NoEvent, Owned};

pub const FORMAT: cl_image_format =
    cl_image_format { image_channel_order: CL_RGBA, image_channel_data_type: CL_UNSIGNED_INT8 };
/// The size of each flat image here.
pub const WHOLE: [usize; 3] = [3, 2, 1];
pub const PIXELS: [u32; 6] = [1, 2, 3, 4, 5, 6];

fn flat() -> cl_image_desc {
    cl_image_desc { image_type: CL_MEM_OBJECT_IMAGE2D, image_width: 3, image_height: 2, ..Default::default() }
}

pub fn image(device: &Device, pixels: [u32; 6]) -> Owned<cl_mem> {
    // SAFETY: the contents are the image's six pixels.
    unsafe {
        cl::create_image(&device.context, MemFlags::READ_WRITE, &FORMAT, &flat(), Contents::copy(&pixels))
    }
    .unwrap()
}

/// The six pixels of a region.
pub fn pixels(device: &Device, image: &Owned<cl_mem>, region: [usize; 3]) -> Vec<u32> {
    assert_eq!(region.iter().product::<usize>(), 6);
    let mut pixels = vec![0; 6];
    // SAFETY: the region has six pixels of four bytes.
    unsafe { cl::enqueue_read_image(&device.queue, image, [0; 3], region, 0, 0, &mut pixels, &[], NoEvent) }
        .unwrap();
    pixels
}

pub fn creation(device: &Device) {
    let (context, flags, contents) = (&device.context, MemFlags::READ_ONLY, || Contents::copy(&PIXELS));
    // SAFETY: each image has six pixels, which are copied.
    unsafe {
        assert!(call!(get_supported_image_formats(context, flags, CL_MEM_OBJECT_IMAGE2D)).contains(&FORMAT));
        for (image, size) in [
            (call!(create_image(context, flags, &FORMAT, &flat(), contents())), WHOLE),
            (
                call!(create_image_with_properties(
                    context,
                    &[],
                    flags,
                    Some(&FORMAT),
                    Some(&flat()),
                    contents()
                )),
                WHOLE,
            ),
            (call!(create_image_2d(context, flags, &FORMAT, 3, 2, 0, contents())), WHOLE),
            (call!(create_image_3d(context, flags, &FORMAT, 1, 2, 3, 0, 0, contents())), [1, 2, 3]),
        ] {
            let found =
                [image_info::WIDTH, image_info::HEIGHT].map(|query| query.get(image.handle()).unwrap());
            assert_eq!(found, size[..2]);
            assert_eq!(pixels(device, &image, size), PIXELS);
        }
    }
}

/// The host's rows are 8 bytes apart, and hold one pixel each.
pub fn transfers(device: &Device) {
    let (queue, image, column) = (&device.queue, image(device, [0; 6]), [1, 2, 1]);
    let (source, mut first, mut second) = (Vec::from([1_u32, 0, 2, 0]), vec![0_u32; 4], vec![0_u32; 2]);
    // SAFETY: each vector holds its column, and is left alone until the queue has finished.
    unsafe {
        call!(enqueue_write_image(queue, &image, [1, 0, 0], column, 8, 0, &source, &[], NoEvent));
        call!(enqueue_write_image_nonblocking(
            queue,
            &image,
            [2, 0, 0],
            column,
            0,
            0,
            &raw const *source,
            &[],
            NoEvent
        ));
        call!(enqueue_read_image(queue, &image, [1, 0, 0], column, 8, 0, &mut first, &[], NoEvent));
        call!(enqueue_read_image_nonblocking(
            queue,
            &image,
            [2, 0, 0],
            column,
            0,
            0,
            &raw mut *second,
            &[],
            NoEvent
        ));
        call!(enqueue_fill_image(queue, &image, [7_u32, 0, 0, 0], [0, 1, 0], [1, 1, 1], &[], NoEvent));
    }
    assert_eq!(pixels(device, &image, WHOLE), [0, 1, 1, 7, 2, 0]);
    assert_eq!((&first, second), (&source, vec![1, 0]));
}

pub fn copies(device: &Device) {
    let (queue, source, target) = (&device.queue, image(device, PIXELS), image(device, [0; 6]));
    let buffer = device.buffer(&[0, 0, 0, 9]);
    // SAFETY: the objects are alive.
    unsafe {
        call!(enqueue_copy_image(queue, &source, &target, [1, 1, 0], [0; 3], [2, 1, 1], &[], NoEvent));
        call!(enqueue_copy_image_to_buffer(queue, &source, &buffer, [2, 0, 0], [1, 2, 1], 4, &[], NoEvent));
        call!(enqueue_copy_buffer_to_image(queue, &buffer, &target, 8, [1, 1, 0], [2, 1, 1], &[], NoEvent));
    }
    assert_eq!(device.read(&buffer), [0, 3, 6, 9]);
    assert_eq!(pixels(device, &target, WHOLE), [5, 6, 0, 0, 6, 9]);
}

pub fn mapping(device: &Device) {
    let (queue, image, flags) = (&device.queue, image(device, PIXELS), MapFlags::READ | MapFlags::WRITE);
    // SAFETY: the map blocks, and only its two pixels are used, before the unmap.
    unsafe {
        let (top, row_pitch, _): (*mut u32, _, _) =
            call!(enqueue_map_image(queue, &image, true, flags, [1, 0, 0], [1, 2, 1], &[], NoEvent));
        assert_eq!([*top, *top.byte_add(row_pitch)], [2, 5]);
        *top.byte_add(row_pitch) = 9;
        cl::enqueue_unmap_mem_object(queue, &image, top, &[], NoEvent).unwrap();
    }
    assert_eq!(pixels(device, &image, WHOLE), [1, 2, 3, 4, 9, 6]);
}

/// The kernel reads beyond the first row, and each sampler clamps that to its last pixel.
pub fn samplers(device: &Device) {
    let properties = properties![CL_SAMPLER_NORMALIZED_COORDS => false, CL_SAMPLER_ADDRESSING_MODE => CL_ADDRESS_CLAMP_TO_EDGE];
    // SAFETY: the arguments have the kernel's types, and it writes one integer.
    unsafe {
        for sampler in [
            call!(create_sampler(&device.context, false, CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_NEAREST)),
            call!(create_sampler_with_properties(&device.context, &properties)),
        ] {
            assert!(!sampler_info::NORMALIZED_COORDS.get(sampler.handle()).unwrap());
            let (image, out) = (image(device, PIXELS), device.buffer(&[0]));
            let kernel = cl::create_kernel(&device.program, "sample").unwrap();
            call!(set_kernel_arg(&kernel, 0, &image));
            call!(set_kernel_arg(&kernel, 1, &sampler));
            call!(set_kernel_arg(&kernel, 2, &out));
            device.launch(&kernel, 1);
            assert_eq!(device.read(&out), [3]);
        }
    }
}
