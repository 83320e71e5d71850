#![deny(warnings)]

brogue::dialect!("unreadable.td");

fn main() {}
