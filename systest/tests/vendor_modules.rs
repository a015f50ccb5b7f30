//! The items for FPGAs and for AMD's profiling against their vendors' own headers, as the C compiler reads those. ci/vendors runs this.
//!
//! Each item becomes a static assertion in C, so the compiler names any value, signature or layout that differs.

use opencl_sys::vendor::amd::{cl_set_device_clock_mode_input_amd, cl_set_device_clock_mode_output_amd};
use opencl_sys::vendor::xilinx::{cl_image_fillier_xilinx, cl_mem_ext_ptr_t};
use std::collections::BTreeSet;
use std::mem::offset_of;
use std::path::PathBuf;
use std::process::Command;
use systest::catalog::{CURRENT, Row, rows};
use systest::{assert_mentions, attempt, c, headers, read, scratch, succeed};

struct Vendor {
    /// The environment variable that names the folder with the vendor's files.
    variable: &'static str,
    /// The folders in it that the compiler searches.
    folders: &'static [&'static str],
    /// What the compiler reads first.
    prelude: &'static str,
    /// The headers whose every name the crate should have.
    headers: &'static [&'static str],
    modules: &'static [&'static str],
}

const XILINX: Vendor = Vendor {
    variable: "XILINX_INCLUDE_DIR",
    folders: &["."],
    prelude: "",
    headers: &["CL/cl_ext_xilinx.h"],
    modules: &["xilinx"],
};
const INTEL_FPGA: Vendor = Vendor {
    variable: "INTEL_FPGA_CLONE",
    folders: &["include"],
    prelude: "#include <CL/cl_ext.h>",
    headers: &["CL/cl_ext_intelfpga.h"],
    modules: &["intel_fpga"],
};
const AMD: Vendor = Vendor {
    variable: "AMD_CLONE",
    folders: &["opencl/amdocl"],
    // The header uses this tag as a type, as C++ may.
    prelude: "typedef enum cl_DeviceClockMode_AMD cl_DeviceClockMode_AMD;",
    headers: &["cl_kernel_info_amd.h", "cl_platform_amd.h", "cl_profile_amd.h", "cl_thread_trace_amd.h"],
    modules: &["amd_profiling", "amd_thread_trace"],
};

impl Vendor {
    /// The C compiler, on a file that includes the vendor's headers and then has this code.
    fn compiler(&self, test: &str, code: &str) -> Command {
        let root: PathBuf = std::env::var_os(self.variable).expect("run this through ci/vendors").into();
        let source = scratch(&format!("vendor_modules/{test}")).join("check.c");
        let includes = String::from_iter(self.headers.iter().map(|header| format!("#include <{header}>\n")));
        let text = format!("#include <CL/cl.h>\n#include <stddef.h>\n{}\n{includes}{code}", self.prelude);
        std::fs::write(&source, text).unwrap();
        let mut command = c::compiler();
        command.args(["-w", "-DCL_TARGET_OPENCL_VERSION=300"]).arg(source);
        for folder in self.folders.iter().map(|folder| root.join(folder)).chain([headers()]) {
            command.arg("-I").arg(folder);
        }
        command
    }

    /// The rows of the items in the vendor's modules, and of the functions that its pointer types stand for.
    fn items<'a>(&self, catalog: &'a str) -> Vec<Row<'a>> {
        let module = String::from_iter(self.modules.iter().map(|name| read(format!("src/vendor/{name}.rs"))));
        let declared = module.split("docs!(").skip(1).filter_map(|rest| rest.split(')').next());
        let names = BTreeSet::from_iter(declared.map(|name| name.trim_end_matches("_fn")));
        let items = Vec::from_iter(rows(catalog).filter(|row| names.contains(row.name)));
        assert!(items.len() > 30 && items.len() == names.len(), "{} of {}", items.len(), names.len());
        items
    }

    fn check(&self, test: &str, catalog: &str, more: &[String]) -> Result<(), String> {
        let items = self.items(catalog);
        let claims = items.iter().filter_map(|item| Some((item.name, claim(catalog, item)?)));
        let claims = claims.chain(more.iter().map(|claim| (claim.as_str(), claim.clone())));
        let code = Vec::from_iter(
            claims.map(|(name, claim)| format!("_Static_assert({claim}, \"{name} differs\");\n")),
        );
        println!("{test}: {} assertions", code.len());
        attempt(self.compiler(test, &code.concat()).arg("-fsyntax-only")).map(drop)
    }

    /// The OpenCL names in the header, once it is preprocessed, that the crate does not have.
    fn left_out(&self, test: &str) -> Vec<String> {
        let ours = BTreeSet::from_iter(rows(CURRENT).map(|row| row.name));
        let text = succeed(self.compiler(test, "").args(["-E", "-dD"]));
        let (mut is_in_header, mut names) = (false, BTreeSet::new());
        for line in text.lines() {
            if line.starts_with("# ") {
                is_in_header = self.headers.iter().any(|header| line.contains(&format!("/{header}\"")));
            } else if is_in_header {
                names.extend(line.split(|c: char| !c.is_alphanumeric() && c != '_'));
            }
        }
        let is_opencl_name = |name: &str| ["cl", "xcl", "CL_", "XCL_"].iter().any(|it| name.starts_with(it));
        names
            .into_iter()
            .filter(|name| is_opencl_name(name) && !ours.contains(name))
            .map(str::to_owned)
            .collect()
    }
}

