brogue::dialect!("slips.td", define = ["BUNDLED"]);

fn main() {}
