//! Each item's docs start with what it means, unless no source says. Each query's page says what to test for.

use std::collections::HashMap;
use systest::catalog::{CURRENT, rows};
use systest::{ROOT, assert_mentions, read};

/// No public specification describes these, and no comment in a vendor's header explains them.
const UNEXPLAINED: &str = "
    CL_AVC_ME_SEARCH_WINDOW_16x12_RADIUS_INTEL CL_AVC_ME_SEARCH_WINDOW_2x2_RADIUS_INTEL
    CL_AVC_ME_SEARCH_WINDOW_4x4_RADIUS_INTEL CL_AVC_ME_SEARCH_WINDOW_CUSTOM_INTEL CL_AVC_ME_VERSION_0_INTEL
    CL_BIASED_HALF_APPLE CL_COMMAND_MEMSET_INTEL CL_CONTEXT_OFFLINE_DEVICES_AMD
    CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV CL_DEVICE_FEATURE_FLAG_DP4A_INTEL
    CL_DEVICE_FEATURE_FLAG_DPAS_INTEL CL_DEVICE_MATRIX_MULTIPLY_CAPABILITIES_ARM
    CL_DEVICE_MATRIX_MULTIPLY_FP16_WITH_FP16_ACCUMULATORS_ARM CL_DEVICE_MAX_LOCAL_MEMORY_PER_SM_NV
    CL_DEVICE_SUPPORTED_THREAD_ARBITRATION_POLICY_INTEL CL_IMAGE_BYTE_PITCH_AMD CL_INVALID_ARG_NAME_APPLE
    CL_KERNEL_BINARY_PROGRAM_INTEL CL_KERNEL_REGISTER_COUNT_INTEL CL_KERNEL_WAVE_SIZE_QCOM
    CL_MEM_COMPRESSED_HINT_INTEL CL_MEM_DEVICE_ID_INTEL CL_MEM_FORCE_LINEAR_STORAGE_INTEL
    CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL CL_MEM_LOCATION_HOST_NV CL_MEM_PINNED_NV
    CL_MEM_UNCOMPRESSED_HINT_INTEL CL_ME_VERSION_LEGACY_INTEL CL_PRIORITY_HINT_NONE_QCOM
    CL_PROGRAM_DEBUG_INFO_INTEL CL_PROGRAM_DEBUG_INFO_SIZES_INTEL CL_QUEUE_NO_SYNC_OPERATIONS_INTEL
    clCreateProgramWithAssemblyAMD clEnqueueMemsetINTEL cl_image_fillier_xilinx";

/// The names that `source` declares, and whether the docs of each, and of its fields, open with a sentence.
fn declarations(source: &str) -> HashMap<&str, bool> {
    let (mut found, mut docs, mut last) = (HashMap::new(), Vec::new(), "");
    for line in source.lines().map(str::trim).filter(|line| !line.starts_with("#[")) {
        if let Some(text) = line.strip_prefix("///") {
            docs.push(text);
            continue;
        }
        match Vec::from_iter(line.split([' ', ':', '(']).take(3))[..] {
            // What the generator adds is a paragraph of its own.
            ["pub", "const" | "fn" | "type" | "struct" | "union", name] => {
                found.insert(name, has_sentence(&docs));
                last = name;
            }
            ["pub", _field, ""] => *found.get_mut(last).unwrap() &= !docs.is_empty(),
            // A rule of the macro that documents the hand-written items.
            ["", name, "=>"] => {
                let text = line.split_once('"').unwrap().1;
                found.insert(name.trim_end_matches(')'), has_sentence(&Vec::from_iter(text.split("\\n"))));
            }
            _ => {}
        }
        docs.clear();
    }
    found
}

/// Every item's docs say where it comes from, and a sentence of meaning is a paragraph before that.
fn has_sentence(docs: &[&str]) -> bool {
    docs.get(1) == Some(&"") && !["From `", "Since OpenCL"].iter().any(|origin| docs[0].contains(origin))
}

