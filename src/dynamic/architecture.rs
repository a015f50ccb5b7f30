//! Reads from a library's header which processor it is for.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Architecture {
    family: &'static str,
    bits: u32,
    is_big_endian: bool,
}

const UNKNOWN: &str = "processor of an unknown family";

impl Architecture {
    pub const OURS: Architecture = Architecture {
        family: match std::env::consts::ARCH.as_bytes() {
            b"x86" | b"x86_64" | b"arm64ec" => "x86",
            b"arm" | b"aarch64" => "Arm",
            b"powerpc" | b"powerpc64" => "PowerPC",
            b"riscv32" | b"riscv64" => "RISC-V",
            b"s390x" => "IBM Z",
            b"loongarch64" => "LoongArch",
            _ => UNKNOWN,
        },
        bits: usize::BITS,
        is_big_endian: cfg!(target_endian = "big"),
    };

    /// That of the file, if it is not ours. A bare name is no file: the system searched for it.
    pub fn if_foreign(path: &Path) -> Option<Architecture> {
        if path.parent()?.as_os_str().is_empty() || !path.is_file() {
            return None;
        }
        let mut header = [0; 1024];
        let length = File::open(path).ok()?.read(&mut header).ok()?;
        let header = header.get(..length)?;
        let found = if cfg!(windows) { Self::of_pe(header) } else { Self::of_elf(header) }?;
        if found == Self::OURS { None } else { Some(found) }
    }

    /// The numbers are the `EM_*` of elf.h.
    fn of_elf(header: &[u8]) -> Option<Architecture> {
        let &[0x7f, b'E', b'L', b'F', class @ 1..=2, order @ 1..=2, .., first, second] = header.get(..20)?
        else {
            return None;
        };
        let is_big_endian = order == 2;
        let family = match u16::from_le_bytes(if is_big_endian { [second, first] } else { [first, second] }) {
            3 | 62 => "x86",
            40 | 183 => "Arm",
            20 | 21 => "PowerPC",
            243 => "RISC-V",
            22 => "IBM Z",
            258 => "LoongArch",
            _ => UNKNOWN,
        };
        Some(Architecture { family, bits: 32 * class as u32, is_big_endian })
    }

    /// The numbers are the `IMAGE_FILE_MACHINE_*` of winnt.h.
    fn of_pe(header: &[u8]) -> Option<Architecture> {
        let &[b'M', b'Z', .., low, high, 0, 0] = header.get(..64)? else { return None };
        let start = u16::from_le_bytes([low, high]) as usize;
        let &[b'P', b'E', 0, 0, low, high, ..] = header.get(start..)? else { return None };
        let (family, bits) = match u16::from_le_bytes([low, high]) {
            0x014c => ("x86", 32),
            0x8664 => ("x86", 64),
            0x01c4 => ("Arm", 32),
            0xaa64 => ("Arm", 64),
            _ => return None,
        };
        Some(Architecture { family, bits, is_big_endian: false })
    }
}

impl fmt::Display for Architecture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-bit {}{}", self.bits, if self.is_big_endian { "big-endian " } else { "" }, self.family)
    }
}
