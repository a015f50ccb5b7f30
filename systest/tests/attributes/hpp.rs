//! What Khronos's C++ bindings, `opencl.hpp`, say.

use std::sync::LazyLock;
use systest::{c, scratch, succeed};

const SOURCE: &str = "#define CL_HPP_TARGET_OPENCL_VERSION 300\n#define CL_HPP_MINIMUM_OPENCL_VERSION 100\n\
    #define CL_HPP_USE_CL_DEVICE_FISSION\n#include <CL/opencl.hpp>\n";

/// Preprocessed, on the system's own headers.
static TEXT: LazyLock<String> = LazyLock::new(|| {
    let source = scratch("hpp").join("traits.cpp");
    std::fs::write(&source, SOURCE).unwrap();
    succeed(c::compiler().args(["-E", "-P"]).arg(source))
});

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0.trim())
}

/// Each query's own type and value, and the C++ type of what it returns.
pub fn queries() -> impl Iterator<Item = (&'static str, u32, &'static str)> {
    TEXT.split("struct param_traits<detail::").skip(1).map(|text| {
        let value = u32::from_str_radix(between(text, ",0x", ">").unwrap(), 16).unwrap();
        (between(text, "", ",").unwrap(), value, between(text, "typedef", "param_type").unwrap())
    })
}

/// Each handle that it counts, with the functions that retain and release it.
pub fn counted() -> impl Iterator<Item = (&'static str, [&'static str; 2])> {
    TEXT.split("struct ReferenceHandler<").skip(1).filter_map(|text| {
        let body = text.split_once("};")?.0;
        let function = |method| between(body.split_once(method)?.1, "::", "(");
        Some((between(body, "", ">")?, [function("retain(")?, function("release(")?]))
    })
}
