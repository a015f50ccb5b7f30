//! Width and alignment for text of several parts, with no allocator.

use core::fmt::{self, Alignment, Write};

/// Writes `text` with the formatter's width, fill and alignment, as a `str` would be.
#[inline]
pub(crate) fn pad(f: &mut fmt::Formatter, text: fmt::Arguments) -> fmt::Result {
    let Some(width) = f.width() else { return f.write_fmt(text) };
    let mut length = Length(0);
    length.write_fmt(text)?;
    let spare = width.saturating_sub(length.0);
    let before = match f.align() {
        Some(Alignment::Right) => spare,
        Some(Alignment::Center) => spare / 2,
        Some(Alignment::Left) | None => 0,
    };
    fill(f, before)?;
    f.write_fmt(text)?;
    fill(f, spare - before)
}

#[inline]
fn fill(f: &mut fmt::Formatter, count: usize) -> fmt::Result {
    for _ in 0..count {
        f.write_char(f.fill())?;
    }
    Ok(())
}

/// Counts what is written, which is all ASCII.
struct Length(usize);

impl Write for Length {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.len();
        Ok(())
    }
}
