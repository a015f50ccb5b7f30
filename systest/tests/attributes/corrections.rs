//! Facts that the headers leave out or get wrong. The expected values are the specification's and `cl.xml`'s.

use crate::row;
use opencl_sys::meta::{self, Item, Shape};
use systest::read;
use systest::rustc::enabled_by;

fn item(name: &str) -> &'static Item {
    meta::lookup(name).unwrap()
}

fn groups(name: &str) -> Vec<&'static str> {
    item(name).groups().map(meta::Group::name).collect()
}

#[test]
fn a_feature_turns_on_what_its_extension_needs_and_no_version_or_choice() {
    for (feature, needs) in [
        ("cl_khr_command_buffer_mutable_dispatch", &["cl_khr_command_buffer"][..]),
        ("cl_khr_external_semaphore_sync_fd", &["cl_khr_external_semaphore", "cl_khr_semaphore"]),
        ("cl_khr_gl_msaa_sharing", &["cl_khr_gl_depth_images", "cl_khr_gl_sharing"]),
        ("cl_qcom_ion_host_ptr", &["cl_qcom_ext_host_ptr"]),
        ("cl_intel_motion_estimation", &["cl_intel_accelerator"]),
        ("cl_khr_external_memory", &[]),
        ("cl_ext_cxx_for_opencl", &[]),
    ] {
        let mut enabled = enabled_by(feature);
        enabled.remove(feature);
        assert_eq!(Vec::from_iter(enabled), needs, "{feature}");
    }
    for extension in meta::extensions() {
        assert!(extension.needs().iter().all(|name| meta::extension(name).is_some()), "{extension:?}");
        assert!(
            enabled_by(extension.name()).iter().all(|feature| feature.starts_with("cl_")),
            "{extension:?}"
        );
    }
}

#[test]
fn an_extension_states_its_version_and_its_gate_stays_c_s() {
    let version = |name| meta::extension(name).unwrap().version();
    let names = [
        "cl_khr_external_memory_dma_buf",
        "cl_ext_float_atomics",
        "cl_khr_command_buffer_multi_device",
        "cl_khr_fp16",
    ];
    assert_eq!(names.map(version), [(3, 0), (2, 0), (1, 2), (1, 0)]);
    let name = "clEnqueueAcquireExternalMemObjectsKHR";
    assert_eq!(item(name).providers()[0].to_string(), "cl_khr_external_memory with OpenCL 3.0");
    assert_eq!(row(name).gate, "cl_khr_external_memory");
}

#[test]
fn an_extension_is_found_by_the_name_that_drivers_report_and_by_the_headers_name() {
    let names = ["cl_arm_core_id", "cl_arm_get_core_id"];
    let [reported, declared] = names.map(|name| meta::extension(name).unwrap());
    assert!(std::ptr::eq(reported, declared));
    assert!(names.iter().all(|feature| enabled_by(feature).contains(reported.name())));
    assert_eq!(meta::extension("cl_qcom_priority_hint").unwrap().items().count(), 6);
    assert_eq!(item("cl_semaphore_khr").providers()[0].extension(), Some("cl_khr_semaphore"));
}

#[test]
fn answers_have_their_true_shape() {
    for name in ["CL_PROGRAM_IL", "CL_PROGRAM_IL_KHR"] {
        assert!(
            matches!(item(name).returns().unwrap().shape(), Shape::Array(byte) if byte.size() == Some(1))
        );
    }
    let shape = item("CL_DEVICE_MEMORY_CAPABILITIES_IMG").returns().unwrap().shape();
    assert!(matches!(shape, Shape::Group(group) if group.is_mask() && group.name() == "mem_alloc_flags_img"));
    assert!(matches!(item("CL_IMAGE_IOSURFACE_APPLE").returns().unwrap().shape(), Shape::Pointer));
}

#[test]
fn each_key_of_kernel_exec_info_has_its_value_s_type() {
    let keys = meta::items().iter().map(Item::name).filter(|name| name.starts_with("CL_KERNEL_EXEC_INFO_"));
    assert_eq!(Vec::from_iter(keys.filter(|key| row(key).attribute("takes").is_none())), [""; 0]);
    let names = ["SVM_PTRS_ARM", "SVM_INDIRECT_ACCESS_KHR", "WORKGROUP_BATCH_SIZE_MODIFIER_ARM"];
    let types = names.map(|name| row(&format!("CL_KERNEL_EXEC_INFO_{name}")).attribute("takes").unwrap());
    assert_eq!(types, ["void*[]", "cl_bool", "cl_int"]);
}

#[test]
fn the_queries_that_read_the_caller_s_input_say_so() {
    assert_eq!(
        meta::items().iter().filter(|item| item.needs_input()).map(Item::name).collect::<Vec<_>>(),
        [
            "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT",
            "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE",
            "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR",
            "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE",
            "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR",
            "CL_PROGRAM_BINARIES",
            "CL_PROGRAM_DEBUG_INFO_INTEL",
        ]
    );
}

#[test]
fn groups_have_their_true_members_and_keep_their_guests() {
    let keys =
        meta::semaphore_properties_khr::GROUP.members().iter().filter(|it| it.name().starts_with("HANDLE_"));
    assert_eq!(keys.count(), 6);
    assert_eq!(groups("CL_ECC_RECOVERED_IMG"), ["command_execution_status", "status_code"]);
    assert_eq!(groups("CL_CANCELLED_IMG"), ["status_code", "command_execution_status"]);
    assert_eq!(meta::error_name(0x40DD), None);
    for (name, group) in [
        ("CL_CONTEXT_INTEROP_USER_SYNC", "context_info"),
        ("CL_SAMPLER_LOD_MIN_KHR", "sampler_info"),
        ("CL_QUEUE_DEVICE_DEFAULT", "queue_properties"),
        ("CL_PIPE_MAX_PACKETS", "pipe_properties"),
    ] {
        assert!(groups(name).contains(&group) && row(name).attribute("guest in") == Some(group), "{name}");
        assert_eq!(item(name).is_query(), !group.ends_with("_info"), "{name}");
    }
}

#[test]
fn functions_have_their_pages_and_notes() {
    assert_eq!(row("clSetContentSizeBufferPoCL").attribute("page"), Some("pocl/cl_pocl_content_size.html"));
    for api in ["GLTexture", "D3D10Texture", "D3D11Texture", "DX9MediaSurface", "VA_APIMediaSurface"] {
        let page = row(&format!("clGetSupported{api}FormatsINTEL")).attribute("page");
        assert_eq!(page, Some("intel/cl_intel_sharing_format_query.html"));
    }
    let linked = read("src/generated/link.rs");
    let above =
        linked.split_once("pub fn clEnqueueMemsetINTEL(").unwrap().0.rsplit_once("pub fn ").unwrap().1;
    assert!(
        above.contains("Deprecated: use `clEnqueueMemFillINTEL`") && !above.contains("deprecated ="),
        "{above}"
    );
}
