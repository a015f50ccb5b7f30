//! What must not compile, each beside a twin that does.

use crate::user_code;
use systest::{assert_mentions, in_parallel};

/// The right code, the wrong code, and what the compiler says of it.
#[rustfmt::skip]
const MISTAKES: &[(&str, &str, &str)] = &[
    // Masks.
    ("enqueue_svm_map(&queue, true, MapFlags::READ, raw, &[], NoEvent)?",
     "enqueue_svm_map(&queue, true, MemFlags::READ_ONLY, raw, &[], NoEvent)?",
     "expected `MapFlags`, found `MemFlags`"),
    ("enqueue_map_buffer::<u8, _>(&queue, &buffer, true, MapFlags::READ, 0, 1, &[], NoEvent)?",
     "enqueue_map_buffer::<u8, _>(&queue, &buffer, true, CL_MEM_READ_ONLY, 0, 1, &[], NoEvent)?",
     "expected `MapFlags`, found `u64`"),
    ("let _ = MemFlags::READ_ONLY | MemFlags::HOST_NO_ACCESS", "let _ = MemFlags::READ_ONLY | MapFlags::READ", "found `MapFlags`"),

    // Handles.
    ("finish(&queue)?", "finish(&context)?", "Owned<cl_context>"),
    ("finish(queue.handle())?", "finish(context.handle())?", "cl_context"),
    ("finish(&queue)?", "finish(queue)?", "consider borrowing"),
    ("buffer.handle()", "*buffer", "cannot be dereferenced"),
    ("let second = buffer.clone(); drop((buffer, second))", "let second = buffer; drop((buffer, second))", "use of moved value"),
    ("let _ = Owned::retain(device)?", "let _ = Owned::retain(cl_platform_id::null())?", "cl_platform_id: Object"),
    ("let _event = create_user_event(&context)?", "create_user_event(&context)?", "dropping an `Owned` releases"),
    ("std::thread::scope(|it| { it.spawn(move || kernel.handle().is_null()); })",
     "std::thread::scope(|it| { it.spawn(|| kernel.handle().is_null()); })",
     "cannot be shared between threads"),
    ("query::mem_info::SIZE.get(&buffer)?", "query::mem_info::SIZE.get(&context)?", "Owned<cl_context>"),
    ("let all = [buffer]; let list = Owned::handles(&all); _ = list.len(); drop(all)",
     "let all = [buffer]; let list = Owned::handles(&all); drop(all); _ = list.len()",
     "because it is borrowed"),

    // Kernel arguments.
    ("set_kernel_arg(&kernel, 0, u8::from(true))?", "set_kernel_arg(&kernel, 0, true)?", "`bool` cannot be a kernel argument"),
    ("set_kernel_arg(&kernel, 0, data.len() as u32)?", "set_kernel_arg(&kernel, 0, data.len())?", "`usize` cannot be a kernel argument"),
    ("set_kernel_arg(&kernel, 0, 1_i64)?", "set_kernel_arg(&kernel, 0, 1_isize)?", "`isize` cannot be a kernel argument"),
    ("set_kernel_arg(&kernel, 0, 1.0_f32)?", "set_kernel_arg(&kernel, 0, &1.0_f32)?", "`&f32` cannot be a kernel argument"),
    ("set_kernel_arg(&kernel, 0, &buffer)?", "set_kernel_arg(&kernel, 0, buffer)?", "`Owned<cl_mem>` cannot be a kernel argument"),
    ("set_kernel_arg(&kernel, 0, buffer.handle())?", "set_kernel_arg(&kernel, 0, &buffer.handle())?", "cl_mem` cannot be a kernel argument"),
    ("set_kernel_arg(&kernel, 0, &queue)?", "set_kernel_arg(&kernel, 0, &context)?", "cl_context` cannot be a kernel argument"),
    ("set_kernel_arg(&kernel, 0, cl_float4::default())?", "set_kernel_arg(&kernel, 0, &data[..])?", "`&[f32]` cannot be a kernel argument"),
    ("set_kernel_arg_svm_pointer(&kernel, 0, raw)?", "set_kernel_arg_svm_pointer(&kernel, 0, &raw)?", "is not a raw pointer"),
    ("#[derive(Clone, Copy)] struct Own(u8); unsafe impl KernelArg for Own {} set_kernel_arg(&kernel, 0, Own(1))?",
     "#[derive(Clone, Copy)] struct Own(u8); impl KernelArg for Own {} set_kernel_arg(&kernel, 0, Own(1))?",
     "requires an `unsafe impl`"),

    // Host memory.
    ("enqueue_read_buffer(&queue, &buffer, 0, &mut data, &[], NoEvent)?",
     "enqueue_read_buffer(&queue, &buffer, 0, &data, &[], NoEvent)?",
     "types differ in mutability"),
    ("enqueue_read_buffer(&queue, &buffer, 0, &mut [0_u8], &[], NoEvent)?",
     "enqueue_read_buffer(&queue, &buffer, 0, &mut [false], &[], NoEvent)?",
     "Pod` is not implemented for `bool`"),
    ("enqueue_memcpy_intel(&queue, raw, raw, &[], NoEvent)?",
     "enqueue_memcpy_intel(&queue, raw.cast_const(), raw, &[], NoEvent)?",
     "types differ in mutability"),
    ("let _ = create_accelerator_intel(&context, 0, &[std::mem::zeroed::<cl_motion_estimation_desc_intel>()])?",
     "let _ = create_accelerator_intel(&context, 0, &[data])?",
     "`Copy` is not implemented for `Vec<f32>`"),
    ("let _ = create_from_va_api_media_surface_intel(&context, MemFlags::empty(), Box::into_raw(Box::new(7)), 0)?",
     "let _ = create_from_va_api_media_surface_intel(&context, MemFlags::empty(), &7, 0)?",
     "types differ in mutability"),
    ("Contents::copy(&data)", "Contents::copy(&[data])", "Pod` is not implemented for `Vec<f32>`"),
    ("let it = Contents::copy(&data); let _ = create_buffer(&context, MemFlags::empty(), it)?; drop(data)",
     "let it = Contents::copy(&data); drop(data); let _ = create_buffer(&context, MemFlags::empty(), it)?",
     "because it is borrowed"),
    ("enqueue_fill_image(&queue, &buffer, [0.0_f32; 4], [0; 3], [1; 3], &[], NoEvent)?",
     "enqueue_fill_image(&queue, &buffer, [0.0_f64; 4], [0; 3], [1; 3], &[], NoEvent)?",
     "a fill color is"),
    ("enqueue_fill_image(&queue, &buffer, 0.0, [0; 4], [1; 3], &[], NoEvent)?",
     "enqueue_fill_image(&queue, &buffer, 0.0, [0; 2], [1; 3], &[], NoEvent)?",
     "an image's origin is"),

    // Events and results.
    ("enqueue_marker_with_wait_list(&queue, &[], WithEvent)?.handle()",
     "enqueue_marker_with_wait_list(&queue, &[], NoEvent)?.handle()",
     "no method named `handle`"),
    ("wait_for_events(&[cl_event::null()])?", "wait_for_events(&[buffer.handle()])?", "expected `cl_event`, found `cl_mem`"),
    ("flush(&queue)?", "flush(&queue)", "unused `Result`"),

    // Closures.
    ("set_mem_object_destructor_callback(&buffer, move |_| _ = data.len())?",
     "set_mem_object_destructor_callback(&buffer, |_| _ = data.len())?",
     "may outlive the current function"),
    ("let it = std::sync::Arc::new(0); set_mem_object_destructor_callback(&buffer, move |_| drop(it))?",
     "let it = std::rc::Rc::new(0); set_mem_object_destructor_callback(&buffer, move |_| drop(it))?",
     "cannot be sent between threads"),
    ("let _ = create_context_with_callback(&[], &[device], move |_, _| _ = data.len())?",
     "let _ = create_context_with_callback(&[], &[device], move |_, _| data.clear())?",
     "captured variable in a `Fn` closure"),
];

