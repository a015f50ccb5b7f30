//! The shortest slice that opencl-call accepts is exactly what the driver needs.

use crate::open;
use opencl_call::api::*;
use opencl_call::query::image_info;
use opencl_call::{self as cl, Contents, Error, MemFlags, NoEvent};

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
            let pixels = vec![0_u8; 6 * image_info::ELEMENT_SIZE.get(image.handle()).unwrap()];
            assert_eq!(create(Contents::copy(&pixels)).err(), None, "{format:x?}");
            assert!(
                is_refusal(&create(Contents::copy(&pixels[1..])).unwrap_err(), "contents"),
                "{format:x?}"
            );
        }
    }
}
