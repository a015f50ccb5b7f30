//! `opencl-debug` as a user runs it. Debian's loader and drivers suffice, and ci/debug adds others.

mod behaviour;
mod correct;
mod failures;
mod findings;
mod harness;
mod reports;
