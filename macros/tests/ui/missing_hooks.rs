brogue::dialect!("hooks.td");

fn main() {}
