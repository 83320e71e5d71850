//! Times brogue beside LLVM 22's tools, on inputs that it makes itself, and prints a Markdown table.
//!
//! `cargo bench -p brogue-tests` runs every row; words after `--` choose the rows whose names hold one.

mod edit;
mod inputs;
mod kernels;
mod measure;
mod passes;

use std::path::{Path, PathBuf};
use std::process::Command;

use measure::{Cost, least, run};

/// The commands under test, and a folder for their files.
struct Bench {
    brogue: PathBuf,
    llvm: PathBuf,
    workspace: PathBuf,
    folder: PathBuf,
}

/// Gives a row's cells: our cost, the peer's, and how they compare.
type Row = fn(&Bench) -> [String; 3];

const ROWS: &[(&str, Row)] = &[
    ("opt: custom form", |bench| bench.round_trip(&inputs::arithmetic(bench, 5_000))),
    ("opt: generic form", |bench| bench.round_trip(&inputs::generic(bench))),
    ("opt: Flang's OpenMP", |bench| bench.round_trip(&inputs::flang(bench))),
    ("opt: dense OpenMP", |bench| bench.round_trip(&inputs::dense_openmp(bench))),
    ("opt: ten times the input", Bench::growth),
    ("passes: canonicalize and cse", |bench| passes::compare(bench, passes::CLEAN)),
    ("passes: a whole pipeline", |bench| passes::compare(bench, passes::PIPELINE)),
    ("passes: to llvm", |bench| passes::compare(bench, passes::TO_LLVM)),
    ("passes: ten times the input", passes::growth),
    ("clock: read and print", |bench| passes::by_the_clock(bench, &[])),
    ("clock: a whole pipeline", |bench| passes::by_the_clock(bench, passes::PIPELINE)),
    ("bytecode: arith", |bench| bench.bytecode(&inputs::arithmetic(bench, 5_000))),
    ("bytecode: Flang's OpenMP", |bench| bench.bytecode(&inputs::flang(bench))),
    ("records: OpenMPOps.td", |bench| bench.records(OPENMP)),
    ("records: SPIRVOps.td", |bench| bench.records("mlir/Dialect/SPIRV/IR/SPIRVOps.td")),
    ("records: Intrinsics.td", |bench| bench.records("llvm/IR/Intrinsics.td")),
    ("generate: OpenMPOps.td", Bench::generate),
    ("load: a small dialect", Bench::load),
    ("translate: a large module", Bench::translate),
    ("edit: a clause of omp, to the command", |bench| edit::rebuild(bench, &["--bin", "brogue"])),
    ("edit: the same, to both commands", |bench| edit::rebuild(bench, &[])),
    ("first build: one small dialect", edit::first_build),
    ("kernel: saxpy", |bench| kernels::compare(bench, include_str!("kernels/saxpy.f90"))),
    ("kernel: dot product", |bench| kernels::compare(bench, include_str!("kernels/dot.f90"))),
    ("kernel: matrix product", |bench| kernels::compare(bench, include_str!("kernels/matmul.f90"))),
    ("kernel: stencil", |bench| kernels::compare(bench, include_str!("kernels/stencil.f90"))),
    ("scf.parallel: saxpy", |bench| kernels::compare_with_c(bench, "saxpy")),
    ("scf.parallel: dot product", |bench| kernels::compare_with_c(bench, "dot")),
    ("scf.parallel: matrix product", |bench| kernels::compare_with_c(bench, "matmul")),
    ("scf.parallel: stencil", |bench| kernels::compare_with_c(bench, "stencil")),
];

const OPENMP: &str = "mlir/Dialect/OpenMP/OpenMPOps.td";

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, without the flag.
    if !words.iter().any(|word| word == "--bench") {
        return;
    }
    let chosen: Vec<&String> = words.iter().filter(|word| !word.starts_with('-')).collect();
    let bench = Bench::new();
    println!("| Work | brogue | Peer | Result |\n|---|---|---|---|");
    for (name, row) in ROWS {
        if chosen.is_empty() || chosen.iter().any(|word| name.contains(*word)) {
            println!("| {name} | {} |", row(&bench).join(" | "));
        }
    }
}

impl Bench {
    fn new() -> Self {
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this crate is in the workspace");
        let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
        run(Command::new(env!("CARGO")).args(["build", "--release", "-p", "brogue-cli"]).current_dir(workspace));
        let folder = scratch.join("bench");
        std::fs::create_dir_all(&folder).expect("the target folder is writable");
        Self {
            brogue: scratch.with_file_name("release").join("brogue"),
            llvm: std::env::var_os("LLVM_PREFIX").map_or_else(|| "/usr/lib/llvm-22".into(), PathBuf::from),
            workspace: workspace.to_owned(),
            folder,
        }
    }

