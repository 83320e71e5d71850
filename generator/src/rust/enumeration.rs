//! Enums, and the flag sets that bit enums become.

use foldhash::HashMap;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::ident::Scope;
use super::names::{ItemNames, Names};
use super::repr::integer_type;
use super::rustdoc;
use super::spec::{SpecWriter, number};
use crate::ods::Enum;
use crate::prose;

pub(super) fn emit(names: &Names<'_>, definition: &Enum, own: &ItemNames) -> TokenStream {
    let ItemNames { class, module, .. } = own;
    let spec = SpecWriter { names, indices: None }.enumeration(definition.spec);
    let items =
        if is_flags(definition) { flags(definition, class, module) } else { variants(definition, class, module) };
    quote! {
        #items
        mod #module {
            use ::brogue::typed::spec::*;
            pub static SPEC: EnumSpec = #spec;
        }
    }
}

/// Returns the expression for a value of the enum.
pub(super) fn literal(definition: &Enum, class: &Ident, value: u64) -> Option<TokenStream> {
    let value = truncate(definition, value);
    match cases(definition).into_iter().find(|case| case.value == value) {
        Some(Case { name, .. }) => Some(quote!(#class::#name)),
        None => is_flags(definition).then(|| {
            let value = number(value);
            quote!(#class(#value))
        }),
    }
}

struct Case {
    name: Ident,
    doc: TokenStream,
    value: u64,
}

fn cases(definition: &Enum) -> Vec<Case> {
    let mut scope = Scope::new(&["CASES", "SPEC"]);
    let case = |(symbol, &(spelling, value)): (&String, &(&str, u64))| Case {
        name: if is_flags(definition) { scope.shouty(symbol) } else { scope.variant(symbol) },
        doc: rustdoc::text(&format!("Written {}.", prose::code(spelling))),
        value: truncate(definition, value),
    };
    definition.symbols.iter().zip(definition.spec.cases).map(case).collect()
}

fn is_flags(definition: &Enum) -> bool {
    definition.spec.separator.is_some()
}

fn truncate(definition: &Enum, value: u64) -> u64 {
    value & u64::MAX >> (64 - definition.spec.width.clamp(1, 64))
}

fn variants(definition: &Enum, class: &Ident, module: &Ident) -> TokenStream {
    let doc = rustdoc::of_definition(&definition.about, &format!("The {} enum.", prose::code(&definition.about.class)));
    let integer = integer_type(definition.spec.width, true);
    let (mut variants, mut listed, mut aliases) = (Vec::new(), Vec::new(), Vec::new());
    let mut first_with_value: HashMap<u64, Ident> = HashMap::default();
    for Case { name, doc, value } in cases(definition) {
        // Two variants cannot share a value, so the later one is a constant.
        if let Some(first) = first_with_value.get(&value) {
            aliases.push(quote!(#doc #[allow(non_upper_case_globals)] pub const #name: Self = Self::#first;));
            continue;
        }
        first_with_value.insert(value, name.clone());
        let value = number(value);
        variants.push(quote!(#doc #name = #value));
        listed.push(name);
    }
    let repr = (!variants.is_empty()).then(|| quote!(#[repr(#integer)]));
    quote! {
        #doc
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #repr
        pub enum #class { #(#variants),* }
        impl #class {
            #[doc = " Every case, in the order of the definition."]
            pub const CASES: &[Self] = &[#(Self::#listed),*];
            #(#aliases)*
        }
        typed::enumeration!(#class, #module::SPEC);
    }
}

fn flags(definition: &Enum, class: &Ident, module: &Ident) -> TokenStream {
    let is = format!("A set of {} flags.", prose::code(&definition.about.class));
    let doc = rustdoc::of_definition(&definition.about, &is);
    let integer = integer_type(definition.spec.width, true);
    let constants = cases(definition).into_iter().map(|Case { name, doc, value }| {
        let value = number(value);
        quote!(#doc pub const #name: Self = Self(#value);)
    });
    quote! {
        #doc
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct #class(#integer);
        impl #class { #(#constants)* }
        typed::flags!(#class, #integer, #module::SPEC);
    }
}
