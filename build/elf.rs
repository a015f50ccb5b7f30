//! Writes an ELF object file that holds one jump, so that the build needs no assembler.

/// A processor's jump, and its numbers in ELF. systest/tests/symbols_cross compares them with an assembler's.
pub struct Processor {
    is_64_bit: bool,
    machine: u16,
    flags: u32,
    jump: &'static [u8],
    relocation: u32,
    offset: u64,
    /// On the 32-bit processors, this is part of the instruction instead.
    addend: i64,
}

impl Processor {
    /// Returns the little-endian processor that has this `target_arch` and pointer width.
    pub fn named(arch: &str, width: &str) -> Option<Processor> {
        let (machine, flags, jump, relocation, offset, addend): (_, _, &[u8], _, _, _) = match (arch, width) {
            ("x86_64", "64") => (62, 0, &[0xFF, 0x25, 0, 0, 0, 0], 2, 2, -4), // R_X86_64_PC32
            ("x86", "32") => (3, 0, &[0xE9, 0xFC, 0xFF, 0xFF, 0xFF], 2, 1, 0), // R_386_PC32
            ("aarch64", "64") => (183, 0, &[0, 0, 0, 0x14], 282, 0, 0),       // R_AARCH64_JUMP26
            ("arm", "32") => (40, 0x0500_0000, &[0xFE, 0xFF, 0xFF, 0xEA], 29, 0, 0), // EABI 5, R_ARM_JUMP24
            _ => return None,
        };
        Some(Processor { is_64_bit: width == "64", machine, flags, jump, relocation, offset, addend })
    }

    /// Returns an object file in which `name` is a weak, hidden function that jumps to `opencl_sys_NAME`, or on
    /// x86-64 through the pointer of that name. The layouts and numbers are those of the System V ABI.
    pub fn object(&self, name: &str) -> Vec<u8> {
        let (word_size, is_64_bit) = (if self.is_64_bit { 8 } else { 4 }, self.is_64_bit);
        let word = |value: usize| (value as u64).to_le_bytes()[..word_size].to_vec();
        let half = |value: usize| (value as u16).to_le_bytes().to_vec();
        let four = |value: usize| (value as u32).to_le_bytes().to_vec();

        let (relocations_name, relocations_type) =
            if is_64_bit { (".rela.text", 4) } else { (".rel.text", 9) };
        let target = &format!("opencl_sys_{name}");
        let names = ["", ".text", relocations_name, ".symtab", ".strtab", ".note.GNU-stack", name, target];
        let strings: Vec<u8> = names.iter().flat_map(|name| name.bytes().chain([0])).collect();
        let name_at = |index: usize| four(names[..index].iter().map(|name| name.len() + 1).sum());

        let symbol = |name: usize, size: usize, info: u8, visibility: u8, section: usize| {
            let (place, kind) =
                ([word(0), word(size)].concat(), [vec![info, visibility], half(section)].concat());
            if is_64_bit { [name_at(name), kind, place] } else { [name_at(name), place, kind] }.concat()
        };
        // After the null symbol come a weak, hidden function in `.text`, and a global one that is undefined.
        let symbols =
            [symbol(0, 0, 0, 0, 0), symbol(6, self.jump.len(), 0x22, 2, 1), symbol(7, 0, 0x10, 0, 0)];
        let relocation = match (word(self.offset as usize), self.relocation as usize) {
            (offset, kind) if is_64_bit => {
                [offset, four(kind), four(2), self.addend.to_le_bytes().into()].concat()
            }
            (offset, kind) => [offset, four(2 << 8 | kind)].concat(),
        };

        // Each section's type, flags, contents, link, info and size of an entry, in the order of `names`.
        let sections: [(_, _, &[u8], _, _, _); 5] = [
            (1, 6, self.jump, 0, 0, 0),
            (relocations_type, 0x40, &relocation, 3, 1, relocation.len()),
            (2, 0, &symbols.concat(), 4, 1, symbols[0].len()),
            (3, 0, &strings, 0, 0, 0),
            (1, 0, &[], 0, 0, 0), // Without this one, GNU ld would make the stack executable.
        ];
        let (header_size, entry_size) = if is_64_bit { (64, 64) } else { (52, 40) };
        let (mut contents, mut table) = (Vec::new(), vec![0; entry_size]);
        for (index, (kind, flags, bytes, link, info, size)) in (1..).zip(sections) {
            let place = [word(0), word(header_size + contents.len()), word(bytes.len())].concat();
            let rest = [four(link), four(info), word(word_size), word(size)].concat();
            table.extend([name_at(index), four(kind), word(flags), place, rest].concat());
            contents.extend(bytes);
            contents.resize(contents.len().next_multiple_of(word_size), 0);
        }
        let header = [
            [&b"\x7fELF"[..], &[1 + u8::from(is_64_bit), 1, 1], &[0; 9]].concat(),
            [half(1), half(self.machine.into()), four(1)].concat(), // The file is relocatable, and of version 1.
            [word(0), word(0), word(header_size + contents.len()), four(self.flags as usize)].concat(),
            [header_size, 0, 0, entry_size, 1 + sections.len(), 4].map(half).concat(),
        ];
        [header.concat(), contents, table].concat()
    }
}
