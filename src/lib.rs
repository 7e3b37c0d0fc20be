//! Game rules for engines and firmware.

#![no_std]

pub mod stealth;
