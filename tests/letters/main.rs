//! Letters through their public interface.

mod legacy;
mod table;
mod words;
