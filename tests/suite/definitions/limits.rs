//! Definitions that are huge or circular.

use brogue_generator::Config;

fn check(text: &str) -> Result<String, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    let header = "include \"mlir/IR/OpBase.td\"\ndef D : Dialect { let name = \"t\"; }\n";
    std::fs::write(&file, format!("{header}{text}")).unwrap();
    Config::new().check(&file).map(|listing| listing.into_value()).map_err(|error| error.to_string())
}

fn op_with(constraint: &str) -> String {
    format!("def O : Op<D, \"o\"> {{ let arguments = (ins {constraint}:$a); }}")
}

#[test]
fn an_op_has_a_bounded_number_of_parts() {
    let op = |count| format!("def O : Op<D, \"o\"> {{ let arguments = !dag(ins, !listsplat(I32, {count}), ?); }}");
    assert!(check(&op(5_000)).is_ok());
    assert!(check(&op(70_000)).unwrap_err().contains("past the limit of 20000 parts"));
}

#[test]
fn a_predicate_that_doubles_is_refused() {
    let doubling = r#"
        def P0 : CPred<"$_self.isF32()">;
        foreach n = 1...60 in def P#n : And<[!cast<Pred>("P" # !sub(n, 1)), !cast<Pred>("P" # !sub(n, 1))]>;"#;
    assert!(check(&format!("{doubling} {}", op_with("Type<P60>"))).unwrap_err().contains("past the limit"));
}

#[test]
fn deep_cpp_becomes_a_hook() {
    for (open, close) in [("(", ")"), ("!", ""), ("f(", ")"), ("cast<A>(", ").b()")] {
        let code = format!("{}$_self.isF32(){}", open.repeat(20_000), close.repeat(20_000));
        assert!(check(&op_with(&format!("Type<CPred<\"{code}\">>"))).unwrap().contains("1 hook"), "{open}");
    }
}

#[test]
fn a_deep_parameter_type_needs_hooks() {
    let class = format!("{}int{}", "ArrayRef<".repeat(5_000), ">".repeat(5_000));
    let body = format!("let mnemonic = \"a\"; let parameters = (ins \"{class}\":$a); let assemblyFormat = \"$a\";");
    assert!(check(&format!("def A : AttrDef<D, \"A\"> {{ {body} }}")).unwrap().contains("fn parse_syntax"));
}

#[test]
fn records_that_name_themselves_end() {
    let traits = "def L : TraitList<[]> { let traits = [L]; } def O : Op<D, \"o\", [L]>;";
    assert!(check(traits).is_ok());
    let attribute = "def A : Attr<TruePred> { let baseAttr = A; }";
    assert!(check(&format!("{attribute} {}", op_with("A"))).is_ok());
    let predicate = "def P : And<[]> { let children = [P]; }";
    assert!(check(&format!("{predicate} {}", op_with("Type<P>"))).unwrap_err().contains("past the limit"));
}

#[test]
fn a_default_that_needs_itself_is_left_out() {
    let attribute = r#"def A : AttrDef<D, "A"> { let mnemonic = "a"; let parameters = (ins "AAttr":$next);
                                                 let assemblyFormat = "`<` $next `>`"; }"#;
    let listing = check(&format!("{attribute} {}", op_with("DefaultValuedAttr<A, \"1\">"))).unwrap();
    assert!(listing.contains("the default of `$a`"), "{listing}");
}
