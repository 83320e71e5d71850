//! LLVM's tools, whose answers the tests marked `#[ignore = "needs LLVM 22"]` compare with ours.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;

/// Returns where LLVM 22 is installed: `LLVM_PREFIX`, or else Debian's folder.
pub fn prefix() -> PathBuf {
    std::env::var_os("LLVM_PREFIX").map_or_else(|| "/usr/lib/llvm-22".into(), PathBuf::from)
}

/// Runs a tool, and returns its output, or its errors if it refuses the input.
pub fn run(tool: &str, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Result<String, String> {
    let path = prefix().join("bin").join(tool);
    let output = Command::new(&path).args(arguments).output();
    let output = output.unwrap_or_else(|error| panic!("cannot run {}: {error}; set LLVM_PREFIX", path.display()));
    let text = |bytes| String::from_utf8(bytes).unwrap();
    match output.status.code() {
        Some(0) => Ok(text(output.stdout)),
        Some(1) => Err(text(output.stderr)),
        _ => panic!("{tool} crashed:\n{}", text(output.stderr)),
    }
}
