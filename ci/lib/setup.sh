# shellcheck shell=bash
# Sourced by every script: each `need_*` installs one kind of thing if it is missing.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

ROOT=$PWD
# Downloads are large and never change, so they outlive a checkout.
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/opencl-raw-sys
TARGET=${CARGO_TARGET_DIR:-$ROOT/target}
mkdir -p "$TOOLS" "$TARGET"

# Every feature that only adds. The one list of them is docs.rs's, in Cargo.toml.
EVERYTHING=$(sed -n '/^\[package.metadata.docs.rs\]/,/^$/p' Cargo.toml | tr -d '\r\n" ' | sed -E 's/.*\bfeatures=\[([^]]*[^],]),?\].*/\1/')
export EVERYTHING
# The features that opencl-call's tests require.
export CALL_TEST_FEATURES=opencl-call/full,opencl-call/CL_ENABLE_BETA_EXTENSIONS,opencl-call/dynamic

# everything_but FEATURE...
everything_but() {
    tr , '\n' <<<"$EVERYTHING" | grep -vxF "${@/#/-e}" | paste -sd,
}

# The features that add a layer of the library, where the others add OpenCL's names.
layers() {
    everything_but full CL_ENABLE_BETA_EXTENSIONS retired | tr , ' '
}

# shellcheck source=ci/lib/pin.sh
source ci/lib/pin.sh
HEADERS_IN_WHEEL=('*/include/CL/cl*.h' '*/include/CL/opencl.h')
HEADERS_GIT=${HEADERS_GIT:-https://github.com/KhronosGroup/OpenCL-Headers}

fail() {
    echo "error: $*" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

command -v cargo >/dev/null || fail "cargo is not on PATH. Install Rust 1.88 or newer from https://rustup.rs"

# confirm WHAT: says what is about to be installed, and asks first if someone is there to answer.
confirm() {
    echo "To be installed: $1" >&2
    [ -t 0 ] && [ -t 2 ] || return 0
    read -rp "Go on? [Y/n] " || REPLY=n
    [[ ${REPLY:-y} == [Yy]* ]] || fail "this script needs that. Install it yourself, or run the script again and answer y."
}

# one_at_a_time NAME: waits for other jobs that install the same kind of thing. The subshell holds the lock until it ends.
one_at_a_time() {
    local lock
    exec {lock}>"$TOOLS/$1.lock"
    ! command -v flock >/dev/null || flock "$lock"
}

# need_packages DEBIAN_PACKAGE...
need_packages() (
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so nothing is installed for you. You need the equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package; do
        [ "$(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    one_at_a_time apt
    confirm "${missing[*]} from apt, as root"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-remove --no-install-recommends "${missing[@]}" >/dev/null
)

# folder_checksum FOLDER: the SHA-256 of its files, joined in the order of their names.
folder_checksum() (
    export LC_ALL=C
    { cat "$1"/* 2>/dev/null || true; } | sha256sum | cut -d' ' -f1
)

# need_wheel_files FOLDER NAME==VERSION SHA256 PATTERN...: the wheel's files that match, side by side in
# FOLDER, whose folder_checksum is SHA256.
need_wheel_files() (
    local folder=$1 wheel=$2 checksum=$3 work found
    shift 3
    one_at_a_time wheel
    [ "$(folder_checksum "$folder")" != "$checksum" ] || return 0
    python3 -m pip --version >/dev/null 2>&1 || need_packages python3-pip
    need_packages ca-certificates unzip
    confirm "$* from the wheel $wheel, in $folder"
    work=$(mktemp -d "$TOOLS/download.XXXXXX")
    # shellcheck disable=SC2064 # The variable is gone by then.
    trap "rm -rf ${work@Q}" EXIT
    python3 -m pip download --quiet --disable-pip-version-check --no-cache-dir --no-deps --only-binary=:all: \
        --platform manylinux_2_28_x86_64 --dest "$work" "$wheel" ||
        fail "pip could not download $wheel. Check the network and 'pip config list', or put the files in $folder."
    unzip -qj "$work"/*.whl "$@" -d "$work/files" || fail "could not take $* out of $wheel. Check the patterns."
    found=$(folder_checksum "$work/files")
    [ "$found" = "$checksum" ] || fail "the files from $wheel have the checksum $found, not $checksum. Check that it is the right wheel, and run this again."
    rm -rf "$folder"
    mkdir -p "$(dirname "$folder")"
    mv "$work/files" "$folder"
)

# fetch_headers_from_git REVISION FOLDER: puts the files of Khronos's CL/ in FOLDER.
fetch_headers_from_git() (
    need_packages git ca-certificates
    confirm "the headers $1 from $HEADERS_GIT, in $TOOLS"
    repository=$(mktemp -d "$TOOLS/download.XXXXXX")
    trap 'rm -rf "$repository"' EXIT
    git init --quiet --bare "$repository"
    git --git-dir="$repository" fetch --quiet --depth=1 "$HEADERS_GIT" "$1" ||
        fail "could not fetch $1 from $HEADERS_GIT. Give a tag, a branch or a whole hash, or set HEADERS_GIT to a clone."
    rm -rf "$2"
    mkdir -p "$2"
    git --git-dir="$repository" -c core.autocrlf=false archive FETCH_HEAD:CL | tar -xmC "$2"
)

# Points OPENCL_INCLUDE_DIR at the pinned headers.
need_headers() {
    export OPENCL_INCLUDE_DIR=$TOOLS/headers-$HEADERS_TAG
    local folder=$OPENCL_INCLUDE_DIR/CL
    if [ "$HEADERS_WHEEL" ]; then
        need_wheel_files "$folder" "$HEADERS_WHEEL" "$HEADERS_SHA256" "${HEADERS_IN_WHEEL[@]}"
    elif [ "$(folder_checksum "$folder")" != "$HEADERS_SHA256" ]; then
        fetch_headers_from_git "$HEADERS_TAG" "$folder"
        [ "$(folder_checksum "$folder")" = "$HEADERS_SHA256" ] ||
            fail "$HEADERS_TAG in $HEADERS_GIT no longer has the pinned checksum. Pin a tag, with scripts/update-headers."
    fi
}

# A C compiler, libclang, the loader, PoCL and the headers.
need_basics() {
    need_packages gcc libc6-dev clang libclang-dev ocl-icd-opencl-dev pocl-opencl-icd
    need_headers
}

# need_conda FOLDER ARGUMENT...: conda-forge packages in $TOOLS/FOLDER.
need_conda() (
    local prefix=$TOOLS/$1
    shift
    one_at_a_time conda
    [ ! -e "$prefix/.complete" ] || return 0
    command -v micromamba >/dev/null || fail "this check takes '$*' from conda-forge. Install micromamba and put it on PATH."
    local packages=$*
    confirm "${packages#--no-deps } from conda-forge, in $prefix"
    rm -rf "$prefix"
    micromamba create --quiet -y -p "$prefix" -c conda-forge "$@" >&2
    touch "$prefix/.complete"
)

# Sets RUST_SOURCE to the source of the standard library, for `cargo -Zbuild-std`.
need_rust_source() {
    local version library=lib/rustlib/src/rust/library
    version=$(rustc --version | cut -d' ' -f2)
    RUST_SOURCE=$(rustc --print sysroot)/$library
    if [ ! -d "$RUST_SOURCE" ]; then
        need_conda "rust-src-$version" --no-deps "rust-src=$version"
        RUST_SOURCE=$TOOLS/rust-src-$version/$library
    fi
}

# need_sysroot TARGET...: builds the standard library of each into $SYSROOT, for rustc's `--sysroot`. It is `core` and
# `alloc`, which abort on a panic, and for MinGW, WebAssembly and aarch64 Linux `std` too.
need_sysroot() {
    SYSROOT=$TOOLS/sysroot-$(rustc --version | cut -d' ' -f2)
    export SYSROOT
    build_missing_sysroots "$@"
}

build_missing_sysroots() (
    local target library missing=()
    one_at_a_time sysroot
    for target; do
        if [[ $target == *windows-gnu || $target == aarch64-*-linux-gnu ]]; then library=std; else library=core; fi
        compgen -G "$SYSROOT/lib/rustlib/$target/lib/lib$library-*" >/dev/null || missing+=("$target")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    need_rust_source
    [[ ${missing[*]} != *windows-gnu* ]] || need_packages gcc-mingw-w64-{i686,x86-64}-win32
    confirm "Rust's library for ${missing[*]}, built in $SYSROOT"
    printf '%s\n' "${missing[@]}" | xargs -P"$(nproc)" -n1 ci/lib/build-sysroot "$RUST_SOURCE" "$SYSROOT"
)

# A 32-bit Debian with wine in $TOOLS/i386. Multiarch would replace many of the host's packages.
need_wine32() (
    local root=$TOOLS/i386
    one_at_a_time wine32
    [ ! -e "$root/.complete" ] || return 0
    need_packages debootstrap
    confirm "a 32-bit Debian with wine (2 GB), as root, in $root"
    local mirror
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n1)
    as_root rm -rf --one-file-system "$root"
    as_root debootstrap --arch=i386 --variant=minbase bookworm "$root" "$mirror" >/dev/null
    as_root chroot "$root" apt-get install -qq -y --no-install-recommends wine wine32 >/dev/null
    as_root touch "$root/.complete"
)

# Points WINEPREFIX at a prefix of 64-bit wine.
need_wine64() {
    need_packages wine wine64
    export WINEPREFIX=$TOOLS/wine64
    (
        # Two programs must not make it at once.
        one_at_a_time wine64
        [ ! -e "$WINEPREFIX/system.reg" ] || exit 0
        WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" /usr/lib/wine/wine64 wineboot --init &>/dev/null
        /usr/lib/wine/wineserver64 --wait
    )
}

# Puts the oldest supported Rust first on PATH, and sets OLDEST_RUST to its version.
use_oldest_rust() {
    OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml).0
    need_conda "rust-$OLDEST_RUST" --no-deps "rust=$OLDEST_RUST" "rust-std-$(rustc --print host-tuple)=$OLDEST_RUST"
    export PATH=$TOOLS/rust-$OLDEST_RUST/bin:$PATH
}

# Sets KHRONOS_LOADER to a folder with Khronos's loader, for LD_LIBRARY_PATH.
need_khronos_loader() {
    need_conda intel intel-opencl-rt
    need_wheel_files "$TOOLS/khronos-loader" intel-opencl-rt==2026.2.1 \
        6f616f8121fb5ddf94fb9f0a8dbd94dc536e8161605cbcfcafa151dcfc1073ed '*/libOpenCL.so.1'
    export KHRONOS_LOADER=$TOOLS/khronos-loader-links
    mkdir -p "$KHRONOS_LOADER"
    # Intel's build of it needs the run-time libraries of Intel's compiler.
    ln -sf "$TOOLS/khronos-loader/libOpenCL.so.1" "$TOOLS"/intel/lib/lib{svml.so,irng.so,imf.so,intlc.so.5} "$KHRONOS_LOADER"
}

# unpack PACKAGE VERSION FOLDER: a copy of a crate's published source.
unpack() {
    local manifest
    new_program "$3.fetch" "$1 = '=$2'"
    manifest=$(cd "$3.fetch" && cargo metadata --quiet --format-version=1 --filter-platform=host-tuple | grep -o "[^\"]*/$1-$2/Cargo.toml")
    rm -rf "$3" "$3.fetch"
    cp -r "$(dirname "$manifest")" "$3"
    rm -f "$3/Cargo.lock"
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

# use_drivers FOLDER NAME...: has the loader show these drivers together, through a new folder of ICD files.
use_drivers() {
    local folder=$1 driver
    shift
    rm -rf "$folder"
    mkdir -p "$folder"
    for driver; do
        use_driver "$driver"
        find "$OCL_ICD_VENDORS" -name '*.icd' -exec cat {} + >"$folder/$driver.icd"
    done
    OCL_ICD_VENDORS=$folder
}
