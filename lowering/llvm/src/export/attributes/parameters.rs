//! The `llvm.*` attributes of arguments and results.

use brogue::{Attribute, Context, NamedAttribute, Type};
use brogue_core_dialects::llvm::{self, CConv, ConstantRangeAttr};

use super::convention::is_entry_point;
use crate::export::Exporter;
use crate::export::constant::Fit;
use crate::export::types::Form;

/// The dictionaries of a function or a call: one for each argument, and one for the result.
#[derive(Clone, Copy, Default)]
pub(in crate::export) struct Parameters<'a> {
    arguments: &'a [Attribute],
    results: &'a [Attribute],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::export) enum Holder {
    Result,
    Parameter,
    IntrinsicArgument,
}

/// The attributes that say how a value is passed.
const PASSING: [&str; 7] = ["byval", "byref", "inalloca", "preallocated", "sret", "inreg", "alignstack"];

/// The attributes that a result may have.
const OF_RESULTS: &str = "align alignstack dereferenceable dereferenceable_or_null inreg noalias nonnull noundef range \
    signext zeroext";

/// In each row, at most one may be present.
const RIVALS: [&[&str]; 6] = [
    &["byval", "byref", "inalloca", "preallocated", "nest", "sret"],
    &["byval", "byref", "inalloca", "preallocated", "nest", "inreg"],
    &["readnone", "readonly", "writeonly"],
    &["signext", "zeroext"],
    &["inalloca", "readonly"],
    &["sret", "returned"],
];

/// Returns the entries whose names start with `llvm.`, without that.
fn own_entries<'a>(
    cx: &'a Context,
    entries: &'a [NamedAttribute],
) -> impl Iterator<Item = (&'a str, Attribute)> + Clone {
    entries
        .iter()
        .filter_map(|entry| Some((str::from_utf8(entry.name.text(cx).strip_prefix(b"llvm.")?).ok()?, entry.value)))
}

impl<'a> Parameters<'a> {
    pub(in crate::export) fn new(arguments: Option<&'a [Attribute]>, results: Option<&'a [Attribute]>) -> Self {
        Self { arguments: arguments.unwrap_or_default(), results: results.unwrap_or_default() }
    }

    pub(in crate::export) fn is_empty(self) -> bool {
        self.arguments.is_empty()
    }

    pub(in crate::export) fn argument(self, cx: &Context, index: usize) -> &[NamedAttribute] {
        self.arguments.get(index).and_then(|entries| entries.as_dictionary(cx)).unwrap_or_default()
    }

    pub(in crate::export) fn result(self, cx: &Context) -> &[NamedAttribute] {
        self.results.first().and_then(|entries| entries.as_dictionary(cx)).unwrap_or_default()
    }

    pub(in crate::export) fn has(self, cx: &Context, index: usize, name: &str) -> bool {
        own_entries(cx, self.argument(cx, index)).any(|entry| entry.0 == name)
    }

    /// Returns the attributes that decide where an argument lies.
    pub(in crate::export) fn abi(self, cx: &'a Context, index: usize) -> impl Iterator<Item = (&'a str, Attribute)> {
        let is_copied = self.has(cx, index, "byval") || self.has(cx, index, "byref");
        own_entries(cx, self.argument(cx, index))
            .filter(move |&(name, _)| PASSING.contains(&name) || (is_copied && name == "align"))
    }

    /// Tells whether some argument has a place that a tail call cannot rearrange.
    pub(in crate::export) fn pins_the_stack(self, cx: &Context) -> bool {
        let pins = |index| ["byref", "inalloca", "inreg", "preallocated"].iter().any(|name| self.has(cx, index, name));
        (0..self.arguments.len()).any(pins)
    }
}

