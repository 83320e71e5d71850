//! The structs of attributes and types.

use proc_macro2::TokenStream;
use quote::quote;

use super::ident::Scope;
use super::names::{ItemNames, Names};
use super::rustdoc;
use super::spec::SpecWriter;
use crate::ods::Def;
use crate::prose;

pub(super) fn emit(names: &Names<'_>, def: &Def, own: &ItemNames) -> TokenStream {
    let ItemNames { class, module, .. } = own;
    let name = def.spec.name;
    let (noun, implement) =
        if name.starts_with('!') { ("type", quote!(type_def)) } else { ("attribute", quote!(attr_def)) };
    let doc = rustdoc::of_definition(&def.about, &format!("The {} {noun}.", prose::code(name)));

    let mut scope = Scope::new(&[]);
    let (mut field_names, mut fields, mut defaults) = (Vec::new(), Vec::new(), Vec::new());
    for (slot, member) in def.spec.parameters.iter().zip(&def.parameters) {
        let field = scope.snake(slot.name);
        let (ty, default) = names.field(slot);
        let is = format!("The {} parameter.", prose::code(slot.name));
        let doc = rustdoc::paragraphs(&[&is, &prose::sentence(&member.description)]);
        fields.push(quote!(#doc pub #field: #ty));
        defaults.push(default.map(|default| quote!(#field: #default)));
        field_names.push(field);
    }
    let body = if fields.is_empty() { quote!(;) } else { quote!({ #(#fields),* }) };
    let default = defaults.into_iter().collect::<Option<Vec<_>>>().map(|defaults| {
        quote! {
            impl Default for #class {
                fn default() -> Self { Self { #(#defaults),* } }
            }
        }
    });

    let derives = names.derives(def);
    let (copy, eq) = (derives.copy.then(|| quote!(Copy,)), derives.eq.then(|| quote!(, Eq, Hash)));
    let spec = SpecWriter { names, indices: None }.def(def.spec);
    quote! {
        #doc
        #[derive(Clone, #copy Debug, PartialEq #eq)]
        pub struct #class #body
        #default
        typed::#implement!(#class, #name, #module::SPEC, [#(#field_names),*]);
        mod #module {
            use super::constraints;
            use ::brogue::typed::spec::*;
            pub static SPEC: DefSpec = #spec;
        }
    }
}
