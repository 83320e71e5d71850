//! Generates the Rust of each dialect whose feature is on, and tells dependents where all bundled `.td` files are.

fn main() -> Result<(), brogue_generator::Error> {
    println!("cargo::metadata=include={}", brogue_generator::BUNDLED_FOLDER);
    brogue_generator::compile_bundled()
}
