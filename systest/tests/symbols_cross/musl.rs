//! src/scope alone in a program on musl, whose C library is the dynamic linker and goes by that one's name.

use std::fs;
use std::process::Command;
use systest::{ROOT, scratch, succeed};

#[test]
fn on_musl_a_preloaded_or_linked_library_counts_and_an_opened_one_does_not() {
    let folder = scratch("symbols/musl");
    let rust = format!(
        r#"#![no_std]
        #[path = "{ROOT}/src/scope/mod.rs"]
        mod scope;
        #[unsafe(no_mangle)]
        extern "C" fn find() -> *mut core::ffi::c_void {{ scope::find(c"clFinish") }}
        #[unsafe(no_mangle)]
        extern "C" fn is_linked() -> bool {{ scope::is_linked(c"clFinish") }}
        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo) -> ! {{ loop {{}} }}"#
    );
    let main = r#"#include <dlfcn.h>
        int (*find(void))(void); _Bool is_linked(void);
        int main(int count, char **libraries) {
            if (count > 1 && !dlopen(libraries[1], RTLD_LAZY | RTLD_GLOBAL)) return 1;
            __builtin_printf("%d %d", find() ? find()() : 0, is_linked());
        }"#;
    for (file, text) in [("scope.rs", &*rust), ("main.c", main), ("mock.c", "int clFinish() { return N; }")] {
        fs::write(folder.join(file), text).unwrap();
    }
    let command = |line: &str| {
        let (program, arguments) = line.split_once(' ').unwrap();
        succeed(Command::new(program).args(arguments.split(' ')).current_dir(&folder))
    };
    command("rustc scope.rs --edition=2024 --crate-type=staticlib -O -Clto -Cpanic=abort");
    command("musl-gcc -shared mock.c -DN=1 -o 1.so");
    command("musl-gcc -shared mock.c -DN=2 -o 2.so");
    command("musl-gcc main.c libscope.a -Wl,--gc-sections -o alone");
    command("musl-gcc main.c libscope.a -Wl,--gc-sections,--no-as-needed ./1.so -o linked");

    assert_eq!(command("./alone ./2.so"), "0 0");
    assert_eq!(command("./linked ./2.so"), "1 1");
    for (program, expected) in [("./linked", "2 1"), ("./alone", "2 0")] {
        assert_eq!(succeed(Command::new(program).current_dir(&folder).env("LD_PRELOAD", "./2.so")), expected);
    }
}
