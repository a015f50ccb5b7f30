//! How OpenCL spells its names.

use super::capture;

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// How a pointer type is named after its function. Every function gets the first two, and headers before
/// 2023.04.17 have the last.
pub const POINTER_NAMES: [&str; 4] = ["*_t", "*_fn", "pfn_*", "cl_api_*"];

/// Whether the function tables can hold a function as this pointer type, which must then have its signature.
pub fn is_in_tables(name: &str) -> bool {
    POINTER_NAMES[..2].iter().any(|pattern| capture(pattern, name).is_some())
}

/// The function that a pointer type's name refers to.
pub fn function_of(name: &str) -> Option<&str> {
    pointer_stem(name).filter(|stem| is_function_name(stem))
}

/// The same, for a caller that knows which names are functions. A vendor can call one anything.
pub fn pointer_stem(name: &str) -> Option<&str> {
    POINTER_NAMES.iter().find_map(|pattern| capture(pattern, name))
}

/// Xilinx puts an `x` before the usual prefix.
pub fn is_function_name(name: &str) -> bool {
    name.strip_prefix('x')
        .unwrap_or(name)
        .strip_prefix("cl")
        .is_some_and(|rest| rest.starts_with(char::is_uppercase))
}

/// Whether the name starts or ends with the vendor's tag, as `cl_acme_bank`, `CL_MEM_BANK_ACME` and `clOpenBankAcme`
/// do for `acme`.
pub fn has_tag(name: &str, vendor: &str) -> bool {
    let name = pointer_stem(name).unwrap_or(name);
    let tail = name.len().checked_sub(vendor.len()).and_then(|start| name.get(start..));
    let tail = tail.filter(|tail| is_function_name(name) && tail.starts_with(char::is_uppercase));
    let mut words = name.split('_').filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("cl"));
    [words.next(), words.next_back(), tail]
        .into_iter()
        .flatten()
        .any(|word| word.eq_ignore_ascii_case(vendor))
}

/// Whether a function's name ends in some vendor's tag, which is in capitals.
pub fn has_any_tag(name: &str) -> bool {
    is_function_name(name) && name.bytes().rev().take(2).all(|byte| byte.is_ascii_uppercase())
}

#[cfg(test)]
mod tests {
    use super::has_tag;

    #[test]
    fn a_tag_is_a_whole_word_at_either_end() {
        for name in [
            "CL_MEM_BANK_EXT",
            "CL_EXT_BANK_EXTENSION_NAME",
            "cl_bank_ext_t",
            "clOpenEXT",
            "clOpenExt_fn",
            "__ext_open",
        ] {
            assert!(has_tag(name, "ext"), "{name}");
        }
        for name in ["CL_MEM_EXT_PTR_ACME", "CL_INVALID_CONTEXT", "clCreateContext", "clOpenEXTRA", "cl"] {
            assert!(!has_tag(name, "ext"), "{name}");
        }
    }
}