/// A C expression that is true if the header agrees with the row. Structs are measured separately.
fn claim(catalog: &str, item: &Row) -> Option<String> {
    let Row { name, ty, value, .. } = item;
    let same_type = |theirs: &str, ours: &str| format!("__builtin_types_compatible_p({theirs}, {ours})");
    let is_mask =
        |row: Row| row.name.strip_prefix("meta::") == Some(item.groups) && row.attribute("mask").is_some();
    Some(match item.kind {
        // The macro `(1 << 31)` is a negative `int`. As a flag, it means that one bit.
        "const" if rows(catalog).any(is_mask) => {
            format!("sizeof({name}) == 4 && (unsigned){name} == {value}ULL")
        }
        "const" => format!("(long long){name} == {value}LL && (long long)({ty}){name} == {value}LL"),
        "type" if item.attribute("handle").is_some() => same_type(name, &format!("struct _{name} *")),
        "type" => same_type(name, &in_c(ty)),
        // The crate has a pointer to `c_void` for a type of another SDK.
        "fn" if *name == "xclGetXrtDevice" => same_type(
            &format!("__typeof__({name})"),
            &function(&ty.replace("-> *mut c_void", "-> *mut struct xrt_device"), ""),
        ),
        "fn" => same_type(&format!("__typeof__({name})"), &function(ty, "")),
        _ => return None,
    })
}

/// Writes a Rust signature in C. `declarator` is `(*)` for a pointer to the function.
fn function(signature: &str, declarator: &str) -> String {
    let (list, result) = signature[1..].rsplit_once(')').unwrap();
    let mut depth = 0;
    let is_separator = |character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        character == ',' && depth == 0
    };
    let parameters = Vec::from_iter(list.split(is_separator).map(|it| in_c(it.split_once(": ").unwrap().1)));
    let result = result.strip_prefix(" -> ").map_or("void".to_owned(), in_c);
    format!("{result} {declarator}({})", parameters.join(", "))
}

fn in_c(rust: &str) -> String {
    if let Some(signature) = rust.strip_prefix("Option<unsafe extern \"system\" fn") {
        return function(signature.trim_end_matches('>'), "(*)");
    }
    match rust.split_once(' ').unwrap_or((rust, "")) {
        ("*mut", pointee) => format!("{} *", in_c(pointee)),
        ("*const", pointee) => format!("{} const *", in_c(pointee)),
        ("usize", _) => "size_t".to_owned(),
        ("c_uchar", _) => "unsigned char".to_owned(),
        ("c_uint", _) => "unsigned".to_owned(),
        _ => rust.trim_start_matches("c_").to_owned(),
    }
}

fn size_of_result<S, F>(_: fn(&S) -> F) -> usize {
    size_of::<F>()
}

/// The claims about a struct's layout. Each C member is written with the Rust field that it shares its bytes with.
macro_rules! layout {
    ($ty:ident: $($member:ident in $field:ident),*) => {{
        let name = stringify!($ty);
        vec![
            format!("sizeof({name}) == {} && _Alignof({name}) == {}", size_of::<$ty>(), align_of::<$ty>()),
            $(format!(
                "offsetof({name}, {0}) == {1} && sizeof((({name} *)0)->{0}) == {2}",
                stringify!($member),
                offset_of!($ty, $field),
                size_of_result(|it: &$ty| it.$field),
            ),)*
        ]
    }};
}

