//! Links the host's code alone, to learn what the link holds.
//!
//! The linker knows best which members of which archives a program takes, and it gathers their device code for us.

use std::collections::HashSet;
use std::io::{self, Write};

use brogue::Result;
use object::read::elf::ElfFile64;
use object::{Endianness, Object, ObjectSection, ObjectSymbol};

use super::jobs::Job;
use super::workspace::{Workspace, failure};
use super::{fault, section};

/// The linker gathers offload entries here, as it does for clang and Flang.
pub const SHARED_SECTION: &str = "llvm_offload_entries";

/// What a link's host code is made of.
pub struct Probe {
    /// The MLIR of each file's device code.
    pub units: Vec<String>,
    /// Whether any object has kernels that LLVM's own tools must link.
    pub has_foreign_kernels: bool,
    pub is_library: bool,
    defined: HashSet<String>,
    imported: HashSet<String>,
}

impl Probe {
    pub fn run(workspace: &Workspace, mut link: Job) -> Result<Self> {
        let path = workspace.scratch("probe");
        link.set("-o", &path);
        link.remove(|argument| ["-s", "--strip-all", "-strip-all"].contains(&argument));
        // The real link repeats any warning.
        let mut command = link.command();
        let output = workspace.attempt(&mut command)?;
        if !output.status.success() {
            let _ = io::stderr().write_all(&output.stderr);
            return Err(failure(&command, &output));
        }

        let bytes = workspace.read(path)?;
        let unreadable = |error| fault(format!("cannot read what the linker wrote: {error}"));
        let file = ElfFile64::<Endianness>::parse(&*bytes).map_err(unreadable)?;
        let records =
            file.section_by_name(section::NAME).map(|section| section.data()).transpose().map_err(unreadable)?;
        let defined = file.symbols().filter(|symbol| !symbol.is_undefined());
        let imported = file.dynamic_symbols().filter(|symbol| symbol.is_undefined());
        Ok(Self {
            units: section::decode(records.unwrap_or_default())?.into_iter().map(str::to_owned).collect(),
            has_foreign_kernels: file.section_by_name(SHARED_SECTION).is_some_and(|section| section.size() > 0),
            is_library: link.has("-shared"),
            defined: defined.filter_map(|symbol| symbol.name().ok()).map(str::to_owned).collect(),
            imported: imported.filter_map(|symbol| symbol.name().ok()).map(str::to_owned).collect(),
        })
    }

    /// Tells whether the host's code defines a symbol itself, and not in a shared library.
    pub fn defines(&self, name: &str) -> bool {
        self.defined.contains(name)
    }

    /// Tells whether the host's code takes a symbol from a shared library.
    pub(super) fn imports(&self, name: &str) -> bool {
        self.imported.contains(name)
    }

    /// Tells whether the host's code calls libomp or libomptarget.
    pub fn uses_openmp(&self) -> bool {
        self.imported.iter().any(|name| ["__kmpc_", "__tgt_", "omp_"].iter().any(|start| name.starts_with(start)))
    }
}
