//! The metadata of the module as a whole: its flags, and what it tells the linker.

use brogue::{Attribute, BStr, Enum, Identifier, Type};
use brogue_core_dialects::llvm::{
    CgProfileEntryAttr, FuncOp, LinkerOptionsOp, ModuleFlagAttr, ModuleFlagBehavior, ModuleFlagsOp, ProfileSummaryAttr,
};
use foldhash::HashSet;

use super::{COMPILE_UNITS, Text};
use crate::export::Exporter;
use crate::export::constant::{Constant, Fit};
use crate::export::text::{Case, Quoted};

const FLAGS: &str = "llvm.module.flags";
const DEBUG_VERSION: &str = "Debug Info Version";

/// The keys that have been given.
#[derive(Default)]
pub(super) struct Flags(HashSet<Identifier>);

impl Exporter<'_> {
    pub(in crate::export) fn module_metadata(&mut self) {
        for name in ["llvm.ident", "llvm.commandline"] {
            if let Some(text) = self.module_string(name) {
                self.add_strings(name, [text]);
            }
        }
        for library in self.module_strings("llvm.dependent_libraries") {
            self.add_strings("llvm.dependent-libraries", [library]);
        }
    }

    pub(in crate::export) fn linker_options(&mut self, op: LinkerOptionsOp) {
        let cx = self.cx;
        self.add_strings("llvm.linker.options", op.options(cx).iter().filter_map(|option| option.as_string(cx)));
    }

    fn add_strings<'t>(&mut self, name: &'static str, strings: impl IntoIterator<Item = &'t BStr>) {
        let node = self.node(|this| this.list(strings, |this, text| put!(this, "!", Quoted(text))));
        self.metadata.add_to(name, node);
    }

    pub(in crate::export) fn module_flags(&mut self, op: ModuleFlagsOp) {
        let cx = self.cx;
        for flag in op.flags(cx).iter().filter_map(|&flag| ModuleFlagAttr::get(cx, flag)) {
            require!(self, self.metadata.flags.0.insert(flag.key), "sets \"{}\" a second time", flag.key.text(cx));
            let node = self.node(|this| {
                put!(this, "i32 ", flag.behavior.number(), ", ", Text(flag.key), ", ");
                this.flag_value(flag);
            });
            self.metadata.add_to(FLAGS, node);
        }
    }

    fn flag_value(&mut self, ModuleFlagAttr { behavior, key, value }: ModuleFlagAttr) {
        use ModuleFlagBehavior::{Append, AppendUnique, Error, Max, Min, Override, Require, Warning};
        let (cx, key) = (self.cx, key.text(self.cx));
        let (mut number, mut is_list) = (None, true);
        if let Some(entries) = value.as_array(cx) {
            let entries = self.capture(|this| this.list(entries, |this, &entry| this.call_count(entry)));
            put!(self, self.shared_node(|this| put!(this, "distinct !{", &*entries, "}")));
        } else if let Some(summary) = ProfileSummaryAttr::get(cx, value) {
            put!(self, self.node(|this| this.profile_summary(&summary)));
        } else if let Some(text) = value.as_identifier(cx) {
            is_list = false;
            put!(self, Text(text));
        } else {
            (number, is_list) = (self.literal(value, Type::I32, Fit::Exact).as_integer(), false);
            put!(self, "i32 ", number);
        }
        let can_merge = match behavior {
            Error | Warning | Override => true,
            Append | AppendUnique => is_list,
            Max => number.is_some(),
            Min => number.is_some_and(|number| number >= 0),
            Require => false,
        };
        require!(self, can_merge, "has a value for \"{key}\" that the linker cannot merge by `{behavior}`");
        let suits = match &**key {
            b"wchar_size" | b"SemanticInterposition" => number.is_some(),
            b"Linker Options" => false,
            // With another, LLVM drops all debug information.
            _ if key == DEBUG_VERSION => number == Some(3),
            _ => true,
        };
        require!(self, suits, "has a value for \"{key}\" that LLVM does not allow");
    }

    fn call_count(&mut self, entry: Attribute) {
        let cx = self.cx;
        let Some(entry) = CgProfileEntryAttr::get(cx, entry) else { return self.unsupported_metadata(entry) };
        let node = self.node(|this| {
            for name in [entry.from, entry.to].map(|name| name.map(|name| name.text(cx))) {
                let is_function = |name: &&BStr| this.op.lookup_symbol(cx, name).is_some_and(|op| op.is::<FuncOp>(cx));
                // A function that has been optimised away leaves its count behind.
                match name.filter(is_function) {
                    Some(name) => this.typed_address(name, this.layout.program_space),
                    None => put!(this, "null"),
                }
                put!(this, ", ");
            }
            put!(this, "i64 ", entry.count);
        });
        put!(self, node);
    }

    fn profile_summary(&mut self, summary: &ProfileSummaryAttr) {
        let row = |this: &mut Self, name: &str, write: &dyn Fn(&mut Self)| {
            let node = this.node(|this| {
                put!(this, "!\"", name, "\", ");
                write(this);
            });
            put!(this, (name != "ProfileFormat").then_some(", "), node);
        };
        row(self, "ProfileFormat", &|this| put!(this, "!\"", Case(summary.format), "\""));
        for (name, count) in [
            ("TotalCount", Some(summary.total_count)),
            ("MaxCount", Some(summary.max_count)),
            ("MaxInternalCount", Some(summary.max_internal_count)),
            ("MaxFunctionCount", Some(summary.max_function_count)),
            ("NumCounts", Some(summary.num_counts)),
            ("NumFunctions", Some(summary.num_functions)),
            ("IsPartialProfile", summary.is_partial_profile),
        ] {
            count.into_iter().for_each(|count| row(self, name, &|this| put!(this, "i64 ", count)));
        }
        if let Some(ratio) = summary.partial_profile_ratio.and_then(|ratio| ratio.as_f64(self.cx)) {
            let ratio = Constant::Float(ratio.to_bits().into());
            row(self, "PartialProfileRatio", &|this| this.typed_constant(&ratio, Type::F64));
        }
        let cutoffs = self.node(|this| {
            this.list(&summary.detailed_summary, |this, it| {
                put!(
                    this,
                    this.node(|this| put!(this, "i64 ", it.cut_off, ", i64 ", it.min_count, ", i64 ", it.num_counts))
                );
            });
        });
        row(self, "DetailedSummary", &|this| put!(this, cutoffs));
    }

    /// Checks the flags that come in a pair, and adds the one without which LLVM drops debug information.
    pub(in crate::export) fn finish_module_flags(&mut self) {
        let has = |key: &str| self.cx.find_identifier(key).is_some_and(|key| self.metadata.flags.0.contains(&key));
        let is_paired = has("aarch64-elf-pauthabi-platform") == has("aarch64-elf-pauthabi-version");
        if self.metadata.named.contains_key(COMPILE_UNITS) && !has(DEBUG_VERSION) {
            let node = self.node(|this| put!(this, "i32 2, !\"", DEBUG_VERSION, "\", i32 3"));
            self.metadata.add_to(FLAGS, node);
        }
        require!(self, is_paired, "sets only one of the two \"aarch64-elf-pauthabi\" flags");
    }
}