fn xilinx_layouts() -> Vec<String> {
    let filler = layout!(cl_image_fillier_xilinx: t0 in t0, t1 in t1, t2 in t2, t3 in t3);
    let pointer = layout!(cl_mem_ext_ptr_t: flags in flags, banks in flags, argidx in flags, obj in obj,
        host_ptr in obj, host_ptr_ in obj, param in param, unused1 in param, kernel in param);
    [filler, pointer].concat()
}

fn amd_layouts() -> Vec<String> {
    let input = layout!(cl_set_device_clock_mode_input_amd: clock_mode in clock_mode);
    let output = layout!(cl_set_device_clock_mode_output_amd: memory_clock_ratio_to_peak in memory_clock_ratio_to_peak,
        engine_clock_ratio_to_peak in engine_clock_ratio_to_peak);
    [input, output].concat()
}

#[test]
fn xilinx_s_items_are_those_of_its_header() {
    XILINX.check("xilinx", CURRENT, &xilinx_layouts()).unwrap_or_else(|errors| panic!("{errors}"));
    // Three macros steer the compiler, and the header says that the streaming functions are not defined.
    assert_eq!(
        XILINX.left_out("xilinx").join(" "),
        "CL_USE_DEPRECATED_OPENCL_1_0_APIS CL_USE_DEPRECATED_OPENCL_1_1_APIS CL_USE_DEPRECATED_OPENCL_1_2_APIS \
         clCreateStream clCreateStreamBuffer clPollStreams clReadStream clReleaseStream clReleaseStreamBuffer \
         clWriteStream"
    );
}

#[test]
#[ignore = "no package has Intel's header: give ci/vendors a clone of intel/fpga-runtime-for-opencl"]
fn intel_s_fpga_items_are_those_of_its_header() {
    INTEL_FPGA.check("intel", CURRENT, &[]).unwrap_or_else(|errors| panic!("{errors}"));
    // Three macros only name an extension, and the last name is that of a parameter.
    assert_eq!(
        INTEL_FPGA.left_out("intel").join(" "),
        "cl_intelfpga_compiler_mode cl_intelfpga_device_temperature cl_intelfpga_live_object_tracking \
         clear_counters_after_readback"
    );
}

#[test]
#[ignore = "no package has AMD's headers: give ci/vendors a clone of ROCm/clr"]
fn amd_s_profiling_items_are_those_of_its_headers() {
    AMD.check("amd", CURRENT, &amd_layouts()).unwrap_or_else(|errors| panic!("{errors}"));
    // Four only mark the start or the end of an enum, and the runtime does not answer the query `BUFFERS_FILLED`. The
    // rest are the tags of enums, and a field.
    assert_eq!(
        AMD.left_out("amd").join(" "),
        "CL_DEVICE_CLOCK_MODE_COUNT_AMD CL_KERNELINFO_LAST CL_KERNELINFO_NONE CL_PERFCOUNTER_LAST \
         CL_THREAD_TRACE_BUFFERS_FILLED CL_THREAD_TRACE_CAPTURE_MODE CL_THREAD_TRACE_INSTRUCTION_MASK \
         CL_THREAD_TRACE_REG_MASK CL_THREAD_TRACE_TOKEN_MASK CL_THREAD_TRACE_VM_ID_MASK clock_mode"
    );
}

#[test]
fn a_wrong_value_sign_handle_or_layout_is_seen() {
    let mut catalog = CURRENT.to_owned();
    let changes = [
        ("CL_MEM_BANK", "\t4361\t", "\t4362\t"),
        ("CL_MEM_EXT_PTR_XILINX", "\t2147483648\t", "\t18446744071562067968\t"),
        ("CL_DEVICE_PARTITION_BY_CONNECTIVITY", "\t-2147483648\t", "\t2147483648\t"),
        ("xclGetMemObjectFd", "(mem: cl_mem", "(mem: cl_kernel"),
        ("xcl_compute_unit_info", "cl_uint", "cl_ulong"),
    ];
    for (name, right, wrong) in changes {
        let line = CURRENT.lines().find(|line| line.starts_with(&format!("{name}\t"))).unwrap();
        assert_mentions(line, &[right]);
        catalog = catalog.replace(line, &line.replace(right, wrong));
    }
    let errors =
        XILINX.check("control", &catalog, &["sizeof(cl_mem_ext_ptr_t) == 8".to_owned()]).unwrap_err();
    assert_mentions(&errors, &["== 8 differs"]);
    for (name, ..) in changes {
        assert_mentions(&errors, &[&format!("{name} differs")]);
    }
}
