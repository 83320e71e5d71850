//! The devices that kernels are lowered for.

use std::fmt;
use std::str::FromStr;

use brogue::{Context, Op};

const HOST_TRIPLE: &str = "x86_64-pc-linux-gnu";
const NVPTX_TRIPLE: &str = "nvptx64-nvidia-cuda";
const AMDGCN_TRIPLE: &str = "amdgcn-amd-amdhsa";

const HOST_LAYOUT: &str = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128";
const NVPTX_LAYOUT: &str = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64";
const AMDGCN_LAYOUT: &str = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-\
    p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-\
    v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9";

/// The attribute in which a module names its device, as `--offload` does.
const DEVICE: &str = "omp.offload_target";

/// A device that target regions are offloaded to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// libomptarget's host plugin, with kernels that call libomp.
    Cpu,
    /// The host plugin running the GPU kernel, with a thread for each lane.
    Sim,
    /// An NVIDIA GPU.
    Nvptx {
        /// The processor, such as `sm_90`.
        arch: String,
    },
    /// An AMD GPU.
    Amdgcn {
        /// The processor, such as `gfx90a`.
        arch: String,
    },
}

impl Target {
    /// Returns the LLVM target triple of the device's code.
    pub fn triple(&self) -> &'static str {
        match self {
            Self::Cpu | Self::Sim => HOST_TRIPLE,
            Self::Nvptx { .. } => NVPTX_TRIPLE,
            Self::Amdgcn { .. } => AMDGCN_TRIPLE,
        }
    }

    /// Returns the processor of a GPU.
    pub fn arch(&self) -> Option<&str> {
        match self {
            Self::Cpu | Self::Sim => None,
            Self::Nvptx { arch } | Self::Amdgcn { arch } => Some(arch),
        }
    }

    /// Tells whether this is a real GPU, which `sim` is not.
    pub fn is_gpu(&self) -> bool {
        self.arch().is_some()
    }

    /// Returns the device that a module is compiled for. One that Flang wrote has only a triple and a processor.
    #[doc(hidden)]
    pub fn of_module(cx: &Context, module: Op) -> Option<Self> {
        let text = |name: &str| Some(module.attribute(cx, name)?.as_string(cx)?.to_string());
        let of_triple = || {
            let triple = text("llvm.target_triple")?;
            let with_processor = text("fir.target_cpu").and_then(|arch| format!("{triple}:{arch}").parse().ok());
            with_processor.or_else(|| triple.parse().ok())
        };
        text(DEVICE).map_or_else(of_triple, |name| name.parse().ok())
    }

    /// Says on a module that it is compiled for this device.
    #[doc(hidden)]
    pub fn describe(&self, cx: &mut Context, module: Op) {
        let layout = match self {
            Self::Cpu | Self::Sim => HOST_LAYOUT,
            Self::Nvptx { .. } => NVPTX_LAYOUT,
            Self::Amdgcn { .. } => AMDGCN_LAYOUT,
        };
        for (name, text) in
            [("llvm.data_layout", layout), ("llvm.target_triple", self.triple()), (DEVICE, &self.to_string())]
        {
            let text = cx.string_attr(text);
            module.set_attribute(cx, name, text);
        }
    }
}

impl FromStr for Target {
    type Err = String;

    /// Reads `cpu`, `sim` or `TRIPLE[:ARCH]`.
    fn from_str(text: &str) -> Result<Self, String> {
        let (triple, arch) = text.split_once(':').map_or((text, None), |(triple, arch)| (triple, Some(arch)));
        let processor = |prefix: &str, default: &str| {
            let arch = arch.unwrap_or(default);
            let model = arch.strip_prefix(prefix).unwrap_or_default();
            if model.starts_with(|c: char| c.is_ascii_digit()) && model.chars().all(|c| c.is_ascii_alphanumeric()) {
                Ok(arch.to_owned())
            } else {
                Err(format!("`{arch}` is no processor of {triple}; write one such as `{default}`"))
            }
        };
        match (triple, arch) {
            ("cpu" | HOST_TRIPLE | "x86_64-unknown-linux-gnu", None) => Ok(Self::Cpu),
            ("sim", None) => Ok(Self::Sim),
            (NVPTX_TRIPLE, _) => Ok(Self::Nvptx { arch: processor("sm_", "sm_90")? }),
            (AMDGCN_TRIPLE, _) => Ok(Self::Amdgcn { arch: processor("gfx", "gfx90a")? }),
            _ => Err(format!("unknown device `{text}`; write cpu, sim, {NVPTX_TRIPLE}:ARCH or {AMDGCN_TRIPLE}:ARCH")),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cpu => f.write_str("cpu"),
            Self::Sim => f.write_str("sim"),
            Self::Nvptx { arch } | Self::Amdgcn { arch } => write!(f, "{}:{arch}", self.triple()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Target;

    #[test]
    fn a_target_reads_back() {
        for text in ["cpu", "sim", "nvptx64-nvidia-cuda:sm_80", "amdgcn-amd-amdhsa:gfx1100"] {
            assert_eq!(text.parse::<Target>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn a_processor_must_suit_its_triple() {
        for text in ["nvptx64-nvidia-cuda:gfx90a", "amdgcn-amd-amdhsa:", "cpu:sm_90", "nvptx64-nvidia-cuda:sm_90 -x"] {
            assert!(text.parse::<Target>().is_err(), "{text}");
        }
    }
}
