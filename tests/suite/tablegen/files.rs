//! How files are saved, and how includes are found.

use std::fs;

use brogue_generator::tablegen::{Options, Root, evaluate};
use brogue_support::SourceMap;

use super::{defs_of_file, defs_of_text, read_case};

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    for name in ["accepted/lexemes.td", "refused/misspelt.td"] {
        let plain = read_case(name);
        for variant in [plain.replace('\n', "\r\n"), format!("\u{feff}{plain}"), plain.trim_end().to_owned()] {
            assert_eq!(defs_of_text(&variant), defs_of_text(&plain), "{name}");
        }
    }
}

#[test]
fn another_encoding_is_named_as_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("latin.td");
    fs::write(&path, b"def A;\n// caf\xe9\n").unwrap();
    let report = defs_of_file(&path, &Options::default()).unwrap_err();
    assert!(report.contains("is not UTF-8 text") && report.contains("latin.td:2:7"), "{report}");
}

#[test]
fn an_include_folder_comes_before_the_files_own_and_that_before_built_in_files() {
    let folder = tempfile::tempdir().unwrap();
    let [root, given] = ["root.td", "given"].map(|name| folder.path().join(name));
    fs::create_dir(&given).unwrap();
    fs::write(&root, "include \"part.td\"").unwrap();
    let embedded = &[("part.td", "def BuiltIn;")];
    let options = Options { includes: vec![given.clone()], embedded, ..Options::default() };
    let found = || defs_of_file(&root, &options).unwrap();

    assert!(found().starts_with("def BuiltIn "));
    fs::write(folder.path().join("part.td"), "def Beside;").unwrap();
    assert!(found().starts_with("def Beside "));
    fs::write(given.join("part.td"), "def Given;").unwrap();
    assert!(found().starts_with("def Given "));
}

#[test]
fn a_file_that_includes_itself_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("loop.td");
    fs::write(&path, "include \"loop.td\"").unwrap();
    assert!(defs_of_file(&path, &Options::default()).unwrap_err().contains("nested includes"));
}

#[test]
fn defines_choose_a_branch_and_dumps_are_notes() {
    let text = "#ifdef LOUD\ndump \"two is \" # !add(1, 1);\n#else\ndef Quiet;\n#endif";
    let options = Options { defines: vec!["LOUD".to_owned()], ..Options::default() };
    let records = evaluate(&mut SourceMap::new(), Root::Text { name: "input.td", text }, &options).unwrap();
    assert_eq!(records.defs().len(), 0);
    assert_eq!(Vec::from_iter(records.diagnostics().iter().map(|note| note.message())), ["two is 2"]);
}

#[test]
fn a_file_cut_short_is_refused_at_a_place() {
    let text = read_case("accepted/multiclasses.td");
    let reports = Vec::from_iter((1..text.len()).step_by(7).filter_map(|end| defs_of_text(&text[..end]).err()));
    assert!(reports.len() > 50);
    reports.iter().for_each(|report| assert!(report.contains("--> input.td:"), "{report}"));
}
