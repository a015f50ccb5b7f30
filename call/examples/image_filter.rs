//! Blurs an image on the first device that supports images, and checks the result on the host.
//!
//! It shows a sampler, a mapped buffer, a program cached as a binary, and profiling.
//! Give it a folder, and it keeps the program's binary there for the next run.

use opencl_call::api::*;
use opencl_call::query::{device_info, profiling_info, program_info};
use opencl_call::{self as cl, Contents, DeviceType, MapFlags, MemFlags, NoEvent, Owned, WithEvent};
use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

const SOURCE: &str = "
kernel void blur(read_only image2d_t image, sampler_t sampler, global uchar4 *blurred) {
    int2 center = (int2)(get_global_id(0), get_global_id(1));
    uint4 sum = 0;
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++)
            sum += read_imageui(image, sampler, center + (int2)(x, y));
    blurred[center.y * get_global_size(0) + center.x] = convert_uchar4(sum / 9);
}";
const WIDTH: usize = 96;
const HEIGHT: usize = 64;

/// An image's data must be aligned to the size of a pixel, which `[u8; 4]` is not.
type Pixel = cl_uchar4;

fn main() -> Result<(), Box<dyn Error>> {
    let cache = env::args_os().nth(1).map(PathBuf::from);
    let pixels: Vec<Pixel> =
        (0..WIDTH * HEIGHT).map(|index| test_pattern(index % WIDTH, index / WIDTH)).collect();
    let expected = blur_on_host(&pixels);

    // SAFETY: the objects are alive and of one context, the kernel writes one pixel for each work-item, and the
    // mapping is read only before it is unmapped.
    unsafe {
        let device = device_with_images()?.ok_or("no OpenCL device supports images")?;
        let name = device_info::NAME.get(device)?.trim().to_owned();
        let context = cl::create_context(&[], &[device])?;
        let queue = cl::create_command_queue(&context, device, cl::CommandQueueProperties::PROFILING_ENABLE)?;
        let program = cached_program(&context, device, cache.as_deref())?;
        let kernel = cl::create_kernel(&program, "blur")?;

        let format =
            cl_image_format { image_channel_order: CL_RGBA, image_channel_data_type: CL_UNSIGNED_INT8 };
        let shape = cl_image_desc {
            image_type: CL_MEM_OBJECT_IMAGE2D,
            image_width: WIDTH,
            image_height: HEIGHT,
            ..Default::default()
        };
        let image =
            cl::create_image(&context, MemFlags::READ_ONLY, &format, &shape, Contents::copy(&pixels))?;
        let sampler = cl::create_sampler(&context, false, CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_NEAREST)?;
        let size = size_of_val(&*pixels);
        let flags = MemFlags::WRITE_ONLY | MemFlags::ALLOC_HOST_PTR;
        let blurred = cl::create_buffer(&context, flags, Contents::uninit(size))?;
        cl::set_kernel_arg(&kernel, 0, &image)?;
        cl::set_kernel_arg(&kernel, 1, &sampler)?;
        cl::set_kernel_arg(&kernel, 2, &blurred)?;

        let launch =
            cl::enqueue_nd_range_kernel(&queue, &kernel, None, &[WIDTH, HEIGHT], None, &[], WithEvent)?;
        // Some drivers never call back for a kernel that fails, so this waits for the event itself. Exiting while a kernel
        // runs can crash the driver, so a failure waits for the queue.
        cl::wait_for_events(&[launch.handle()]).inspect_err(|_| _ = cl::finish(&queue))?;
        let nanoseconds = profiling_info::END.get(&launch)? - profiling_info::START.get(&launch)?;

        let mapping: *mut [Pixel] =
            cl::enqueue_map_buffer(&queue, &blurred, true, MapFlags::READ, 0, size, &[], NoEvent)?;
        let is_right = *mapping == *expected;
        cl::enqueue_unmap_mem_object(&queue, &blurred, mapping, &[], NoEvent)?;
        cl::finish(&queue)?;

        assert!(is_right, "the device and the host disagree");
        println!("All {} pixels are right. The kernel took {nanoseconds} ns on {name}.", pixels.len());
    }
    Ok(())
}

/// # Safety
/// The system's OpenCL library must be trusted.
unsafe fn device_with_images() -> Result<Option<cl_device_id>, cl::Error> {
    // SAFETY: the platforms and devices come from the library.
    unsafe {
        for platform in cl::get_platform_ids()? {
            for device in cl::get_device_ids(platform, DeviceType::ALL)? {
                if device_info::IMAGE_SUPPORT.get(device)? {
                    return Ok(Some(device));
                }
            }
        }
    }
    Ok(None)
}

/// Builds the program from the binary in `cache`, or else from its source.
///
/// # Safety
/// `device` must be the context's only device, and the files in `cache` must be trusted.
unsafe fn cached_program(
    context: &Owned<cl_context>,
    device: cl_device_id,
    cache: Option<&Path>,
) -> Result<Owned<cl_program>, Box<dyn Error>> {
    // SAFETY: the caller guarantees that the device is the context's, and that the binary is trusted.
    unsafe {
        // A binary suits only one source, device and driver.
        let key = hash((SOURCE, device_info::NAME.get(device)?, device_info::DRIVER_VERSION.get(device)?));
        let file = cache.map(|folder| folder.join(format!("blur-{key:016x}.bin")));

        if let Some(binary) = file.as_deref().and_then(read_whole) {
            let cached = cl::create_program_with_binary(context, &[device], &[binary], None)
                .and_then(|program| cl::build_program(&program, &[], "").map(|()| program));
            if let Ok(program) = cached {
                println!("Built the program from its cached binary.");
                return Ok(program);
            }
        }
        let program = cl::create_program_with_source(context, &[SOURCE])?;
        cl::build_program(&program, &[], "")?;
        println!("Built the program from its source.");
        if let (Some(folder), Some(file)) = (cache, file) {
            fs::create_dir_all(folder)?;
            let binary = &program_info::BINARIES.get(&program)?[0];
            fs::write(file, [&hash(binary).to_le_bytes()[..], binary].concat())?;
        }
        Ok(program)
    }
}

/// Reads a binary that follows its checksum. A driver can crash on one that is cut short, so it must never see that.
fn read_whole(file: &Path) -> Option<Vec<u8>> {
    let bytes = fs::read(file).ok()?;
    let (checksum, binary) = bytes.split_first_chunk()?;
    (u64::from_le_bytes(*checksum) == hash(binary)).then(|| binary.to_vec())
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn test_pattern(x: usize, y: usize) -> Pixel {
    let checker = if (x / 8 + y / 8) % 2 == 0 { 255 } else { 0 };
    [checker, (2 * x) as u8, (3 * y) as u8, 255].into()
}

/// The mean of each pixel and its eight neighbors, with the edges repeated as the sampler does.
fn blur_on_host(pixels: &[Pixel]) -> Vec<Pixel> {
    let around = |at: usize, size: usize| [at.saturating_sub(1), at, (at + 1).min(size - 1)];
    let mean = |index: usize, channel: usize| {
        let rows = around(index / WIDTH, HEIGHT).into_iter();
        let neighbors = rows.flat_map(|y| around(index % WIDTH, WIDTH).map(|x| pixels[y * WIDTH + x]));
        (neighbors.map(|pixel| u32::from(pixel.s[channel])).sum::<u32>() / 9) as u8
    };
    (0..pixels.len()).map(|index| [0, 1, 2, 3].map(|channel| mean(index, channel)).into()).collect()
}
