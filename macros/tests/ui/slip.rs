brogue::dialect!("slips.td");

fn main() {}
