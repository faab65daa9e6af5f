//! Boards, tours, games, links, maps and lists.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzz::hardiness::read_in_every_way(bytes));
