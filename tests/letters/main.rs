//! Letters through their public interface.

#[path = "../bowling/fixtures.rs"]
mod fixtures;
mod forms;
mod legacy;
mod moves;
mod numbers;
mod saved;
mod table;
mod together;
mod words;
