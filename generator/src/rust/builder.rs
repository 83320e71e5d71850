//! An op's builder: `build` takes what the op cannot do without, and a method sets each of the rest.

use brogue_spec::{Arity, OpSpec, Part, Repr};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::accessor::{self, Field, Kind, Setter, group_parameter};
use super::ident::{Scope, plain};
use super::names::{ItemNames, Names};
use super::rustdoc;

/// Tells whether the builder works a part out: an inferred result, or the sizes of nested operands.
pub(super) fn is_derived(op: &OpSpec, part: Part, has_inference_hook: bool) -> bool {
    match part {
        Part::Result(_) => has_inference_hook || op.inferred_results.iter().any(|each| each.target == part),
        Part::Slot(slot) => op.operands.iter().any(|group| group.arity == Arity::Nested(slot)),
        _ => false,
    }
}

/// Returns the `build` function and the builder's own items. Each field comes with [`is_derived`] for it.
pub(super) fn emit<'a>(
    names: &Names<'_>,
    own: &ItemNames,
    fields: impl Iterator<Item = (bool, &'a Field<'a>)>,
) -> (TokenStream, TokenStream) {
    let ItemNames { class, module, companion: builder, .. } = own;
    let (mut required, optional): (Vec<_>, Vec<_>) = fields
        .filter(|(is_derived, field)| !(*is_derived && matches!(field.kind, Kind::Slot(_))))
        .partition(|(is_derived, field)| !is_derived && is_required(field.kind));
    required.sort_by_key(|(_, field)| !matches!(field.kind, Kind::Result(_)));

    let mut scope = Scope::new(&["builder"]);
    let (mut parameters, mut steps) = (Vec::new(), Vec::new());
    for (_, Field { method, key, kind, .. }) in required {
        let name = scope.snake(&plain(method));
        if let Some(Setter { function, ty, argument }) = setter(names, *kind, &name) {
            parameters.push(quote!(#name: #ty));
            steps.push(quote!(.#function(#key, #argument)));
        }
    }
    let build = quote! {
        #[doc = " Starts an op at the builder's insertion point."]
        #[inline]
        pub fn build<'b>(builder: &'b mut Builder<'_>, #(#parameters),*) -> #builder<'b> {
            #builder(typed::Draft::new(builder, &#module::SPEC) #(#steps)*)
        }
    };

    let mut scope = Scope::new(&["finish"]);
    let methods = optional.into_iter().filter_map(|(is_derived, field)| {
        let Setter { function, ty, argument } = setter(names, field.kind, &format_ident!("value"))?;
        let (method, key, phrase) = (scope.snake(&plain(&field.method)), &field.key, field.phrase());
        let doc = rustdoc::text(&match field.kind {
            Kind::Result(_) if is_derived => format!("Sets the type of {phrase}, which is otherwise inferred."),
            Kind::Result(_) => format!("Sets the type of {phrase}."),
            Kind::Region { .. } => format!("Sets the number of {phrase}."),
            _ => format!("Sets {phrase}."),
        });
        Some(
            quote!(#doc #[inline] pub fn #method(self, value: #ty) -> Self { Self(self.0.#function(#key, #argument)) }),
        )
    });
    let doc = rustdoc::text(&format!("What [`{class}::build`] returns, to set the parts that may be left out."));
    let items = quote! {
        #doc
        #[must_use = "`finish` makes the op"]
        pub struct #builder<'b>(typed::Draft<'b>);
        impl #builder<'_> {
            #(#methods)*
            #[doc = " Makes the op, with empty regions, and inserts it."]
            #[inline]
            pub fn finish(self) -> #class { #class(self.0.finish()) }
        }
    };
    (build, items)
}

fn is_required(kind: Kind) -> bool {
    match kind {
        Kind::Operand { arity, .. } | Kind::Result(arity) => arity == Arity::Single,
        Kind::Slot(slot) => !slot.optional && slot.default.is_none() && !matches!(slot.repr, Repr::Unit),
        Kind::Region { .. } => false,
        Kind::Successor { .. } => true,
    }
}

fn setter(names: &Names<'_>, kind: Kind, value: &Ident) -> Option<Setter> {
    let (function, (ty, argument)) = match kind {
        Kind::Result(arity) => (quote!(set_result_types), group_parameter(arity, &quote!(Type), value)),
        Kind::Region { variadic: true } => (quote!(set_region_count), (quote!(usize), quote!(#value))),
        Kind::Successor { variadic } => {
            let arity = if variadic { Arity::Variadic } else { Arity::Single };
            (quote!(set_successors), group_parameter(arity, &quote!(Block), value))
        }
        _ => return accessor::setter(names, kind, value),
    };
    Some(Setter { function, ty, argument })
}
