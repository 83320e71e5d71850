//! Embeds the bundled dialects' `.td` files, since the command runs where no source is, and says how to link it.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    choose_link_flags();
    let folder = env::var("DEP_BROGUE_DIALECTS_INCLUDE").expect("brogue-dialects sets it");
    let mut files = Vec::new();
    find(Path::new(&folder), "", &mut files)?;
    files.sort();
    let entries: Vec<String> = files.iter().map(|(name, path)| format!("({name:?}, include_str!({path:?}))")).collect();
    println!("cargo::rerun-if-changed={folder}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(out.join("bundled.rs"), format!("&[{}]", entries.join(",\n")))
}

fn choose_link_flags() {
    let has = |key, wanted| env::var(key).is_ok_and(|values| values.split(',').any(|value| value == wanted));
    if !has("CARGO_CFG_TARGET_OS", "linux") || !has("CARGO_CFG_TARGET_ENV", "gnu") {
        return;
    }
    // The dialects' tables hold 40,000 pointers. To relocate them at each start would take a tenth of a short run.
    if !has("CARGO_CFG_TARGET_FEATURE", "crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    // Each edit to a dialect waits for the link, of which the search for unused code and the hash would be a third.
    if has("PROFILE", "debug") {
        println!("cargo::rustc-link-arg-bins=-Wl,--no-gc-sections,-O0,--build-id=none");
    }
}

fn find(folder: &Path, prefix: &str, files: &mut Vec<(String, PathBuf)>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, path) = (format!("{prefix}{}", entry.file_name().display()), entry.path());
        if path.is_dir() {
            find(&path, &format!("{name}/"), files)?;
        } else if name.ends_with(".td") {
            files.push((name, path));
        }
    }
    Ok(())
}