    /// Starts a command line of brogue's, to run in the folder.
    fn ours(&self, arguments: &[&str]) -> Command {
        self.command(&self.brogue, arguments)
    }

    /// Starts a command line of one of LLVM's tools, to run in the folder.
    fn theirs(&self, tool: &str, arguments: &[&str]) -> Command {
        self.command(&self.llvm.join("bin").join(tool), arguments)
    }

    fn command(&self, program: &Path, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(&self.folder);
        command
    }

    fn round_trip(&self, input: &str) -> [String; 3] {
        let flag = "--allow-unregistered-dialect";
        let [ours, theirs] = least([
            self.ours(&["opt", flag, input, "-o", "ours.mlir"]),
            self.theirs("mlir-opt", &[flag, "--mlir-disable-threading", input, "-o", "theirs.mlir"]),
        ]);
        self.same_output(ours, theirs)
    }

    /// Compares costs, once `ours.mlir` and `theirs.mlir` prove to be the same.
    fn same_output(&self, ours: Cost, theirs: Cost) -> [String; 3] {
        run(&mut self.command(Path::new("cmp"), &["ours.mlir", "theirs.mlir"]));
        let result = format!("{}, in {:.2} of the memory", speedup(ours, theirs), ours.mebibytes / theirs.mebibytes);
        [ours.to_string(), theirs.to_string(), result]
    }

    fn bytecode(&self, text: &str) -> [String; 3] {
        let flags = ["--allow-unregistered-dialect", "--mlir-disable-threading", "--emit-bytecode"];
        run(self.theirs("mlir-opt", &flags).args([text, "-o", "input.mlirbc"]));
        let [ours, theirs] = least([
            self.ours(&[&["opt", "input.mlirbc", "-o", "ours.mlirbc"], &flags[..]].concat()),
            self.theirs("mlir-opt", &[&["input.mlirbc", "-o", "theirs.mlirbc"], &flags[..]].concat()),
        ]);
        for name in ["ours", "theirs"] {
            run(self.theirs("mlir-opt", &flags[..1]).args([format!("{name}.mlirbc"), format!("-o={name}.mlir")]));
        }
        self.same_output(ours, theirs)
    }

    fn growth(&self) -> [String; 3] {
        let opt = |functions: usize| self.ours(&["opt", &inputs::arithmetic(self, functions), "-o", "ours.mlir"]);
        let [large, small] = least([opt(50_000), opt(5_000)]);
        let (time, memory) = (large.seconds / small.seconds, large.mebibytes / small.mebibytes);
        [large.to_string(), "none".to_owned(), format!("{time:.1}x the time, {memory:.1}x the memory")]
    }

    fn records(&self, file: &str) -> [String; 3] {
        let (include, file) = self.installed(file);
        let ours = self.ours(&["records", "--no-output", &include, &file]);
        let [ours, theirs] = least([ours, self.theirs("llvm-tblgen", &["--null-backend", &include, &file])]);
        compared(ours, theirs)
    }

    fn generate(&self) -> [String; 3] {
        let (include, file) = self.installed(OPENMP);
        let [ours, declarations, definitions] = least([
            self.ours(&["generate", "--allow-missing-hooks", "--dialect", "omp", &include, &file]),
            self.theirs("mlir-tblgen", &["--gen-op-decls", &include, &file]),
            self.theirs("mlir-tblgen", &["--gen-op-defs", &include, &file]),
        ]);
        compared(ours, Cost { seconds: declarations.seconds + definitions.seconds, ..definitions })
    }

    fn load(&self) -> [String; 3] {
        let [definitions, input, empty] = inputs::small_dialect(self);
        let [ours, theirs] =
            least([self.ours(&["opt", "--load", &definitions, &input]), self.theirs("mlir-opt", &[&empty])]);
        compared(ours, theirs)
    }

    fn translate(&self) -> [String; 3] {
        let input = inputs::llvm_dialect(self);
        let theirs = self.theirs("mlir-translate", &["--mlir-to-llvmir", "--mlir-disable-threading", &input]);
        let [ours, theirs] = least([self.ours(&["translate", &input]), theirs]);
        compared(ours, theirs)
    }

    /// Returns the `-I` flag for LLVM's includes, and the path of one of them.
    fn installed(&self, file: &str) -> (String, String) {
        let include = self.llvm.join("include");
        (format!("-I{}", include.display()), include.join(file).display().to_string())
    }
}

fn compared(ours: Cost, theirs: Cost) -> [String; 3] {
    [ours.to_string(), theirs.to_string(), speedup(ours, theirs)]
}

fn speedup(ours: Cost, theirs: Cost) -> String {
    format!("{:.1}x as fast", theirs.seconds / ours.seconds)
}
