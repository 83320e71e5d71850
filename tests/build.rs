//! Compiles a dialect that includes bundled ones, which only a build script can find.

fn main() -> Result<(), brogue_generator::Error> {
    brogue_generator::compile("cases/generate/reuse.td")
}
