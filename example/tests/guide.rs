//! Keeps the guide true to this crate.

use std::fs;
use std::process::Command;

const GUIDE: &str = include_str!("../../docs/own-dialect.md");

/// Returns each listing that names a file after its language, with that name.
fn listings() -> impl Iterator<Item = (&'static str, &'static str)> {
    GUIDE.split("```").skip(1).step_by(2).filter_map(|block| {
        let (opening, text) = block.split_once('\n')?;
        Some((opening.split_once(' ')?.1, text))
    })
}

#[test]
fn each_listing_is_in_its_file() {
    assert!(listings().count() > 10);
    for (file, text) in listings() {
        assert!(fs::read_to_string(file).unwrap().contains(text), "{file} does not hold:\n{text}");
    }
}

#[test]
fn the_command_prints_what_the_guide_shows() {
    let arguments = GUIDE.split_once("`cargo run -- ").unwrap().1.split('`').next().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_image-dialect")).args(arguments.split(' ')).output().unwrap();
    let (_, shown) = listings().find(|(file, _)| file.ends_with(".snap")).unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout).trim_end(), shown.trim_end());
}
