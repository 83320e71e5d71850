//! Compiles the rules of the conversion to llvm. The test suite tries them, so that an edit to a dialect need not.

fn main() -> Result<(), brogue_generator::Error> {
    brogue_generator::Config::new().only_rules(true).trusting_rules().compile("src/to_llvm/one_to_one.td")
}