fn library<'a>(statements: impl Iterator<Item = &'a str>) -> String {
    let function = |(index, statement)| {
        format!(
            "pub unsafe fn case_{index}(device: cl_device_id, context: Owned<cl_context>, queue: Owned<cl_command_queue>,
                kernel: Owned<cl_kernel>, buffer: Owned<cl_mem>, mut data: Vec<f32>, raw: *mut [f32])
                -> Result<(), Error> {{ unsafe {{ {statement}; }} Ok(()) }}\n"
        )
    };
    let functions: String = statements.enumerate().map(function).collect();
    format!("#![allow(unused)]\n#![deny(unused_must_use)]\nuse opencl_call::{{api::*, *}};\n{functions}")
}

#[test]
fn each_twin_compiles() {
    let code = library(MISTAKES.iter().map(|(right, ..)| *right));
    user_code::check("twins", &code).unwrap_or_else(|errors| panic!("{errors}"));
}

#[test]
fn no_mistake_compiles() {
    in_parallel(MISTAKES, |worker, &(_, wrong, complaint)| {
        let errors =
            user_code::check(&format!("mistake-{worker}"), &library([wrong].into_iter())).expect_err(wrong);
        // Which paths the compiler shortens changes between its releases.
        assert_mentions(&errors.replace("opencl_call::api::", "").replace("opencl_call::", ""), &[complaint]);
    });
}