fn without_sentence(source: &str) -> Vec<&'static str> {
    let declared = declarations(source);
    let names: Vec<&str> = rows(CURRENT)
        .filter(|row| ["const", "fn", "type", "struct", "union", "vector"].contains(&row.kind))
        // src/half.rs and src/version.rs have docs of their own, and a retired name needs only its warning.
        .filter(|row| {
            row.providers != "retired"
                && !(row.providers == "always" && row.attribute("hand-written").is_some())
        })
        .map(|row| row.name)
        // A pointer type's docs name its function.
        .filter(|name| !name.starts_with("pfn_") && !is_pointer_type(name))
        .collect();
    assert!(names.len() > 2000, "{}", names.len());
    names.into_iter().filter(|name| declared.get(name) != Some(&true)).collect()
}

fn is_pointer_type(name: &str) -> bool {
    !name.starts_with("cl_") && (name.ends_with("_t") || name.ends_with("_fn"))
}

#[test]
fn only_the_items_that_no_source_explains_lack_one() {
    let files = std::fs::read_dir(format!("{ROOT}/src/generated/items")).unwrap();
    let source = String::from_iter(files.map(|file| read(file.unwrap().path())))
        + &read("src/generated/link.rs")
        + &read("src/generated/vendor/docs.rs");
    let unexplained = Vec::from_iter(UNEXPLAINED.split_whitespace());
    assert_eq!(without_sentence(&source), unexplained, "the sentences are in generator/tables/meanings.txt");

    let newly_without = |docs| {
        let mut names = without_sentence(&source.replace(docs, ""));
        names.retain(|name| !unexplained.contains(name));
        names
    };
    assert_eq!(newly_without("/// How many bits a `cl_char` has.\n///\n"), ["CL_CHAR_BIT"]);
    assert_eq!(newly_without("/// Length of the range, in bytes; it cannot be 0."), ["cl_buffer_region"]);
    assert_eq!(newly_without("The program was built for the hardware.\\n\\n"), ["CL_PROGRAM_TARGET_TYPE_HW"]);
}

#[test]
fn each_hand_written_vendor_item_shows_its_own_docs_and_its_source() {
    let mut count = 0;
    for file in std::fs::read_dir(format!("{ROOT}/src/vendor")).unwrap() {
        for item in read(file.unwrap().path()).split("\n\n") {
            let starts = ["\npub const ", "\npub type ", "\npub struct ", "\npub union "];
            let Some((docs, rest)) = starts.iter().find_map(|start| item.split_once(start)) else { continue };
            let name = rest.split([':', ' ']).next().unwrap();
            assert_mentions(docs, &[&format!("#[doc = docs!({name})]"), "Source:"]);
            count += 1;
        }
    }
    assert!(count > 250, "{count}");
}

#[test]
fn a_query_s_page_gives_its_meaning_and_what_to_test_for() {
    let source = read("src/generated/query.rs");
    let page = |name: &str| {
        let above = source.split_once(&format!("name: {name:?}")).unwrap().0;
        let docs = above.lines().rev().skip(1).map(str::trim).skip_while(|line| line.starts_with("#["));
        let mut lines = Vec::from_iter(docs.map_while(|line| line.strip_prefix("///")).map(str::trim));
        lines.reverse();
        lines
    };
    for (name, meaning, test) in [
        ("CL_DEVICE_WARP_SIZE_NV", "warp", "the extension `cl_nv_device_attribute_query`"),
        ("CL_DEVICE_PCI_BUS_ID_NV", "PCI", "the extension `cl_nv_device_attribute_query`"),
        // Drivers list this extension under another name than the headers give it.
        ("CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM", "compute unit", "the extension `cl_arm_core_id`"),
        ("CL_DEVICE_DOUBLE_FP_CONFIG", "`double`", "OpenCL 1.2 or later, or for the extension `cl_khr_fp64`"),
        ("CL_MEM_BANK", "memory bank", "Check the platform's name"),
        ("CL_ICDL_NAME", "loader", "No driver lists its extension"),
    ] {
        let [first, "", second] = page(name)[..] else { panic!("{name}: {:?}", page(name)) };
        assert_mentions(first, &[meaning]);
        assert_mentions(second, &[name, test]);
    }
    for row in rows(CURRENT).filter(|row| row.attribute("returns").is_some() && row.providers != "retired") {
        let is_explained = !UNEXPLAINED.split_whitespace().any(|name| name == row.name);
        assert_eq!(page(row.name).len(), if is_explained { 3 } else { 1 }, "{}", row.name);
    }
}
