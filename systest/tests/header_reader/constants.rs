//! Which macros become constants, and of what type.

use std::fs;
use systest::assert_mentions;
use systest::generation::Run;
use systest::generation::core_headers_and;

const COMMENTS: &str = "
/* Pass this to clGetDeviceInfo. The answer is a cl_int. */
#define CL_DEVICE_HEAT_ACME 0x7001
/* A flag for buffers. */
#define CL_MEM_TOP_BIT_ACME (1 << 31)
#define CL_MEM_ALIAS_ACME CL_MEM_TOP_BIT_ACME

/**
 * @type: cl_bool
 */
#define CL_DEVICE_IDLE_ACME 0x7002

/* cl_bool: whether it is hot */
#define CL_DEVICE_HOT_ACME 0x7003

/* Errors are not reported for this one. */
#define CL_QUIET_ACME 4

/* Additional cl_device_info */
/* The number of fans, as a cl_ulong. */
#define CL_DEVICE_FANS_ACME 0x7004
/* Not a query. */
#define CL_FAN_OFF_ACME 0

// cl_mem_flags - bitfield
#define CL_MEM_BANK_ACME (1 << 31)
#define CL_MEM_ALL_BUT_ONE_ACME (~(1 << 3))

#define CL_NO_FAN_ACME -7001
#define ACME_NO_FILE -7002
#define CL_FAR_ACME (-5000000000LL)

/* cl_mem_info */
#define CL_MEM_COLLIDES_ACME 0x1109
";

#[test]
fn only_a_real_group_comment_gives_a_type() {
    let run = Run::on(&core_headers_and("comments", COMMENTS)).clean();
    assert_mentions(
        &run.items(),
        &[
            "CL_DEVICE_HEAT_ACME: c_int = 28673;",
            "CL_MEM_TOP_BIT_ACME: c_int = -2147483648;",
            "CL_MEM_ALIAS_ACME: c_int = -2147483648;",
            "CL_DEVICE_IDLE_ACME: c_int",
            "CL_DEVICE_HOT_ACME: c_int",
            "CL_QUIET_ACME: c_int",
            "CL_DEVICE_FANS_ACME: cl_device_info",
            "CL_FAN_OFF_ACME: c_int",
            "CL_MEM_BANK_ACME: cl_mem_flags = 0x80000000;",
            "CL_MEM_ALL_BUT_ONE_ACME: cl_mem_flags = 0xFFFFFFFFFFFFFFF7;",
            "CL_FAR_ACME: c_longlong = -5000000000;",
        ],
    );
    let main = r#"use opencl_sys::meta::*;
        fn main() {
            print!("{:?} ", [i32::MIN, -7001, -7002].map(error_name));
            print!("{:?}", mem_info::GROUP.name_of(0x1109));
        }"#;
    assert_eq!(
        run.output_of("meta,CL_VERSION_2_0", main),
        r#"[None, Some("CL_NO_FAN_ACME"), None] Some("CL_MEM_USES_SVM_POINTER")"#
    );
}

#[test]
fn clang_says_which_macros_exist() {
    let header = "\u{FEFF}#define CL_FIRST_ACME 1
        #define CL_KEPT_ACME 2
        #if 0
        #undef CL_KEPT_ACME
        #define CL_NEVER_ACME 3
        #endif
        #define CL_GONE_ACME 4
        #undef CL_GONE_ACME
        #define CL_TWICE_ACME 5
        #undef CL_TWICE_ACME
        /* cl_device_info */
        #define CL_TWICE_ACME 6

        #define CL_COMMENT_ACME \"/* \" \"caf\\xC3\\xA9\\t\\\\\\\"\"
        #define CL_PARENTHESES_ACME (\"text\")
        #define CL_STATEMENT_ACME 7;
        #define CL_YES_ACME ((_Bool)2)
        #define ACME_API __attribute__((visibility(\"default\")))
        typedef enum _acme_mode { ACME_SLOW = -1, ACME_FAST } acme_mode;
        #define ACME_FAST ACME_FAST
        static const cl_uint ACME_LIMIT = 9;";
    let run = Run::on(&core_headers_and("macros", header)).clean();
    let absent = systest::rustc::presence("opencl_sys", &[], &["CL_NEVER_ACME", "CL_GONE_ACME", "ACME_API"]);
    let present = r#"use opencl_sys::*;
        const _: () = assert!(CL_FIRST_ACME == 1 && CL_KEPT_ACME == 2 && CL_TWICE_ACME == 6_u32 && CL_YES_ACME);
        const _: () = assert!(CL_STATEMENT_ACME == 7);
        const _: () = assert!(matches!(CL_COMMENT_ACME.to_bytes(), b"/* caf\xC3\xA9\t\\\""));
        const _: () = assert!(matches!(CL_PARENTHESES_ACME.to_bytes(), b"text"));
        const _: () = assert!(matches!([ACME_SLOW, ACME_FAST] as [acme_mode; 2], [-1, 0]) && ACME_LIMIT == 9_u32);"#;
    run.accepts("", &(absent + present));
}

/// The time of a run is that of its parses, which libclang's own timers count.
#[test]
fn macros_that_are_not_expressions_cost_no_further_parse() {
    let bodies =
        ["{ 1, 2 }", "unsigned int", "struct acme", "(", "do {", "1 +", "a b c", "; int x", "if (x)", "]"];
    let odd =
        (0..100).map(|n| format!("#define CL_ODD_{n} {}\n#define CL_ODD_{n}_NEXT {n}\n", bodies[n % 10]));
    let parses = |name: &str, header: &str| {
        let folder = core_headers_and(name, header);
        let log = fs::File::create(folder.join("log")).unwrap();
        let run = Run::with(&folder, |script| script.env("LIBCLANG_TIMING", "1").stderr(log));
        (fs::read_to_string(folder.join("log")).unwrap().matches("Parsing ").count(), run)
    };
    let ((usual, _), (with_odd, run)) =
        (parses("no odd macros", ""), parses("odd macros", &String::from_iter(odd)));
    assert!(usual > 0);
    assert_eq!(with_odd, usual);
    assert_eq!(run.warnings.len(), 100, "{:#?}", run.warnings);
    let items = run.items();
    (0..100).for_each(|n| assert_mentions(&items, &[&format!("CL_ODD_{n}_NEXT: c_int = {n};")]));
}
