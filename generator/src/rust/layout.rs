//! Lays generated code out as text.

use proc_macro2::TokenStream;
use quote::quote;

use super::Module;
use super::ident::plain;

impl Module {
    /// Returns the name under which `include_dialect!` looks for it.
    pub(crate) fn file_name(&self) -> String {
        format!("{}.rs", plain(&self.name))
    }

    /// Returns the whole module, for a macro.
    pub(crate) fn into_tokens(self) -> TokenStream {
        let Module { name, attributes, sections, shared } = self;
        let sections = sections.into_iter().map(|(_, code)| code);
        quote!(#attributes pub mod #name { #(#sections)* #shared })
    }

    /// Returns the whole module, formatted.
    pub(crate) fn into_text(self) -> String {
        let Module { name, attributes, sections, shared } = self;
        let head = unparse(items(quote!(#attributes pub mod #name {})));
        let code = sections.into_iter().map(|(_, code)| code).chain([shared]);
        let body: Vec<String> = code.flat_map(items).map(unparse_indented).collect();
        format!("{}\n{}}}\n", head.trim_end().trim_end_matches('}'), body.join("\n"))
    }

    /// Returns the name and the formatted code of each section.
    pub(crate) fn into_section_texts(self) -> impl Iterator<Item = (String, String)> {
        self.sections.into_iter().map(|(name, code)| {
            let texts: Vec<String> = items(code).into_iter().map(|item| unparse(vec![item])).collect();
            (name.to_string(), texts.join("\n"))
        })
    }
}

fn items(code: TokenStream) -> Vec<syn::Item> {
    syn::parse2::<syn::File>(code).expect("the generator writes valid Rust").items
}

/// prettyplease leaves no line between items, so each is printed by itself.
fn unparse(items: Vec<syn::Item>) -> String {
    let mut file: syn::File = syn::parse_quote!();
    file.items = items;
    prettyplease::unparse(&file)
}

/// Prints an item inside a module. Indenting its text afterwards would change string literals of several lines.
fn unparse_indented(item: syn::Item) -> String {
    let mut module: syn::ItemMod = syn::parse_quote!(mod m {});
    module.content.as_mut().expect("it has braces").1.push(item);
    let text = unparse(vec![syn::Item::Mod(module)]);
    text["mod m {\n".len()..text.len() - "}\n".len()].to_owned()
}
