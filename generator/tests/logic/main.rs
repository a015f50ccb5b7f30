//! The generator's pure logic, which needs no headers. Each random test has a fixed seed.

mod gates;
mod notation;
mod patterns;
mod tables;
