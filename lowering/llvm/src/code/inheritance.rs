//! Has a function that is made from another's code compiled as that code would have been.

use brogue::{Attribute, Context, Op};
use brogue_core_dialects::llvm::{self, FuncOp};

use super::Code;

/// The attributes that say how to compile a function's code. Those that describe calling it, or promise what it does,
/// need not hold for a part of it.
const SETTINGS: [&str; 17] = [
    "denormal_fp_math",
    "denormal_fp_math_f32",
    "fp_contract",
    "frame_pointer",
    "garbageCollector",
    "instrument_function_entry",
    "instrument_function_exit",
    "no_infs_fp_math",
    "no_nans_fp_math",
    "no_signed_zeros_fp_math",
    "prefer_vector_width",
    "reciprocal_estimates",
    "target_cpu",
    "target_features",
    "tune_cpu",
    "uwtable_kind",
    "vscale_range",
];

/// How those of LLVM's own attributes start that are settings too.
const PASSED_THROUGH: [&str; 7] =
    ["minsize", "noredzone", "null_pointer_is_valid", "optsize", "sanitize_", "ssp", "strictfp"];

impl Code<'_> {
    /// Gives `function`, whose body is written, the settings of the function in which the cursor stands.
    pub fn bequeath(&mut self, function: FuncOp) {
        let Some(parent) = self.anchor().ancestors(self).find_map(|op| op.cast::<FuncOp>(self)) else { return };
        self.copy_attributes(parent.op(), function.op(), &SETTINGS.map(|name| (name, name)));
        if parent.optimize_none(self) {
            function.set_optimize_none(self, true);
            function.set_no_inline(self, true);
        }
        let unwinds = |op: Op| op.is::<llvm::LandingpadOp>(self) || op.is::<llvm::ResumeOp>(self);
        if function.nested_ops(self).any(unwinds) {
            self.copy_attributes(parent.op(), function.op(), &[("personality", "personality")]);
        }
        let passed = parent.attribute(self, "passthrough").and_then(|list| list.as_array(self)).unwrap_or_default();
        let settings: Vec<Attribute> = passed.iter().copied().filter(|&item| is_setting(self, item)).collect();
        if !settings.is_empty() {
            let settings = self.array_attr(&settings);
            function.set_attribute(self, "passthrough", settings);
        }
    }
}

/// An item of `passthrough` is a name, or a name and a value. The code generator's options have dashes in theirs.
fn is_setting(cx: &Context, item: Attribute) -> bool {
    let name = item.as_array(cx).and_then(|pair| pair.first().copied()).unwrap_or(item).as_string(cx);
    name.is_some_and(|name| name.contains(&b'-') || PASSED_THROUGH.iter().any(|own| name.starts_with(own.as_bytes())))
}