impl Exporter<'_> {
    /// Writes the attributes of one argument or result.
    pub(in crate::export) fn value_attributes(&mut self, entries: &[NamedAttribute], ty: Type, holder: Holder) {
        let (cx, entries) = (self.cx, own_entries(self.cx, entries));
        for (name, value) in entries.clone() {
            let suits = match self.value_attribute(name, value, ty) {
                Some(suits) => suits,
                None => return self.unsupported(format_args!("the attribute `llvm.{name} = {}`", value.display(cx))),
            };
            require!(self, suits, "has the attribute `llvm.{name}` on a value of the type '{}'", ty.display(cx));
            let belongs = match holder {
                Holder::Result => OF_RESULTS.split(' ').any(|allowed| allowed == name),
                Holder::Parameter => name != "elementtype",
                Holder::IntrinsicArgument => true,
            };
            require!(self, belongs, "has the attribute `llvm.{name}` where LLVM does not allow it");
            let is_rival =
                |other: &str| other != name && RIVALS.iter().any(|row| row.contains(&name) && row.contains(&other));
            if let Some((rival, _)) = entries.clone().find(|&(other, _)| is_rival(other)) {
                self.fail(format_args!("has both `llvm.{name}` and `llvm.{rival}` on one value"));
            }
        }
    }

    /// Writes one attribute, and tells whether it suits the type. It gives `None` for one that LLVM lacks.
    fn value_attribute(&mut self, name: &str, value: Attribute, ty: Type) -> Option<bool> {
        let (cx, form) = (self.cx, Form::of(self.cx, ty));
        let is_pointer = matches!(form, Form::Pointer(_));
        let power_of_two =
            |most: u64| value.as_u64(cx).filter(|&bytes| bytes == 0 || (bytes.is_power_of_two() && bytes <= most));
        let nonzero = |bytes: u64| Some(bytes).filter(|&bytes| bytes != 0);
        Some(match name {
            "allocptr" | "nest" | "noalias" | "nonnull" | "readnone" | "readonly" | "writeonly" => {
                put!(self, " ", name);
                is_pointer
            }
            "allocalign" | "signext" | "zeroext" => {
                put!(self, " ", name);
                matches!(form, Form::Integer(_))
            }
            "inreg" | "nofree" | "noundef" | "returned" => {
                put!(self, " ", name);
                form != Form::Void
            }
            "nocapture" => {
                put!(self, " captures(none)");
                is_pointer
            }
            "align" => {
                put!(self, nonzero(power_of_two(1 << 32)?).map(|bytes| (" align ", bytes)));
                matches!(Form::of_lane(cx, ty), Form::Pointer(_))
            }
            "alignstack" => {
                put!(self, nonzero(power_of_two(1 << 31)?).map(|bytes| (" alignstack(", bytes, ")")));
                true
            }
            "dereferenceable" | "dereferenceable_or_null" => {
                put!(self, nonzero(value.as_u64(cx)?).map(|bytes| ((" ", name), "(", (bytes, ")"))));
                is_pointer
            }
            "byref" | "byval" | "elementtype" | "inalloca" | "preallocated" | "sret" => {
                let held = value.as_type(cx)?;
                put!(self, " ", name, "(", held, ")");
                if name != "elementtype" {
                    self.require_size(held);
                    let is_small =
                        name == "sret" || llvm::Layout::of(cx, held).is_some_and(|layout| layout.size < 1 << 32);
                    require!(
                        self,
                        is_small,
                        "passes '{}' in memory, which needs a fixed size below 4 GiB",
                        held.display(cx)
                    );
                }
                is_pointer
            }
            "range" => self.range(ConstantRangeAttr::get(cx, value)?, ty)?,
            // Only MLIR's own passes read it.
            "workgroup_attribution" => true,
            _ => return None,
        })
    }

    fn range(&mut self, range: ConstantRangeAttr, ty: Type) -> Option<bool> {
        let (cx, own) = (self.cx, range.lower.ty(self.cx)?);
        let [lower, upper] = [range.lower, range.upper].map(|bound| self.literal(bound, own, Fit::Exact).as_integer());
        match (lower?, upper?) {
            // This is all values, which says nothing.
            (-1, -1) => {}
            (lower, upper) if lower == upper && lower != 0 => return None,
            (lower, upper) => put!(self, " range(", own, " ", lower, ", ", upper, ")"),
        }
        Some(Form::of_lane(cx, ty) == Form::of(cx, own))
    }

    /// Checks what depends on several parameters. Of the arguments' `types`, the first `fixed` are not variadic.
    pub(in crate::export) fn check_parameters(
        &mut self,
        parameters: Parameters<'_>,
        (types, fixed): (&[Type], usize),
        result: Option<Type>,
        convention: CConv,
    ) {
        let cx = self.cx;
        let with = |name: &'static str| {
            (0..types.len().min(parameters.arguments.len())).filter(move |&at| parameters.has(cx, at, name))
        };
        for name in ["nest", "returned", "sret"] {
            require!(self, with(name).count() < 2, "has `llvm.{name}` on more than one argument");
        }
        for index in with("returned") {
            require!(
                self,
                result == Some(types[index]),
                "has `llvm.returned` on an argument of another type than its result"
            );
        }
        for index in with("sret") {
            let rule = "which only the first two arguments of a function with no result can have";
            require!(self, index < fixed.min(2) && result.is_none(), "has `llvm.sret`, {rule}");
        }
        for index in with("inalloca") {
            require!(
                self,
                index + 1 == fixed || index + 1 == types.len() && index >= fixed,
                "has `llvm.inalloca` before its last argument"
            );
        }
        let is_on_stack = |index: usize| Form::of(cx, types[index]) == Form::Pointer(self.layout.stack_space);
        let mut copied = ["byval", "inalloca", "preallocated"].into_iter().flat_map(with);
        let suits = match convention {
            CConv::X86Intrcc => types.is_empty() || parameters.has(cx, 0, "byval"),
            _ if !is_entry_point(convention) => true,
            _ if with("sret").next().is_some() => false,
            CConv::SpirKernelcc => true,
            _ => copied.next().is_none() && !with("byref").any(is_on_stack),
        };
        require!(self, suits, "has arguments that the convention `{convention}` cannot pass");
    }
}
