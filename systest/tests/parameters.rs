//! What api.txt says of each parameter, and the Safety sections that are written from it.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;
use systest::catalog::{CURRENT, Row, rows};
use systest::{assert_mentions, read};

fn functions() -> impl Iterator<Item = Row<'static>> {
    rows(CURRENT).filter(|row| row.kind == "fn")
}

/// The parameters that are pointers or callbacks, read from the signature alone.
fn pointers(signature: &str) -> Vec<&str> {
    static TYPES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        rows(CURRENT).filter(|row| row.kind == "type").map(|row| (row.name, row.ty)).collect()
    });
    let (mut depth, mut start, mut found) = (0, 1, Vec::new());
    for (at, character) in signature.char_indices() {
        if depth == 1 && [',', ')'].contains(&character) {
            let (name, ty) = signature[start..at].trim().split_once(": ").unwrap_or_default();
            let ty = std::iter::successors(Some(ty), |ty| TYPES.get(ty).copied()).last().unwrap();
            found.extend((ty.starts_with('*') || ty.starts_with("Option<")).then_some(name));
            start = at + 1;
        }
        depth += i32::from(character == '(') - i32::from(character == ')');
    }
    found
}

/// Each function's Safety section in these generated files.
fn sections(files: &[&str]) -> HashMap<String, String> {
    let (mut sections, mut docs) = (HashMap::new(), String::new());
    let source = String::from_iter(files.iter().map(|file| read(format!("src/generated/{file}"))));
    for line in source.lines().map(str::trim).filter(|line| !line.starts_with("#[")) {
        if let Some(text) = line.strip_prefix("///") {
            docs += text;
            continue;
        }
        let name = line.strip_prefix("pub ").and_then(|rest| rest.split_once("fn ")?.1.split('(').next());
        if let (Some(name), Some((_, section))) = (name, docs.split_once("# Safety")) {
            sections.insert(name.to_owned(), section.to_owned());
        }
        docs.clear();
    }
    sections
}

#[test]
fn the_signatures_are_read_whole() {
    let signature = |name| functions().find(|row| row.name == name).unwrap().ty;
    let expected = ["program", "device_list", "options", "pfn_notify", "user_data"];
    assert_eq!(pointers(signature("clBuildProgram")), expected);
    assert_eq!(
        pointers(signature("clCreateEventFromEGLSyncKHR")),
        ["context", "sync", "display", "errcode_ret"]
    );
}

#[test]
fn each_pointer_has_a_role_and_is_named_in_each_safety_section() {
    let modules =
        [["link.rs"].as_slice(), &["api/linked.rs", "api/routed.rs"], &["api/loaded.rs", "api/routed.rs"]];
    let (modules, mut count) = (modules.map(sections), 0);
    for row in functions() {
        for pointer in pointers(row.ty) {
            let role = row.attribute(&format!("@{pointer}")).unwrap_or("value");
            assert!(!["value", "length", "blocking"].contains(&role), "{}: {pointer}", row.name);
            modules.iter().for_each(|module| assert_mentions(&module[row.name], &[&format!("`{pointer}`")]));
            count += 1;
        }
    }
    assert!(count > 1000, "{count}");
}

#[test]
fn each_method_of_a_table_links_to_its_section() {
    let methods = sections(&["library.rs", "extensions.rs"]);
    for Row { name, .. } in functions() {
        assert_mentions(&methods[name], &[&format!("(crate::api::{name}#safety)")]);
    }
}

