//! What the functions' pages say.

use systest::{assert_mentions, read};

/// Each generated function's page and definition.
fn pages() -> Vec<String> {
    let source = read("call/src/generated/core.rs") + &read("call/src/generated/extensions.rs");
    source.split("\n\n/// ").skip(1).map(str::to_owned).collect()
}

fn page(function: &str) -> String {
    let is_it =
        |page: &String| ["(", "<"].iter().any(|it| page.contains(&format!("pub unsafe fn {function}{it}")));
    pages().into_iter().find(is_it).expect(function)
}

#[test]
fn each_function_has_a_summary_that_names_only_its_own_parameters() {
    let pages = pages();
    assert!(pages.len() > 200);
    for page in &pages {
        let summary = page.lines().next().unwrap();
        let signature = page.lines().find(|line| line.starts_with("pub unsafe fn ")).unwrap();
        assert!(!summary.starts_with("Calls ["), "summaries.txt needs a row for `{signature}`");
        let outputs = page.split_once("It returns ").map_or("", |(_, rest)| rest.lines().next().unwrap());
        for word in summary.split('`').skip(1).step_by(2) {
            let is_other_item = word.starts_with(char::is_uppercase)
                || ["cl", "xcl", "__kernel", "u8", "u64", "usize"]
                    .iter()
                    .any(|start| word.starts_with(start))
                || pages.iter().any(|page| page.contains(&format!("pub unsafe fn {word}")));
            let is_parameter =
                ["(", " "].iter().any(|before| signature.contains(&format!("{before}{word}: ")));
            let is_output = outputs.contains(&format!("`{word}`"));
            assert!(
                is_other_item || is_parameter || is_output,
                "`{word}` is not in `{signature}`: see summaries.txt"
            );
        }
    }
}

#[test]
fn a_page_keeps_the_whole_sentence_and_gives_each_unit() {
    for (function, facts) in [
        ("set_user_event_status", &["a negative status aborts"][..]),
        ("enqueue_fill_buffer", &["`offset` and `size` are in bytes", "multiples of the pattern's size"]),
        (
            "enqueue_read_buffer_rect",
            &["`region` are in bytes, rows and slices", "`host_slice_pitch` are in bytes"],
        ),
        ("enqueue_read_image", &["`origin` and `region` are in pixels", "`slice_pitch` are in bytes"]),
        ("enqueue_map_image", &["`image_row_pitch` and `image_slice_pitch` are in bytes"]),
        ("enqueue_nd_range_kernel", &["`local_work_size` are in work-items"]),
        ("svm_alloc", &["`size` and `alignment` are in bytes"]),
        ("create_pipe", &["`pipe_packet_size` is in bytes"]),
    ] {
        assert_mentions(&page(function), facts);
    }
}

/// Each of these was missing when a program that met every condition crashed or hung.
#[test]
fn the_safety_sections_of_both_packages_have_the_same_conditions() {
    let raw = read("src/generated/link.rs");
    for (function, c_name, condition) in [
        ("create_buffer", "clCreateBuffer", "aligned for each type through which a kernel accesses it"),
        ("enqueue_write_image", "clEnqueueWriteImage", "aligned to the size of a pixel"),
        (
            "set_kernel_arg_svm_pointer",
            "clSetKernelArgSVMPointer",
            "aligned for the type that the kernel's parameter",
        ),
        ("enqueue_map_buffer", "clEnqueueMapBuffer", "`buffer` is destroyed"),
        ("enqueue_map_image", "clEnqueueMapImage", "only if the flags ask for writing"),
        ("enqueue_svm_map", "clEnqueueSVMMap", "only if the flags ask for writing"),
        ("svm_alloc", "clSVMAlloc", "coarse-grained SVM only while it is mapped"),
        ("svm_alloc", "clSVMAlloc", "reads nothing that one writes"),
        ("create_sub_devices", "clCreateSubDevices", "`CL_DEVICE_PARTITION_PROPERTIES`"),
        ("enqueue_nd_range_kernel", "clEnqueueNDRangeKernel", "No other thread changes it"),
        ("enqueue_task", "clEnqueueTask", "declared with `clSetKernelExecInfo`"),
        ("create_context", "clCreateContext", "An OpenGL context or a Direct3D device"),
        ("create_from_gl_buffer", "clCreateFromGLBuffer", "`bufobj` is not deleted"),
        (
            "create_from_d3d11_buffer_khr",
            "clCreateFromD3D11BufferKHR",
            "not destroyed while the new object is in use",
        ),
        ("enqueue_acquire_gl_objects", "clEnqueueAcquireGLObjects", "until they are released"),
        ("enqueue_command_buffer_khr", "clEnqueueCommandBufferKHR", "Each of its earlier runs has completed"),
    ] {
        assert_mentions(page(function).split_once("# Safety").unwrap().1, &[condition]);
        let (before, _) = raw.split_once(&format!("pub fn {c_name}(")).unwrap();
        assert_mentions(before.rsplit_once("# Safety").unwrap().1, &[condition]);
    }
    for general in ["call/src/lib.rs", "src/guide/safety.md"] {
        let text =
            Vec::from_iter(read(general).split_whitespace().filter(|it| *it != "//!").map(str::to_owned))
                .join(" ");
        let conditions =
            ["belong to one context", "sub-device outlives", "optional feature", "while it is mapped"];
        assert_mentions(&text, &conditions);
        assert_mentions(&text, &["a buffer, an image or a pipe", "each object that shares its memory"]);
        assert_mentions(
            &text,
            &["only while it is acquired", "user event gets a status", "a queue, wh", "`fork`"],
        );
    }
}
