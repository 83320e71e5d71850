//! The testing and the proving of rules, and the slips in them.

use super::with_file;

/// Returns the listing, or the errors.
fn checked(rules: &str, proves: bool) -> String {
    with_file(rules, |config, file| {
        let text =
            config.prove(proves).check(file).map_or_else(|error| error.to_string(), |listing| listing.into_value());
        text.replace(&format!("{}/", file.parent().unwrap().display()), "")
    })
}

const WRONG: &[&str] = &[
    "(Calc_DistanceOp $x, $y), (Arith_SubIOp $x, $y)",
    "(Arith_AddIOp $x, $y, $_), (Arith_AddIOp $x, $y, Expr<\"nsw\">)",
    "(Arith_MulIOp $x, $y, $_), (Arith_MulIOp (Arith_DivUIOp (Arith_MulIOp $x, $y), $y), $y)",
    "(Arith_SubIOp (either $x, (Arith_ConstantOp $c)), $_), (replaceWithValue $x), [(When<\"c == 0\">)]",
    "(Arith_ExtSIOp (Arith_ExtUIOp $x)), (Arith_ExtSIOp $x)",
    "(Arith_SubFOp $x, $x, $_), (Arith_ConstantOp Expr<\"0.0\">)",
    "(Arith_CmpIOp $p, $x, $y), (Arith_CmpIOp $p, $y, $x)",
    "(Arith_AndIOp $x, (Arith_ConstantOp $c)), (replaceWithValue $x), [(When<\"c == 0xffffffff\">)]",
];

