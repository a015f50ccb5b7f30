//! Spells clang's types in Rust.

use super::clang::Names;

const STDCALL: &str = "__attribute__((stdcall))";

/// `names` come from 32-bit Windows, the one target where the two calling conventions differ, or from an SDK.
pub fn rust(names: &Names, c: &str) -> String {
    let c = c.trim();
    let c = c.strip_suffix("*const").map_or(c, |pointee| &c[..=pointee.len()]);
    if let Some(open) = c.find('(') {
        let abi = if c.ends_with(STDCALL) || names.is_sdk { "system" } else { "C" };
        let parameters: Vec<String> = parameters(c).iter().map(|c| rust(names, c)).collect();
        let result = if c[..open].trim() == "void" { "()".to_owned() } else { rust(names, &c[..open]) };
        return format!("Option<unsafe extern \"{abi}\" fn({}) -> {result}>", parameters.join(", "));
    }
    if let Some((element, length)) = c.strip_suffix(']').and_then(|c| c.split_once('[')) {
        return format!("[{}; {length}]", rust(names, element));
    }
    if let Some(pointee) = c.strip_suffix('*').map(str::trim) {
        // Rust has no function types: an alias of one is already a pointer.
        if names.typedefs.get(pointee).is_some_and(|ty| ty.contains('(') && pointee.ends_with("_t")) {
            return pointee.to_owned();
        }
        let constant = pointee
            .strip_suffix("const")
            .or(pointee.strip_prefix("const ").filter(|_| !pointee.ends_with('*')));
        return format!(
            "*{} {}",
            if constant.is_some() { "const" } else { "mut" },
            rust(names, constant.unwrap_or(pointee))
        );
    }
    match c.trim_start_matches("const ") {
        "unsigned short" => "c_ushort".to_owned(),
        "unsigned long" => "c_ulong".to_owned(),
        "long long" => "c_longlong".to_owned(),
        "unsigned long long" => "c_ulonglong".to_owned(),
        "short" => "c_short".to_owned(),
        "_Bool" => "bool".to_owned(),
        "void" => "c_void".to_owned(),
        "char" => "c_char".to_owned(),
        "unsigned char" => "c_uchar".to_owned(),
        "long" => "c_long".to_owned(),
        "int" => "c_int".to_owned(),
        "unsigned int" => "c_uint".to_owned(),
        "float" => "f32".to_owned(),
        "double" => "f64".to_owned(),
        "size_t" => "usize".to_owned(),
        "intptr_t" | "ptrdiff_t" => "isize".to_owned(),
        "uintptr_t" => "usize".to_owned(),
        tag if tag.starts_with("struct ") => {
            names.tagged.get(tag).map_or("c_void", String::as_str).to_owned()
        }
        _ if c.starts_with("enum ") => "c_uint".to_owned(),
        _ if c.contains("int") && !c.starts_with("cl") && c.ends_with("_t") => {
            c.replace("uint", "u").replace("int", "i").replace("_t", "")
        }
        other => other.to_owned(),
    }
}

/// The parameters of a function type, or of a pointer to one.
pub fn parameters(function: &str) -> Vec<&str> {
    let declaration = function.trim_end_matches(STDCALL).trim_end();
    let list = declaration[declaration.find('(').unwrap()..].trim_start_matches("(*)");
    let mut depth = 0;
    let is_separator = |character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        character == ',' && depth == 0
    };
    list[1..list.len() - 1].split(is_separator).filter(|&parameter| parameter != "void").collect()
}
