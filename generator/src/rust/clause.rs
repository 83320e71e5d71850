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
        fields.push(Field { name, description: &member.description, kind, method: scope.snake(name), key: quote!(#name) });
    }
    let accessors = accessor::emit(names, &mut scope, &fields);
    let is = format!("The clause {}, on any op that takes it.", prose::code(&clause.about.record));
    let (doc, class, marker) = (rustdoc::of_definition(&clause.about, &is), &own.class, clause.marker);
    quote! {
        #doc
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct #class(Op);
        typed::clause_view!(#class, #marker);
        impl #class { #accessors }
    }
}
