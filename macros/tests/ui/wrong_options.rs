brogue::dialect!("hooks.td", allow_missing_hook);
brogue::dialect!("hooks.td", dialect = "toys");

fn main() {}
