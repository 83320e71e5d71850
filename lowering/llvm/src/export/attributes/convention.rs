//! Calling conventions.

use brogue::Enum;
use brogue_core_dialects::llvm::{self, CConv, FunctionType};

use crate::export::Exporter;
use crate::export::text::{Case, Piece};

/// A space and a convention, unless it is C's.
pub(in crate::export) struct Convention(pub(in crate::export) CConv);

impl Piece for Convention {
    fn put(self, to: &mut Exporter<'_>) {
        match self.0 {
            CConv::Ccc => {}
            CConv::Fastcc | CConv::Coldcc | CConv::Tailcc => put!(to, " ", Case(self.0)),
            CConv::PtxKernelcc => put!(to, " ptx_kernel"),
            CConv::SpirKernelcc => put!(to, " spir_kernel"),
            CConv::AmdgpuKernelcc => put!(to, " amdgpu_kernel"),
            other => put!(to, " cc ", other.number()),
        }
    }
}

/// Tells whether only a GPU's driver can call a function of this convention.
pub(in crate::export) fn is_entry_point(convention: CConv) -> bool {
    use CConv::{AmdgpuCscc, AmdgpuEscc, AmdgpuGscc, AmdgpuHscc, AmdgpuKernelcc, AmdgpuLscc, AmdgpuVscc, SpirKernelcc};
    matches!(
        convention,
        AmdgpuCscc | AmdgpuEscc | AmdgpuGscc | AmdgpuHscc | AmdgpuKernelcc | AmdgpuLscc | AmdgpuVscc | SpirKernelcc
    )
}

impl Exporter<'_> {
    pub(in crate::export) fn check_convention(&mut self, convention: CConv, signature: &FunctionType) {
        use CConv::{AmdgpuKernelcc, Coldcc, Fastcc, IntelOclBicc, PtxDevicecc, PtxKernelcc, SpirKernelcc};
        let is_fixed = is_entry_point(convention)
            || matches!(convention, Fastcc | Coldcc | IntelOclBicc | PtxKernelcc | PtxDevicecc);
        require!(self, !is_fixed || !signature.var_arg, "cannot be variadic under the convention `{convention}`");
        let is_kernel = matches!(convention, AmdgpuKernelcc | SpirKernelcc);
        require!(
            self,
            !is_kernel || llvm::is_void(self.cx, signature.return_type),
            "is a kernel, so it cannot give a value"
        );
    }
}
