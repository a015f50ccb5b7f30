//! A user's headers are read as their C compiler reads them.

mod constants;
mod search;
mod target;
