//! What a compatibility crate may change: the items listed here, where C agrees. docs/migrating.md describes them.

use std::collections::BTreeSet;
use std::sync::LazyLock;
use systest::oracle::clang::{Names, Unit};
use systest::oracle::{self, NEWEST, WINDOWS_32};

struct Headers {
    /// As 32-bit Windows sees them, where the two calling conventions differ.
    names: Names,
    /// Rust items that compile only if a value, a layout or a type is C's.
    assertions: Vec<String>,
}

static HEADERS: LazyLock<Headers> = LazyLock::new(|| {
    let unit = Unit::new("compat", NEWEST).with_extras();
    let names = unit.names(WINDOWS_32);
    Headers { assertions: [oracle::on_host(&unit), oracle::signatures(&names)].concat(), names }
});

/// Releases of the originals, and the items in which their compatibility crates follow C instead.
const CORRECTIONS: &[(&str, &str)] = &[
    (
        "0.2 0.6",
        "CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR CL_COMMAND_SVM_UNMAP_ARM
         CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM CL_PARTITION_BY_NAMES_LIST_END_EXT CL_KERNEL_ARG_TYPE_CONST
         CL_KERNEL_ARG_TYPE_NONE CL_KERNEL_ARG_TYPE_PIPE CL_KERNEL_ARG_TYPE_RESTRICT
         CL_KERNEL_ARG_TYPE_VOLATILE clCreateImage2D clCreateImage3D clEnqueueWaitForEvents
         clEnqueueReleaseDX9ObjectsINTEL_fn clEnqueueReleaseDX9ObjectsINTEL_t",
    ),
    ("0.6", "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR"),
    ("0.2 0.6 cl-sys", "cl_kernel_arg_type_qualifier clGetExtensionFunctionAddress"),
    (
        "0.6",
        "CL_AFFINITY_DOMAIN_L1_CACHE_EXT CL_AFFINITY_DOMAIN_L2_CACHE_EXT CL_AFFINITY_DOMAIN_L3_CACHE_EXT
         CL_AFFINITY_DOMAIN_L4_CACHE_EXT CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT
         CL_AFFINITY_DOMAIN_NUMA_EXT CL_COMMAND_MIGRATE_MEM_OBJECT_EXT CL_CONTEXT_MEMORY_INITIALIZE_KHR
         CL_CONTEXT_SAFETY_PROPERTIES_IMG CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL CL_CONTEXT_TERMINATE_KHR
         CL_DEVICE_PARTITION_BY_NAMES_INTEL CL_ECC_RECOVERED_IMG CL_EGL_YUV_PLANE_INTEL CL_LUID_SIZE
         CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL CL_MEM_CHANNEL_INTEL CL_MEM_EXT_HOST_PTR_QCOM
         CL_MEM_NO_ACCESS_INTEL CL_PARTITION_BY_NAMES_LIST_END_INTEL CL_PRINTF_BUFFERSIZE_ARM
         CL_PRINTF_CALLBACK_ARM CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR CL_UUID_SIZE",
    ),
    ("0.2", "cl_icd_dispatch"),
];

/// The items that are corrected in the compatibility crate for this release.
pub fn listed(release: &str) -> BTreeSet<String> {
    let rows = CORRECTIONS.iter().filter(|(releases, _)| releases.split(' ').any(|listed| listed == release));
    rows.flat_map(|(_, items)| items.split_whitespace().map(str::to_owned)).collect()
}

/// A module that compiles only if `replacement` has each of these as C does.
pub fn checked_against_c(names: &BTreeSet<String>) -> String {
    let mut code = String::new();
    for name in names {
        let subjects = [format!("({name})"), format!("<{name}>"), format!("({name},")];
        let about_it =
            HEADERS.assertions.iter().filter(|it| subjects.iter().any(|subject| it.contains(subject)));
        let assertions: String = about_it.map(String::as_str).collect();
        assert!(!assertions.is_empty(), "{name} is listed as corrected, but C says nothing of it");
        code += &assertions;
    }
    format!("mod against_c {{\n{}{code}}}\n", oracle::PRELUDE.replace("opencl_sys", "replacement"))
}

/// Whether C gives OpenCL's calling convention to this function, pointer type or `record.field`.
pub fn is_system_in_c(name: &str) -> bool {
    let names = &HEADERS.names;
    let ty = match name.split_once('.') {
        Some((record, field)) => names.records[record].iter().find(|it| it.0 == field).map(|it| &it.1),
        None => names.functions.get(name).or(names.typedefs.get(name)),
    };
    ty.is_some_and(|ty| ty.ends_with("((stdcall))") || is_system_in_c(ty.trim_end_matches([' ', '*'])))
}

pub fn is_in_c(name: &str) -> bool {
    let Names { constants, typedefs, functions, .. } = &HEADERS.names;
    [constants, typedefs, functions].iter().any(|names| names.contains_key(name))
}
