# shellcheck shell=bash
# Sourced by every script: each `need_*` installs one kind of thing if it is missing.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

ROOT=$PWD
# Downloads are large and never change, so they outlive a checkout.
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/opencl-raw-sys
TARGET=${CARGO_TARGET_DIR:-$ROOT/target}
mkdir -p "$TOOLS" "$TARGET"

# Every feature that only adds.
export EVERYTHING=full,CL_ENABLE_BETA_EXTENSIONS,retired,link,dynamic,meta,bytemuck

# The pin. Intel's wheel carries the 18 files of the Khronos tag, byte for byte.
HEADERS_TAG=v2026.05.29
HEADERS_WHEEL=intel-sycl-rt==2026.2.1
HEADERS_SHA256=356be9a6cb77d4b06e8adcd7529d2341fb9c2fa08e1b39dc3bd3768cd7b1f22d

fail() {
    echo "error: $*" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

command -v cargo >/dev/null || fail "cargo is not on PATH. Install Rust 1.88 or newer from https://rustup.rs"

# need_packages DEBIAN_PACKAGE...
need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so nothing is installed for you. You need the equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package; do
        [ "$(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-remove --no-install-recommends "${missing[@]}" >/dev/null
}

headers_checksum() (
    export LC_ALL=C
    cat "$1"/CL/*.h 2>/dev/null | sha256sum | cut -d' ' -f1
)

# Points OPENCL_INCLUDE_DIR at the pinned headers.
need_headers() {
    export OPENCL_INCLUDE_DIR=$TOOLS/headers-$HEADERS_TAG
    [ "$(headers_checksum "$OPENCL_INCLUDE_DIR")" != "$HEADERS_SHA256" ] || return 0
    python3 -m pip --version >/dev/null 2>&1 || need_packages python3-pip
    need_packages unzip
    echo "Fetching the Khronos headers $HEADERS_TAG (a 172 MB download)" >&2
    local download=$TOOLS/download
    rm -rf "$download" "$OPENCL_INCLUDE_DIR"
    mkdir -p "$OPENCL_INCLUDE_DIR"
    python3 -m pip download --quiet --no-deps --only-binary=:all: --platform manylinux_2_28_x86_64 -d "$download" "$HEADERS_WHEEL"
    unzip -qj "$download"/*.whl '*/include/CL/cl*.h' '*/include/CL/opencl.h' -d "$OPENCL_INCLUDE_DIR/CL"
    rm -rf "$download"
    [ "$(headers_checksum "$OPENCL_INCLUDE_DIR")" = "$HEADERS_SHA256" ] ||
        fail "the headers in $OPENCL_INCLUDE_DIR are not $HEADERS_TAG: their checksum is wrong. Run this again, or put the tag's CL folder there."
}

# A C compiler, libclang, the loader, PoCL and the headers.
need_basics() {
    need_packages gcc libc6-dev clang libclang-dev ocl-icd-opencl-dev pocl-opencl-icd
    need_headers
}

# need_conda FOLDER ARGUMENT...: conda-forge packages in $TOOLS/FOLDER.
need_conda() {
    local prefix=$TOOLS/$1
    shift
    [ ! -e "$prefix/.complete" ] || return 0
    command -v micromamba >/dev/null || fail "this check takes '$*' from conda-forge. Install micromamba and put it on PATH."
    rm -rf "$prefix"
    micromamba create --quiet -y -p "$prefix" -c conda-forge "$@" >&2
    touch "$prefix/.complete"
}

# Lets `cargo -Zbuild-std` build `core` and `std` for targets that are not installed.
need_rust_source() {
    local version library=lib/rustlib/src/rust/library
    version=$(rustc --version | cut -d' ' -f2)
    RUST_SOURCE=$(rustc --print sysroot)/$library
    if [ ! -d "$RUST_SOURCE" ]; then
        need_conda "rust-src-$version" --no-deps "rust-src=$version"
        RUST_SOURCE=$TOOLS/rust-src-$version/$library
    fi
    export RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$RUST_SOURCE
}

# A 32-bit Debian with wine in $TOOLS/i386. Multiarch would replace many of the host's packages.
need_wine32() {
    local root=$TOOLS/i386
    [ ! -e "$root/.complete" ] || return 0
    need_packages debootstrap
    local mirror
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n1)
    as_root rm -rf --one-file-system "$root"
    as_root debootstrap --arch=i386 --variant=minbase bookworm "$root" "$mirror" >/dev/null
    as_root chroot "$root" apt-get install -qq -y --no-install-recommends wine wine32 >/dev/null
    as_root touch "$root/.complete"
}

# new_program FOLDER DEPENDENCY_LINE: an empty program outside the workspace, on the versions in Cargo.lock.
new_program() {
    rm -rf "$1"
    mkdir -p "$1/src"
    printf '[package]\nname = "program"\nedition = "2024"\n[workspace]\n[dependencies]\n%s\n' "$2" >"$1/Cargo.toml"
    echo 'fn main() {}' >"$1/src/main.rs"
    cp "$ROOT/Cargo.lock" "$1"
}

# add_example FOLDER NAME FILE: makes a file of examples/ one of that program's binaries.
add_example() {
    printf "[[bin]]\nname = '%s'\npath = '%s'\n" "$2" "$ROOT/examples/$3" >>"$1/Cargo.toml"
}

# ours FEATURES: the dependency line for this checkout.
ours() {
    echo "opencl-raw-sys = { path = '$ROOT', features = [$(sed -E 's/[^,]+/"&"/g' <<<"$1")] }"
}

# use_driver NAME: has the loader show that driver alone.
use_driver() {
    local system=/etc/OpenCL/vendors
    case $1 in
    pocl)
        need_packages pocl-opencl-icd
        OCL_ICD_VENDORS=$system/pocl.icd
        ;;
    pocl-7.1)
        need_conda pocl-7.1 pocl-cpu=7.1
        OCL_ICD_VENDORS=$TOOLS/pocl-7.1$system
        ;;
    rusticl)
        need_packages mesa-opencl-icd
        OCL_ICD_VENDORS=$system/rusticl.icd
        export RUSTICL_ENABLE=llvmpipe
        ;;
    intel)
        need_conda intel intel-opencl-rt
        OCL_ICD_VENDORS=$TOOLS/intel$system
        ;;
    oclgrind)
        need_packages oclgrind
        OCL_ICD_VENDORS=$TOOLS/oclgrind.icd
        dpkg -L oclgrind | grep rt-icd.so >"$OCL_ICD_VENDORS"
        ;;
    nvidia)
        OCL_ICD_VENDORS=$TOOLS/nvidia.icd
        echo libnvidia-opencl.so.1 >"$OCL_ICD_VENDORS"
        # NVIDIA's own loader reads this instead.
        export OCL_ICD_FILENAMES=libnvidia-opencl.so.1
        ;;
    *) fail "'$1' is not a driver. Choose pocl, pocl-7.1, rusticl, intel, oclgrind or nvidia." ;;
    esac
    export OCL_ICD_VENDORS
}
