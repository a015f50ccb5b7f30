//! The built-in items beside a user's headers: what is added, and what must not be.

use systest::generation::{Run, core_headers_and, folder_of};
use systest::rustc::presence;
use systest::{assert_mentions, read};

const BETA: &str = "full,link,query,meta,CL_ENABLE_BETA_EXTENSIONS";

#[test]
fn a_name_that_cannot_be_translated_is_not_replaced_and_takes_its_users_along() {
    let header = "typedef struct { cl_uint allocation_type : 8; } cl_mem_ext_host_ptr;\n\
                  cl_int clTerminateContextKHR(cl_context context, ...);\n";
    let run = Run::on(&core_headers_and("untranslatable", header));
    assert_mentions(
        &run.warnings.concat(),
        &[
            "`cl_mem_ext_host_ptr` is left out, since it has a bit-field",
            "`cl_mem_ion_host_ptr` is left out, since it needs `cl_mem_ext_host_ptr`",
            "`clTerminateContextKHR` is left out",
        ],
    );
    let absent =
        ["cl_mem_ext_host_ptr", "cl_mem_ion_host_ptr", "clTerminateContextKHR", "clTerminateContextKHR_fn"];
    let present = ["CL_MEM_ION_HOST_PTR_QCOM", "CL_CONTEXT_TERMINATE_KHR"];
    run.accepts("khr,cl_qcom_ion_host_ptr,link,query", &presence("opencl_sys", &present, &absent));
}

#[test]
fn a_built_in_struct_takes_the_headers_definition_of_its_part() {
    let header =
        "typedef struct { cl_uint allocation_type, host_cache_policy, more[2]; } cl_mem_ext_host_ptr;";
    let code =
        "const _: () = assert!(core::mem::offset_of!(opencl_sys::cl_mem_ion_host_ptr, ion_filedesc) == 16);";
    Run::on(&core_headers_and("wider part", header)).clean().accepts("cl_qcom_ion_host_ptr", code);
}

#[test]
fn any_part_of_a_beta_extension_keeps_the_built_in_rest_out() {
    let absent =
        ["CL_KHR_COMMAND_BUFFER_EXTENSION_VERSION", "clCreateCommandBufferKHR", "clRemapCommandBufferKHR"];
    let present = ["CL_KHR_UNIFIED_SVM_EXTENSION_VERSION", "clGetSVMPointerInfoKHR"];
    for part in ["#define cl_khr_command_buffer 1", "#define CL_INVALID_COMMAND_BUFFER_KHR -1138"] {
        let run = Run::on(&core_headers_and("part of a beta", part)).clean();
        run.accepts(BETA, &presence("opencl_sys", &present, &absent));
    }
}

/// The extension is stable now, so its built-in revision is added. That says nothing of the headers' function.
#[test]
fn an_older_signature_is_only_for_older_drivers() {
    let routed = |parameter: &str| {
        let header = format!("cl_int clSetKernelArgDevicePointerEXT(cl_kernel, cl_uint, {parameter});");
        let text = read(
            Run::on(&core_headers_and("older signature", &header)).clean().out_dir.join("api/routed.rs"),
        );
        text.split_once("const ROUTE_clSetKernelArgDevicePointerEXT")
            .unwrap()
            .1
            .split_once("pub ")
            .unwrap()
            .0
            .to_owned()
    };
    assert_mentions(&routed("const cl_ulong *"), &["report a revision before 1.0.2"]);
    assert_mentions(&routed("cl_ulong"), &["report revision 1.0.2 or later"]);
}

#[test]
fn a_shorter_dispatch_table_hides_no_function_of_a_driver() {
    let core = "#define CL_VERSION_1_0 1\ntypedef struct { void *clGetPlatformIDs; } cl_icd_dispatch;\n";
    let run = Run::on(&folder_of("short table", &[("cl.h", core)])).clean();
    assert_mentions(
        &read(run.out_dir.join("library.rs")),
        &["(c\"clSetContextDestructorCallback\", (3, 0))"],
    );
    let code = "use opencl_sys::*;
        const _: () = assert!(size_of::<cl_icd_dispatch>() == size_of::<usize>());
        const _: clSetContextDestructorCallback_t = cl_icd_dispatch_tagged::ZEROED.clSetContextDestructorCallback;";
    run.accepts("cl_khr_icd", code);
}

#[test]
fn a_function_s_page_says_what_a_refusal_looks_like_and_what_is_not_tested() {
    let header = "/*********\n * cl_taped_queue extension\n *********/\nsize_t clLengthACME(cl_command_queue);\n\
                  #ifdef CL_USE_DEPRECATED_ACME_APIS\nvoid clRewindACME(cl_command_queue);\n#endif\n";
    let text = read(Run::on(&core_headers_and("pages", header)).out_dir.join("api/routed.rs"));
    let page =
        |name| text.split_once(&format!("const ROUTE_{name}")).unwrap().1.split_once("pub ").unwrap().0;
    assert_mentions(
        page("clLengthACME"),
        &["no status code", "returns zero", "whichever address the platform gives"],
    );
    assert_mentions(page("clRewindACME"), &["no status code", "does nothing"]);
}

#[test]
fn only_its_own_vendor_s_new_names_need_an_extension_s_feature() {
    let header = "/*********\n * cl_qcom_ion_host_ptr extension\n *********/\n#define CL_MEM_NEWER_QCOM 0x7001\n\
                  #define CL_KERNEL_ABORT_ACME -7101\ntypedef struct { cl_uint a; } cl_limit_acme;\n\
                  cl_int __acme_set_timeout(cl_kernel kernel, cl_uint milliseconds);\n\
                  static inline int __acme_private(void) { return 1; }\n";
    let run = Run::on(&core_headers_and("another's banner", header)).clean();
    let theirs = ["CL_KERNEL_ABORT_ACME", "cl_limit_acme", "__acme_set_timeout"];
    run.accepts("api", &presence("opencl_sys::api", &theirs, &["CL_MEM_NEWER_QCOM", "__acme_private"]));
    run.accepts("cl_qcom_ion_host_ptr", &presence("opencl_sys", &["CL_MEM_NEWER_QCOM"], &[]));
}
