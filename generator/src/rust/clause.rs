//! The view of a clause, which reads it on any op that holds it.

use proc_macro2::TokenStream;
use quote::quote;

use super::accessor::{self, Field, Kind, VIEW_METHODS};
use super::ident::Scope;
use super::names::{ItemNames, Names};
use super::rustdoc;
use crate::ods::{Clause, ClauseArgument};
use crate::prose;

pub(super) fn emit(names: &Names<'_>, clause: &Clause, own: &ItemNames) -> TokenStream {
    let mut scope = Scope::new(VIEW_METHODS);
    let mut fields = Vec::new();
    for argument in &clause.arguments {
        let (name, kind, member) = match *argument {
            ClauseArgument::Operand(group, is_bound, ref member) => {
                (group.name, Kind::Operand { arity: group.arity, is_bound }, member)
            }
            ClauseArgument::Slot(slot, ref member) => (slot.name, Kind::Slot(slot), member),
        };
        fields.push(Field {
            name,
            description: &member.description,
            kind,
            method: scope.snake(name),
            key: quote!(#name),
        });
    }
    let accessors = accessor::emit(names, &mut scope, &fields);
    let is = format!("The clause {}, on any op that takes it.", prose::code(&clause.about.record));
    let (doc, marker) = (rustdoc::of_definition(&clause.about, &is), clause.marker);
    let ItemNames { class, module, companion: kind, .. } = own;
    quote! {
        #doc
        pub type #class = ClauseView<#module::#kind>;
        mod #module {
            use super::*;
            typed::clause_kind!(#kind, #marker);
            impl #class { #accessors }
        }
    }
}

/// Writes the struct that every clause's view is an instance of.
///
/// A struct for each would bring an `impl` of `Clone`, `From` and the like with each new clause, and rustc checks again
/// all code, in every crate downstream, that uses a trait whose `impl`s have changed.
pub(super) fn shared_view() -> TokenStream {
    quote! {
        #[doc = " The view of a clause. Each of the dialect's clauses has an alias of this type, with its accessors."]
        pub struct ClauseView<K>(Op, ::core::marker::PhantomData<K>);
        typed::clause_view!(ClauseView);
    }
}
