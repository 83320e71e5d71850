//! Takes one file's module to LLVM IR for the host, with its device code aboard.

use std::path::PathBuf;

use brogue::{Context, Op, PrintOptions, Result, Type};
use brogue_devices::tools::workspace::Workspace;
use brogue_devices::tools::{missing, section};
use brogue_dialects::{cir, omp};

use super::Build;
use crate::code::Code;
use crate::modules::{find_device_module, is_device};
use crate::openmp::set_entries_apart;
use crate::outline::device_units;
use crate::{export, lower_openmp, outline_targets};

impl Build {
    /// Lowers a verified module in place, and returns the path of its IR. Its stages' names start with `prefix`.
    pub(super) fn compile(&self, cx: &mut Context, workspace: &Workspace, module: Op, prefix: &str) -> Result<PathBuf> {
        let keep = |cx: &Context, name: &str| match self.stages {
            Some(_) => {
                workspace.write(format!("{prefix}{name}"), |out| module.write_to(cx, &PrintOptions::default(), out))
            }
            None => Ok(()),
        };
        if is_device(cx, module) {
            return Err(module.error(cx, "is compiled for a device, and a program starts from the host's module"));
        }
        let mut units = Vec::new();
        if self.targets.is_empty() {
            keep_on_host(cx, cir::host_module(cx, module).unwrap_or(module));
        } else {
            let mut options = PrintOptions::default();
            options.locations = true;
            for unit in device_units(cx, module, &self.targets)? {
                units.push(unit.display_with(cx, options).to_string());
                unit.erase(cx);
            }
        }

        // The link lowers the kernels again. This reports what is wrong with them while their file is compiled.
        if !cir::is_container(cx, module) {
            outline_targets(cx, module, &self.targets)?;
        }
        keep(cx, "outlined.mlir")?;
        lower_openmp(cx, module)?;
        keep(cx, "lowered.mlir")?;
        for target in &self.targets {
            missing::check_runtime(cx, find_device_module(cx, module, target)?, target)?;
        }

        let host = cir::host_module(cx, module).unwrap_or(module);
        set_entries_apart(cx, host);
        section::embed(cx, host, &units)?;
        let (name, text) = (format!("{prefix}host.ll"), export(cx, host)?);
        workspace.write(&name, |out| out.write_all(text.as_bytes()))?;
        Ok(workspace.path(name))
    }
}

/// Gives each device construct `if(false)`, so that the program neither needs a device nor warns that it has none.
fn keep_on_host(cx: &mut Context, module: Op) {
    // They would mark it as a device's code.
    module.remove_attribute(cx, "omp.flags");
    for op in module.descendants(cx) {
        if let Some(clause) = omp::IfClause::of(cx, op).filter(|_| omp::DeviceClause::of(cx, op).is_some()) {
            let never = Code::before(cx, op).int(Type::I1, 0);
            clause.set_if_expr(cx, never);
        }
    }
}
