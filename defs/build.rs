//! Generates the Rust of each dialect whose feature is on.

fn main() -> Result<(), brogue_generator::Error> {
    brogue_generator::compile_bundled()
}
