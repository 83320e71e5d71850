//! The typed view of an op.

use brogue_spec::Part;
use proc_macro2::{Delimiter, TokenStream};
use quote::quote;

use super::accessor::{self, Field, Kind, VIEW_METHODS};
use super::ident::{Scope, plain};
use super::names::{ItemNames, Names, PerPart};
use super::spec::SpecWriter;
use super::tokens::{enclose, join};
use super::{bindings, builder, rustdoc};
use crate::ods::{Member, Op};
use crate::prose;

/// `has_inference_hook` says whether a hook gives the result types.
pub(super) fn emit(names: &Names<'_>, op: &Op, own: &ItemNames, has_inference_hook: bool) -> TokenStream {
    let ItemNames { class, module, .. } = own;
    let (mut method_scope, mut index_scope) = (Scope::new(VIEW_METHODS), Scope::new(&["SPEC"]));
    let methods = PerPart::new(op.spec, |part| method_scope.snake(&method_name(op, part)));
    let indices = PerPart::new(op.spec, |part| index_scope.shouty(&plain(&methods[part])));

    let others = PerPart::new(op.spec, |part| part);
    let parts: Vec<Part> =
        [&op.arguments, &others.results, &others.regions, &others.successors].into_iter().flatten().copied().collect();
    let field = |&part: &Part| {
        let ((name, kind, member), index) = (describe(op, part), &indices[part]);
        Field {
            name,
            description: &member.description,
            kind,
            method: methods[part].clone(),
            key: quote!(#module::#index),
        }
    };
    let fields: Vec<Field<'_>> = parts.iter().map(field).collect();
    let accessors = accessor::emit(names, &mut method_scope, &fields);
    let is_derived = |part| builder::is_derived(op.spec, part, has_inference_hook);
    let (build, builder) = builder::emit(names, own, parts.iter().map(|&part| is_derived(part)).zip(&fields));

    let bindings = bindings::emit(names, op.spec, own, &methods, &indices);
    let name = op.spec.name;
    let doc = rustdoc::of_definition(&op.about, &format!("The {} op.", prose::code(name)));
    let spec = SpecWriter { names, indices: Some(&indices) }.op(op.spec);
    let numbered = [&indices.operands, &indices.results, &indices.slots, &indices.regions, &indices.successors];
    let kinds = [quote!(operands), quote!(results), quote!(slots), quote!(regions), quote!(successors)];
    let numbered = kinds.iter().zip(numbered).filter(|(_, list)| !list.is_empty());
    let numbered = numbered.map(|(kind, list)| quote!(indices!(#kind, [#(#list),*]);));
    let view = quote! {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct #class(Op);
        typed::op_view!(#class, #module::SPEC);
    };
    let own = quote! {
        #[doc = " The op's full name."]
        pub const NAME: &str = #name;
        #build
    };
    let methods = enclose(quote!(impl #class), Delimiter::Brace, join(own, accessors));
    let table = quote! {
        mod #module {
            use super::constraints;
            use ::brogue::typed::spec::*;
            #(#numbered)*
            pub static SPEC: OpSpec = #spec;
        }
    };
    [doc, view, methods, builder, bindings, table].into_iter().collect()
}

fn describe(op: &Op, part: Part) -> (&'static str, Kind, &Member) {
    let (Part::Operand(index) | Part::Result(index) | Part::Slot(index) | Part::Region(index) | Part::Successor(index)) =
        part;
    let (spec, at) = (op.spec, usize::from(index));
    match part {
        Part::Operand(_) => {
            let kind = Kind::Operand { arity: spec.operands[at].arity, is_bound: spec.bindings.contains(&index) };
            (spec.operands[at].name, kind, &op.operands[at])
        }
        Part::Result(_) => (spec.results[at].name, Kind::Result(spec.results[at].arity), &op.results[at]),
        Part::Slot(_) => (spec.slots[at].name, Kind::Slot(spec.slots[at]), &op.slots[at]),
        Part::Region(_) => {
            (spec.regions[at].name, Kind::Region { variadic: spec.regions[at].variadic }, &op.regions[at])
        }
        Part::Successor(_) => {
            (spec.successors[at].name, Kind::Successor { variadic: spec.successors[at].variadic }, &op.successors[at])
        }
    }
}

/// A part with no name is named after its kind.
fn method_name(op: &Op, part: Part) -> String {
    use brogue_spec::Arity::{Optional, Single};
    let name = match describe(op, part) {
        ("", Kind::Operand { arity: Single | Optional, .. }, _) => "operand",
        ("", Kind::Operand { .. }, _) => "operand_group",
        ("", Kind::Result(Single | Optional), _) => "result",
        ("", Kind::Result(_), _) => "result_group",
        ("", Kind::Region { .. }, _) => "region",
        ("", Kind::Successor { .. }, _) => "successor",
        (name, ..) => name,
    };
    name.to_owned()
}