/// Where a parameter's name or type would mislead. Each fact is from the function's specification.
#[test]
fn the_irregular_functions_have_their_own_facts() {
    for line in [
        "clCancelCommandsIMG event_list read counted(num_events_in_list) of=objects null=if-empty",
        "clWaitForEvents event_list read counted(num_events) of=objects",
        "clRemapCommandBufferKHR handles_ret written counted(num_handles) of=objects null=if-empty",
        "clEnqueueCommandBufferKHR queues read counted(num_queues) of=objects null=if-empty",
        "clEnqueueReleaseD3D9ObjectsNV mem_objects read counted(num_objects) of=objects null=if-empty",
        "clCompileProgram header_include_names read counted(num_input_headers) of=strings null=if-empty",
        "clCreateSubDevices out_devices written listing(num_devices,num_devices_ret) of=new-references null=allowed",
        "clEnqueueCopyImageToBuffer src_origin read image-origin(src_image)",
        "clEnqueueCopyBufferRect src_origin read fixed(3)",
        "clEnqueueFillBuffer pattern read bytes(pattern_size)",
        "clEnqueueSVMMemFill svm_ptr written bytes(size) kept=command",
        "clCommandSVMMemcpyKHR src_ptr read bytes(size) kept=command-buffer",
        "clEnqueueMarker event written one of=new-references",
        "clSetCommandQueueProperty old_properties written one null=allowed",
        "clSetKernelExecInfo param_value read setting(param_name,param_value_size) null=if-empty",
        "clCreatePipe properties read properties null=always",
        "clBuildProgram user_data user-data(pfn_notify) null=with-callback",
        "clSetEventCallback user_data user-data(pfn_notify) null=allowed",
        "clCreateContext pfn_notify runs-repeatedly(user_data) null=allowed",
        "clLinkProgram return object-despite-error",
        "clEnqueueMemAdviseINTEL ptr shared-address(size) null=unknown",
        "clEnqueueReadGlobalVariableINTEL name read string kept=command(blocking_read)",
        "clEnqueueBindThreadTraceBufferAMD mem_objects read counted(mem_objects_num) of=objects",
        "clSVMAllocWithPropertiesKHR properties read properties null=allowed",
        "clSVMFreeWithPropertiesKHR properties read properties null=allowed",
        "clSVMFreeWithPropertiesKHR ptr freed-address null=allowed",
        "clGetSVMSuggestedTypeIndexKHR properties read properties null=allowed",
        "clGetSVMPointerInfoKHR device object null=allowed",
        "clGetSVMPointerInfoKHR ptr address null=allowed",
    ] {
        let [function, parameter, attributes] = Vec::from_iter(line.splitn(3, ' '))[..] else {
            unreachable!()
        };
        let row = functions().find(|row| row.name == function).unwrap();
        assert_eq!(row.attribute(&format!("@{parameter}")), Some(attributes), "{function}");
    }
}

#[test]
fn the_sections_warn_of_the_common_mistakes() {
    let sections = sections(&["link.rs"]);
    for (function, warning) in [
        (
            "clEnqueueReadBuffer",
            "`ptr` is writable for `size` bytes. It stays so until the command completes",
        ),
        (
            "clEnqueueReadBuffer",
            "is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not",
        ),
        ("clSetEventCallback", "may be before the call returns"),
        ("clSetEventCallback", "until the callback has returned"),
        ("clCreateContext", "until the context is destroyed"),
        (
            "clSetKernelArg",
            "For a `local` argument it is null, and `arg_size` is the size of the local memory",
        ),
        ("clGetDeviceIDs", "It must be null if `num_entries` is 0"),
        ("clGetProgramInfo", "`CL_PROGRAM_BINARIES`"),
        ("clEnqueueReadImage", "or 4 if `image` is a mipmapped"),
        ("clCommandNDRangeKernelKHR", "stay valid until the command buffer is released"),
        ("clImportMemoryARM", "The host may go on using the memory, but no part of it is written while"),
        ("clCreateFromVA_APIMediaSurfaceINTEL", "It stays valid until the new object is destroyed"),
    ] {
        assert_mentions(&sections[function], &[warning]);
    }
}

/// A note can name a constant that the generator never looks up.
#[test]
fn each_name_in_a_section_exists() {
    let names: HashSet<&str> = rows(CURRENT).map(|row| row.name).collect();
    let text = String::from_iter(sections(&["link.rs"]).into_values());
    let quoted = text.split('`').skip(1).step_by(2);
    let items = Vec::from_iter(quoted.filter(|it| it.starts_with("CL_") || it.starts_with("cl_")));
    assert!(items.contains(&"CL_DEPTH"));
    assert_eq!(Vec::from_iter(items.into_iter().filter(|it| !names.contains(it))), [""; 0]);
}
