//! Times `cargo build`: the first of a user's crate, and that after an edit to a clause in a copy of the workspace.

use std::collections::HashSet;
use std::fs;
use std::process::Command;
use std::time::Instant;

use crate::Bench;
use crate::measure::run;

const CLAUSE_FILE: &str = "defs/src/omp/clauses/common.td";
const KEYWORD: &str = "<\"nowait\">";

/// Builds the example as a user would: in a crate of its own, which takes the last commit from git.
pub fn first_build(bench: &Bench) -> [String; 3] {
    let outside = tempfile::tempdir().expect("there is a folder for temporary files");
    let (example, folder) = (bench.workspace.join("examples/image"), outside.path());
    run(Command::new("cp").arg("-R").args([example.join("src"), example.join("image.td")]).arg(folder));
    fs::copy(bench.workspace.join("Cargo.lock"), folder.join("Cargo.lock")).expect("the folder is writable");
    let brogue = format!("{{ git = {:?} }}", format!("file://{}", bench.workspace.display()));
    let manifest =
        format!("[package]\nname = \"image-dialect\"\nedition = \"2024\"\n[dependencies]\nbrogue = {brogue}\n");
    fs::write(folder.join("Cargo.toml"), manifest).expect("the folder is writable");
    run(Command::new(env!("CARGO")).arg("fetch").current_dir(folder));
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--message-format=json", "--target-dir", "target"]);
    let start = Instant::now();
    let messages = run(build.current_dir(folder));
    let seconds = start.elapsed().as_secs_f64();
    let packages: HashSet<&str> =
        messages.split("\"package_id\":\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    [format!("{seconds:.0} s by the clock"), "none".to_owned(), format!("{seconds:.0} s, {} packages", packages.len())]
}

pub fn rebuild(bench: &Bench, targets: &[&str]) -> [String; 3] {
    let copy = bench.folder.join("workspace");
    let files = run(Command::new("git").args(["ls-files", "-z", "--cached"]).current_dir(&bench.workspace));
    for file in files.split_terminator('\0') {
        let target = copy.join(file);
        fs::create_dir_all(target.parent().expect("it is in the copy")).expect("the folder is writable");
        match fs::read_link(bench.workspace.join(file)) {
            Ok(_) if target.is_symlink() => {}
            Ok(link) => std::os::unix::fs::symlink(link, target).expect("the folder is writable"),
            Err(_) => _ = fs::copy(bench.workspace.join(file), target).expect("a tracked file is there"),
        }
    }
    let original = fs::read_to_string(copy.join(CLAUSE_FILE)).expect("it was copied");
    assert!(original.contains(KEYWORD), "{CLAUSE_FILE} no longer has {KEYWORD}");
    let build = |keyword: &str| {
        fs::write(copy.join(CLAUSE_FILE), original.replace(KEYWORD, keyword)).expect("the copy is writable");
        let start = Instant::now();
        run(Command::new(env!("CARGO")).args(["build", "--target-dir", "target"]).args(targets).current_dir(&copy));
        start.elapsed().as_secs_f64()
    };
    build(KEYWORD);
    let seconds = ["no_wait", "eager", "detached"]
        .map(|word| format!("<\"{word}\", \"nowait\">"))
        .map(|edit| build(&edit))
        .into_iter()
        .fold(f64::INFINITY, f64::min);
    [format!("{seconds:.1} s by the clock"), "none".to_owned(), format!("{seconds:.1} s")]
}
