//! The generator, as a user's build runs it: on the pinned headers, on others, and on none.

mod built_in;
mod errors;
mod layouts;
mod other_headers;
mod parameters;
mod pin;
mod vendor_styles;
