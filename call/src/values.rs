//! Constants that a driver can return or accept whichever features are on.
#![allow(dead_code, non_upper_case_globals)]

include!("generated/values.rs");
