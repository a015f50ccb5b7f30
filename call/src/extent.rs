//! Checks the ranges and rectangles that a command touches, in a slice or a buffer.
//!
//! A driver should check a range against its object. Several let its end overflow, and some forget a command.

use crate::Error;
use crate::api::cl_mem;
use crate::call::Call;
use crate::query::mem_info;

/// A rectangle of bytes. A pitch of 0 means tightly packed.
pub struct Rectangle {
    pub origin: [usize; 3],
    pub region: [usize; 3],
    pub row_pitch: usize,
    pub slice_pitch: usize,
}

impl Rectangle {
    /// The offset just past its last byte, or `None` on overflow. No side of the region may be 0.
    #[inline]
    fn end(&self) -> Option<usize> {
        let ([x, y, z], [width, height, depth]) = (self.origin, self.region);
        let row_pitch = if self.row_pitch == 0 { width } else { self.row_pitch };
        let slice_pitch = height.checked_mul(row_pitch)?;
        let slice_pitch = if self.slice_pitch == 0 { slice_pitch } else { self.slice_pitch };
        // Some drivers count the padding of the last row and slice, so that must not overflow either.
        let slices = z.checked_add(depth)?.checked_mul(slice_pitch)?;
        let rows = y.checked_add(height)?.checked_mul(row_pitch)?;
        Some(slices.checked_add(rows)?.checked_add(x)?.checked_add(width)? - slice_pitch - row_pitch)
    }
}

// Each `name` is that of the parameter, for the error.
impl Call {
    /// Refuses a range that leaves its buffer.
    ///
    /// # Safety
    /// `buffer` must be alive.
    #[inline]
    pub unsafe fn range(self, name: &str, buffer: cl_mem, offset: usize, size: usize) -> Result<(), Error> {
        // SAFETY: the caller guarantees that the buffer is alive.
        unsafe { self.ends_inside(name, "the size", buffer, offset.checked_add(size)) }
    }

    /// Refuses a rectangle that is empty or leaves its buffer.
    ///
    /// # Safety
    /// `buffer` must be alive.
    #[inline]
    pub unsafe fn block(self, name: &str, buffer: cl_mem, rectangle: Rectangle) -> Result<(), Error> {
        self.has_volume(rectangle.region)?;
        // SAFETY: the caller guarantees that the buffer is alive.
        unsafe { self.ends_inside(name, "`region` at these pitches", buffer, rectangle.end()) }
    }

    /// `end` is `None` if it overflowed. A buffer whose size the driver does not give is left to the driver.
    ///
    /// # Safety
    /// `buffer` must be alive.
    #[inline]
    unsafe fn ends_inside(
        self,
        name: &str,
        added: &str,
        buffer: cl_mem,
        end: Option<usize>,
    ) -> Result<(), Error> {
        let Some(end) = end else { return Err(self.refuse(format_args!("`{name}` plus {added} overflows"))) };
        // SAFETY: the caller guarantees that the buffer is alive.
        match unsafe { mem_info::SIZE.get(buffer) } {
            Ok(size) if size != 0 && size < end => {
                Err(self
                    .refuse(format_args!("`{name}` plus {added} is {end} bytes, but the buffer has {size}")))
            }
            _ => Ok(()),
        }
    }

    /// Refuses a slice that does not hold all of a rectangle.
    #[inline]
    pub fn covers<T>(self, name: &str, data: *const [T], rectangle: Rectangle) -> Result<(), Error> {
        self.has_volume(rectangle.region)?;
        let size = self.size(name, data)?;
        match rectangle.end() {
            Some(end) if end <= size => Ok(()),
            Some(end) => {
                Err(self.refuse(format_args!("`{name}` has {size} bytes, but the region needs {end}")))
            }
            None => {
                Err(self.refuse(format_args!("`{name}` has {size} bytes, but the region's size overflows")))
            }
        }
    }

    #[inline]
    pub fn has_volume(self, region: [usize; 3]) -> Result<(), Error> {
        if region.contains(&0) {
            return Err(self.refuse(format_args!("`region` has a 0; an unused dimension is 1")));
        }
        Ok(())
    }
}