const RIGHT: &[&str] = &[
    "(Calc_DistanceOp $x, $y), (Calc_DistanceOp $y, $x)",
    "(Arith_AddIOp $x, $y, $flags), (Arith_AddIOp $y, $x, $flags)",
    "(Arith_DivSIOp $x, $x, $_), (Arith_ConstantOp Expr<\"1\">)",
    "(Arith_ExtSIOp (Arith_ExtUIOp $x)), (Arith_ExtUIOp $x)",
    "(Arith_OrIOp (either $x, (Arith_AndIOp $x, $_))), (replaceWithValue $x)",
    "(Arith_SelectOp (Arith_CmpIOp $p, $x, $y), $x, $y), (Arith_MinSIOp $x, $y), [(When<\"p == slt || p == sle\">)]",
    "(Arith_MulIOp $x, (Arith_ConstantOp $c), $_), (Arith_ShLIOp $x, (Arith_ConstantOp Expr<\"c.trailing_zeros()\">)),
     [(When<\"c.is_power_of_two() && x.width() <= 16\">)]",
];

fn rules(all: &[&str]) -> String {
    all.iter().enumerate().map(|(index, rule)| format!("def Rule{index} : Pat<{rule}>;\n")).collect()
}

#[test]
fn each_wrong_rule_has_a_counterexample() {
    let text = checked(&rules(WRONG), false);
    assert_eq!(text.matches("counterexample").count(), WRONG.len(), "{text}");
    insta::assert_snapshot!(text);
}

#[test]
fn right_rules_pass_and_the_others_say_why_they_are_not_tested() {
    let others = "def Opaque : Pat<(Calc_OpaqueOp $x, $y), (replaceWithValue $x)>;
        def Around : Pat<(Calc_NandOp $x, $y), (replaceWithValue $x), [(When<\"x.users().len() == 9\">)]>;
        def Never : Pat<(Calc_NandOp $x, $y), (replaceWithValue $x), [(When<\"x.width() == 0\">)]>;
        def Fast : Pat<(Arith_SubFOp $x, $x, $_), (Arith_ConstantOp Expr<\"0.0\">)>, Untested<\"it assumes finite numbers\">;";
    insta::assert_snapshot!(checked(&(rules(RIGHT) + others), false));
}

#[test]
fn a_wrong_rule_fails_the_build_only_of_a_file_that_includes_the_rules_of_brogue() {
    assert!(
        with_file(&rules(&WRONG[..1]), |config, file| config.generate(file))
            .unwrap_err()
            .to_string()
            .contains("counterexample")
    );
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lax.td");
    let includes = "include \"mlir/IR/PatternBase.td\"\ninclude \"mlir/Dialect/Arith/IR/ArithOps.td\"\n";
    std::fs::write(&file, includes.to_owned() + &rules(&WRONG[4..5])).unwrap();
    let generated = brogue_generator::Config::new().generate(&file).unwrap();
    assert!(generated.warnings().contains("counterexample"));
    assert!(generated.into_value().contains("pub mod lax"));
}

#[test]
fn a_slip_is_shown_at_its_place() {
    let slips = [
        "(Calc_NandOp $left, $y), (Calc_NandOp $lefft, $y)",
        "(Calc_NandOp $x), (replaceWithValue $x)",
        "(Calc_NandOp $x, (Arith_ConstantOp $c)), (Arith_ConstantOp Expr<\"c.trailing_zeroes()\">)",
        "(Calc_NandOp $x, (Arith_ConstantOp $c)), (Arith_ConstantOp Expr<\"c / 2\">)",
        "(Calc_NandOp $x, $y), (replaceWithValue $x), [(When<\"x.width() +\">)]",
        "(Arith_CmpIOp $p, $x, $y), (replaceWithValue $x), [(When<\"p == sltt\">)]",
        "(Calc_NandOp $x, $y), (Calc_NandOp $x, 3)",
    ];
    insta::assert_snapshot!(checked(&rules(&slips), false));
    let deep = format!(
        "(Calc_NandOp $x, $y), (replaceWithValue $x), [(When<\"{}true{}\">)]",
        "(".repeat(5_000),
        ")".repeat(5_000)
    );
    assert!(checked(&rules(&[&deep]), false).contains("limit"));
}

#[test]
#[ignore = "needs z3"]
fn z3_proves_right_rules_and_finds_what_testing_misses() {
    let text = checked(&rules(RIGHT), true);
    assert!(text.contains(&format!("and {} proved", RIGHT.len())), "{text}");
    let rare = rules(&["(Calc_NandOp (Arith_ConstantOp $a), $x), (Calc_NandOp $x, (Arith_ConstantOp
        Expr<\"if a.width() == 32 && a * a + a == 0x12345678 + 0x1e { a + 1 } else { a }\">))"
        .replace("\n       ", "")
        .as_str()]);
    assert!(checked(&rare, false).contains("of which 1 tested"));
    assert!(checked(&rare, true).contains("counterexample"));
}

fn bundled_rules() -> Vec<std::path::PathBuf> {
    let folders = std::fs::read_dir(brogue_generator::BUNDLED_FOLDER).unwrap();
    folders.map(|folder| folder.unwrap().path().join("rules.td")).filter(|file| file.exists()).collect()
}

fn check_bundled(proves: bool) -> String {
    let check = |file: &std::path::PathBuf| {
        let name = file.parent().unwrap().file_name().unwrap().to_str().unwrap();
        brogue_generator::Config::new().dialect(name).prove(proves).check(file).unwrap().into_value()
    };
    let to_llvm = crate::case("../../lowering/llvm/src/to_llvm/one_to_one.td");
    let conversion = brogue_generator::Config::new().only_rules(true).prove(proves).check(to_llvm).unwrap();
    bundled_rules().iter().map(check).chain([conversion.into_value()]).collect()
}

#[test]
fn the_bundled_rules_pass_their_tests() {
    let text = check_bundled(false);
    assert!(text.contains("tested on") && !text.contains("no scalar input matched"), "{text}");
}

#[test]
#[ignore = "needs z3"]
fn the_bundled_integer_rules_are_proved() {
    let text = check_bundled(true);
    assert!(text.contains("proved for") && !text.contains("not proved: z3"), "{text}");
}
