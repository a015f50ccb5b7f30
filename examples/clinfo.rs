//! Prints every platform and device property that the driver answers, from the `meta` tables alone:
//! `cargo run --example clinfo --features dynamic,meta`

use opencl_sys::dynamic::OpenCl;
use opencl_sys::meta::{self, Group, Shape, Type};
use opencl_sys::*;
use std::error::Error;
use std::ffi::{CStr, c_char, c_void};
use std::io::{ErrorKind, Write};
use std::process::ExitCode;
use std::ptr::null_mut;

fn main() -> ExitCode {
    match run(&mut std::io::stdout().lock()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error)
            if error.downcast_ref().is_some_and(|e: &std::io::Error| e.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    // SAFETY: the system's OpenCL library is trusted.
    let cl = unsafe { OpenCl::load() }?;
    // SAFETY: `list` passes the room that it has.
    let platforms =
        list(|room, into, count| unsafe { cl.clGetPlatformIDs(room, into, count) }).map_err(|error| {
            format!(
                "There is no platform: {error}. Install a driver, such as PoCL (Debian: pocl-opencl-icd)."
            )
        })?;
    for (p, platform) in platforms.into_iter().enumerate() {
        writeln!(out, "# platform {p}")?;
        // SAFETY: the platform is the driver's, and `ask` passes the room that it has.
        print(out, meta::platform_info::GROUP, |query, room, into, size| unsafe {
            cl.clGetPlatformInfo(platform, query, room, into, size)
        })?;
        // SAFETY: as above, for `list`.
        let devices = list(|room, into, count| unsafe {
            cl.clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, room, into, count)
        });
        for (d, device) in devices.unwrap_or_default().into_iter().enumerate() {
            writeln!(out, "# platform {p}, device {d}")?;
            // SAFETY: as above.
            print(out, meta::device_info::GROUP, |query, room, into, size| unsafe {
                cl.clGetDeviceInfo(device, query, room, into, size)
            })?;
        }
    }
    Ok(())
}

fn list(
    get: impl Fn(cl_uint, *mut *mut c_void, *mut cl_uint) -> cl_int,
) -> Result<Vec<*mut c_void>, meta::Error> {
    let mut count = 0;
    meta::check(get(0, null_mut(), &mut count))?;
    let mut handles = vec![null_mut(); count as usize];
    meta::check(get(count, handles.as_mut_ptr(), null_mut()))?;
    Ok(handles)
}

fn print(
    out: &mut impl Write,
    queries: &Group,
    get: impl Fn(cl_uint, usize, *mut c_void, *mut usize) -> cl_int,
) -> std::io::Result<()> {
    for names in queries.members().chunk_by(|a, b| a.value() == b.value()) {
        let Ok(bytes) = ask(|room, into, size| get(names[0].value() as cl_uint, room, into, size)) else {
            continue;
        };
        // Every core name gets a line. A query that has none gets one, under its best name.
        for (rank, item) in names.iter().map(|member| member.item()).enumerate() {
            if item.is_core() || (rank == 0 && !names.iter().any(|member| member.item().is_core())) {
                let value = match item.returns() {
                    Some(ty) if ty.fits(bytes.len()) => show(ty, &bytes),
                    Some(ty) => {
                        format!("<unexpected size: {} bytes for {}> {bytes:02x?}", bytes.len(), ty.name())
                    }
                    None => format!("<unknown type> {bytes:02x?}"),
                };
                writeln!(out, "{} {value}", item.name())?;
            }
        }
    }
    Ok(())
}

fn ask(get: impl Fn(usize, *mut c_void, *mut usize) -> cl_int) -> Result<Vec<u8>, meta::Error> {
    let mut size = 0;
    meta::check(get(0, null_mut(), &mut size))?;
    let mut bytes = vec![0; size];
    if size > 0 {
        meta::check(get(size, bytes.as_mut_ptr().cast(), null_mut()))?;
    }
    Ok(bytes)
}

/// `bytes` fits `ty`.
fn show(ty: &Type, bytes: &[u8]) -> String {
    match ty.shape() {
        Shape::Unsigned => unsigned(bytes).to_string(),
        Shape::Signed => signed(bytes).to_string(),
        Shape::Version => {
            let v = unsigned(bytes) as cl_version;
            format!("{v:#x} ({}.{}.{})", CL_VERSION_MAJOR(v), CL_VERSION_MINOR(v), CL_VERSION_PATCH(v))
        }
        Shape::Group(group) => match group.name_of(signed(bytes)) {
            // Any list can end in 0, so the name of one list's end would mislead.
            Some(name) if name.contains("LIST_END") => signed(bytes).to_string(),
            Some(name) => name.to_owned(),
            None => format!("{:#}", group.display(unsigned(bytes))),
        },
        Shape::Handle | Shape::Pointer => format!("{:#x}", unsigned(bytes)),
        Shape::String => text(bytes),
        Shape::StringPointer if unsigned(bytes) != 0 => {
            // SAFETY: the specification says that the driver keeps a C string there.
            text(unsafe { CStr::from_ptr(unsigned(bytes) as usize as *const c_char) }.to_bytes())
        }
        Shape::Array(element) => {
            let elements = bytes.chunks(element.size().unwrap_or(1));
            elements.map(|bytes| show(element, bytes)).collect::<Vec<_>>().join(" ")
        }
        Shape::Struct(fields) => {
            let field = |field: &meta::Field| {
                let bytes = &bytes[field.offset..][..field.ty.size().unwrap_or(0)];
                format!("{}={}", field.name, show(field.ty, bytes))
            };
            format!("{{{}}}", fields.iter().map(field).collect::<Vec<_>>().join(", "))
        }
        _ => format!("{bytes:02x?}"),
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next().unwrap_or_default()).replace('\n', " ")
}

fn unsigned(bytes: &[u8]) -> u64 {
    let append = |value: u64, &byte: &u8| (value << 8) | u64::from(byte);
    if cfg!(target_endian = "big") { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) }
}

fn signed(bytes: &[u8]) -> i64 {
    let spare = 64 - 8 * bytes.len();
    (unsigned(bytes) << spare) as i64 >> spare
}
