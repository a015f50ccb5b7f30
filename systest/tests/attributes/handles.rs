//! Which types are handles, where they stand, and what counts them.

use crate::{C, catalog_with, hpp, row};
use opencl_sys::*;
use systest::catalog::{CURRENT, rows};

fn is_handle(name: &str) -> bool {
    C.typedefs.get(name).is_some_and(|ty| *ty == format!("struct _{name} *"))
}

fn handles_in(c_type: &str) -> Vec<&str> {
    c_type.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| is_handle(word)).collect()
}

/// How many rows were checked, and each that differs.
fn verdict(catalog: &str) -> (usize, Vec<&str>) {
    let agrees = |row: &crate::Row| {
        let places = row.attribute("handles").unwrap_or_default().split_whitespace();
        let ours: Vec<(&str, &str)> = places.map(|place| place.split_once(':').unwrap()).collect();
        Some(match row.kind {
            "type" => row.attribute("handle").is_some() == is_handle(row.name),
            "struct" | "union" => {
                let fields = C
                    .records
                    .get(row.name)?
                    .iter()
                    .filter(|(field, _)| row.ty.contains(&format!("{field}: ")));
                let theirs =
                    fields.flat_map(|(field, ty)| handles_in(ty).into_iter().map(|it| (field.as_str(), it)));
                // clang's tree is read for the first member of a union alone.
                let overlays = row.attribute("overlays").unwrap_or_default();
                theirs.eq(ours.into_iter().filter(|(field, _)| !overlays.contains(&format!("{field}:"))))
            }
            "fn" => {
                // C writes the result first, and the catalog last.
                let (result, parameters) = C.functions.get(row.name)?.split_once('(')?;
                ours.iter()
                    .map(|&(_, handle)| handle)
                    .eq([handles_in(parameters), handles_in(result)].concat())
            }
            _ => return None,
        })
    };
    let checked: Vec<_> = rows(catalog).filter_map(|row| Some((row.name, agrees(&row)?))).collect();
    (checked.len(), checked.iter().filter(|(_, agrees)| !agrees).map(|&(name, _)| name).collect())
}

#[test]
fn each_type_parameter_and_field_has_c_s_handle() {
    let (checked, differences) = verdict(CURRENT);
    assert!(checked > 1000 && differences.is_empty(), "{checked} checked: {differences:?}");
}

#[test]
fn a_changed_one_is_seen() {
    for (name, right, wrong) in [
        ("clReleaseMemObject", "memobj:cl_mem", "memobj:cl_context"),
        ("clCreateBuffer", " return:cl_mem", ""),
        ("clSetEventCallback", "pfn_notify:cl_event", "pfn_notify:cl_mem"),
        ("cl_image_desc", "buffer:cl_mem", "buffer:cl_context"),
        ("cl_sampler", "handle; ", ""),
    ] {
        assert_eq!(verdict(&catalog_with(name, right, wrong)).1, [name]);
    }
}

#[test]
fn they_are_counted_as_in_opencl_hpp() {
    assert!(hpp::counted().count() >= 8);
    for (handle, functions) in hpp::counted() {
        assert_eq!(
            ["retain", "release"].map(|key| row(handle).attribute(key)),
            functions.map(Some),
            "{handle}"
        );
    }
}

#[test]
fn a_null_one_gives_its_listed_code() {
    type Retain = unsafe extern "system" fn(*mut std::ffi::c_void) -> cl_int;
    let retains: [(&str, Retain); 8] = [
        ("cl_device_id", clRetainDevice),
        ("cl_context", clRetainContext),
        ("cl_command_queue", clRetainCommandQueue),
        ("cl_mem", clRetainMemObject),
        ("cl_program", clRetainProgram),
        ("cl_kernel", clRetainKernel),
        ("cl_event", clRetainEvent),
        ("cl_sampler", clRetainSampler),
    ];
    for (handle, retain) in retains {
        // SAFETY: the loader checks for null before it dispatches.
        let code = unsafe { retain(std::ptr::null_mut()) };
        assert_eq!(meta::error_name(code), row(handle).attribute("invalid"));
    }
}
