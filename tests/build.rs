//! Compiles a dialect that includes bundled ones, as a user's build script does.

fn main() -> Result<(), brogue_generator::Error> {
    brogue_generator::compile("cases/generate/reuse.td")
}
