//! Writes a checked dialect as Rust: thin typed views, static specs, and traits for the hooks.

mod accessor;
mod bindings;
mod builder;
mod clause;
mod copies;
mod def;
#[cfg(feature = "tools")]
mod digest;
mod enumeration;
mod hooks;
mod ident;
mod interface;
#[cfg(feature = "tools")]
mod layout;
mod method;
mod names;
mod offers;
mod op;
mod repr;
mod rustdoc;
#[cfg(feature = "tools")]
mod shortcut;
mod spec;
mod tokens;
mod transforms;

use brogue_spec::Attachment;
use brogue_support::{Diagnostic, Span, limits, with_stack_for};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

pub(crate) use copies::Copies;
#[cfg(feature = "tools")]
pub use digest::Digest;
#[cfg(feature = "tools")]
pub(crate) use digest::class_of;
pub(crate) use hooks::HookTrait;
#[cfg(feature = "tools")]
pub(crate) use layout::{File, formatted};
use names::{ItemNames, Names};
use offers::Offered;
use spec::SpecWriter;

use crate::ods::{Dialect, HookKind, Owner};
use crate::prose;

/// The module of one dialect.
pub(crate) struct Module {
    frame: Frame,
    /// The dialect's own comes first.
    sections: Vec<Section>,
}

/// All of a module but its sections.
struct Frame {
    name: Ident,
    /// The documentation and lint levels.
    attributes: TokenStream,
    /// The constraints that the specs share.
    shared: TokenStream,
    /// What [`longest_method`] gives, for the stack on which it is laid out.
    longest_method: usize,
}

impl Module {
    /// Returns the whole module, for a macro.
    pub(crate) fn into_tokens(self) -> TokenStream {
        let Module { frame: Frame { name, attributes, shared, .. }, sections } = self;
        let sections = sections.into_iter().map(|section| section.code);
        quote!(#attributes pub mod #name { #(#sections)* #shared })
    }
}

/// The code of one definition.
struct Section {
    class: Ident,
    module: Ident,
    code: TokenStream,
}

pub(crate) fn emit(
    dialect: &Dialect,
    allows_missing_hooks: bool,
    copies: Option<Copies<'_>>,
) -> Result<Module, Vec<Diagnostic>> {
    let mut sections = Vec::new();
    let frame = emit_each(dialect, allows_missing_hooks, copies, &mut |section| sections.push(section))?;
    Ok(Module { frame, sections })
}

/// Hands each section over as soon as it is written.
fn emit_each(
    dialect: &Dialect,
    allows_missing_hooks: bool,
    copies: Option<Copies<'_>>,
    take: &mut dyn FnMut(Section),
) -> Result<Frame, Vec<Diagnostic>> {
    let names = &Names::new(dialect, allows_missing_hooks);
    let traits = hooks::traits(names);
    let by_owner: foldhash::HashMap<Owner, &HookTrait<'_>> = traits.iter().map(|each| (each.owner, each)).collect();
    let offered = offers::all(names);
    let mut permissions: foldhash::HashMap<Owner, TokenStream> = Default::default();
    offered.iter().for_each(|each| permissions.entry(each.owner()).or_default().extend(each.permission()));
    let longest_method = longest_method(dialect);
    let mut add = |own: &ItemNames, mut code: TokenStream, owner: Option<Owner>| {
        code.extend(owner.and_then(|owner| by_owner.get(&owner)).map(|hooks| hooks.emit()));
        code.extend(owner.and_then(|owner| permissions.remove(&owner)));
        take(Section { class: own.class.clone(), module: own.module.clone(), code });
    };

    let mut own = if dialect.is_only_rules { only_rules(names) } else { registration(names, &traits, &offered) };
    own.extend(by_owner.get(&Owner::Checks).map(|checks| checks.emit()));
    add(&names.own, own, Some(Owner::Dialect));
    for (index, (op, own)) in dialect.ops.iter().zip(&names.ops).enumerate() {
        let mut hooks = by_owner.get(&Owner::Op(index)).into_iter().flat_map(|each| &each.hooks);
        let has_inference_hook = hooks.any(|each| matches!(each.hook.kind, HookKind::InferResultTypes));
        add(own, op::emit(names, op, own, has_inference_hook), Some(Owner::Op(index)));
    }
    for (index, (each, own)) in dialect.attributes.iter().zip(&names.attributes).enumerate() {
        add(own, def::emit(names, each, own), Some(Owner::Attribute(index)));
    }
    for (index, (each, own)) in dialect.types.iter().zip(&names.types).enumerate() {
        add(own, def::emit(names, each, own), Some(Owner::Type(index)));
    }
    for (each, own) in dialect.enums.iter().zip(&names.enums) {
        add(own, enumeration::emit(names, each, own), None);
    }
    for (each, own) in dialect.interfaces.iter().zip(&names.interfaces).filter(|(each, _)| each.is_own) {
        add(own, with_stack_for(longest_method, || interface::emit(each, own, copies))?, None);
    }
    // Last, so that a new one moves nothing else, which rustc would then compile again.
    for (index, (each, own)) in dialect.clauses.iter().zip(&names.clauses).enumerate() {
        add(own, clause::emit(names, each, own), Some(Owner::Clause(index)));
    }

    if !dialect.transforms.is_empty() {
        add(&names.rules, transforms::emit_rules(names), None);
    }
    for ((pass, own), choices) in dialect.transforms.passes.iter().zip(&names.passes).zip(&names.choices) {
        if pass.rules.is_none() {
            add(own, transforms::emit_pass(names, pass, own, choices), None);
        }
    }

    let kind = if dialect.is_only_rules { "rules" } else { "dialect" };
    let doc = rustdoc::of_definition(&dialect.about, &format!("The {} {kind}.", prose::code(dialect.spec.name)));
    // A crate uses only part of a dialect, and the names and prose are the definitions' own.
    let attributes =
        quote!(#doc #[allow(dead_code, unused_imports, clippy::all, clippy::pedantic, rustdoc::bare_urls)]);
    Ok(Frame { name: names.module(), attributes, shared: shared_constraints(names), longest_method })
}

/// Returns the faults in the Rust that a dialect's definitions hold.
pub(crate) fn check(dialect: &Dialect) -> Vec<Diagnostic> {
    let names = Names::new(dialect, false);
    let own = dialect.interfaces.iter().zip(&names.interfaces).filter(|(each, _)| each.is_own);
    with_stack_for(longest_method(dialect), || {
        own.filter_map(|(each, own)| interface::emit(each, own, None).err()).flatten().collect()
    })
}

/// syn and prettyplease recurse once for each operator in a method, and nothing else bounds that.
fn longest_method(dialect: &Dialect) -> usize {
    let methods = dialect.interfaces.iter().flat_map(|each| &each.methods);
    let longest = methods.flat_map(|method| method.body.iter().chain([&method.signature])).map(String::len).max();
    longest.unwrap_or(0).min(limits::RUST_METHOD_BYTES)
}

/// The methods with no default that one holder of an interface must write.
pub(crate) struct RequiredMethods {
    pub name: Ident,
    pub class: Ident,
    pub signatures: Vec<(Span, String)>,
}

pub(crate) fn required_methods(dialect: &Dialect) -> Vec<RequiredMethods> {
    let (names, mut all) = (Names::new(dialect, false), Vec::new());
    for (each, own) in dialect.interfaces.iter().zip(&names.interfaces) {
        let required = each.methods.iter().filter(|method| method.body.is_none());
        let signatures: Vec<_> = required
            .map(|method| (method.signature_span, interface::hook_signature(each, own, &method.signature)))
            .collect();
        for holder in interface::holders(&names, each).into_iter().filter(|_| !signatures.is_empty()) {
            all.push(RequiredMethods {
                name: own.hooks.clone(),
                class: holder.class.clone(),
                signatures: signatures.clone(),
            });
        }
    }
    all
}

/// Returns the traits that a dialect's author must implement.
pub(crate) fn hook_traits(dialect: &Dialect) -> Vec<HookTrait<'_>> {
    hooks::traits(&Names::new(dialect, false))
}

/// Returns the runtime's hooks that a dialect's definitions may have.
pub(crate) fn offered_hooks(dialect: &Dialect) -> Vec<Offered<'_>> {
    offers::all(&Names::new(dialect, false))
}

pub(crate) fn transform_hooks(dialect: &Dialect) -> transforms::TransformHooks {
    transforms::hooks(&Names::new(dialect, false))
}

fn only_rules(names: &Names<'_>) -> TokenStream {
    let (class, statements) = (&names.own.class, transforms::registration(names));
    quote! {
        use ::brogue::*;
        #[doc = " Adds the rules and passes to a context."]
        pub fn register(cx: &mut Context) {
            #statements
        }
        #[doc = " The owner of the rules' hooks."]
        #[derive(Clone, Copy, Debug)]
        pub struct #class;
    }
}

/// Writes the dialect's type, its spec and `register`.
fn registration(names: &Names<'_>, traits: &[HookTrait<'_>], offered: &[Offered<'_>]) -> TokenStream {
    let (dialect, ItemNames { class, module, .. }) = (names.dialect, &names.own);
    let (name, allows_unknown_ops) = (dialect.spec.name, dialect.spec.allows_unknown_ops);
    let [ops, attributes, types] = [&names.ops, &names.attributes, &names.types].map(|items| {
        let modules = items.iter().map(|item| &item.module);
        quote!(&[#(&super::#modules::SPEC),*])
    });
    let attachments = dialect.spec.attachments.iter();
    let attachments = attachments
        .map(|Attachment { target, interface }| quote!(Attachment { target: #target, interface: #interface }));
    let hooks = traits.iter().map(|each| each.registration(names.allows_missing_hooks));
    let hooks = hooks.chain(offered.iter().map(Offered::registration));
    let has_pure_syntax = dialect.spec.has_pure_syntax;
    let (gives_way, is_bundled) = (dialect.spec.gives_way, dialect.spec.is_bundled);

    let interfaces = dialect.interfaces.iter().zip(&names.interfaces).filter(|(each, _)| each.is_own);
    let interfaces = interfaces.map(|(each, own)| interface::registrations(names, each, own));
    let rules = (!dialect.transforms.is_empty()).then(|| {
        let statements = transforms::registration(names);
        quote!(if cx.has_this_dialect(&#module::SPEC) { #statements })
    });
    let clause_view = (!dialect.clauses.is_empty()).then(clause::shared_view);
    let doc =
        rustdoc::text(&format!("The {} dialect, as the owner of hooks that are not one op's.", prose::code(name)));
    quote! {
        use ::brogue::*;
        #[doc = " Adds the dialect to a context."]
        pub fn register(cx: &mut Context) {
            let mut hooks = typed::Hooks::new();
            #(#hooks)*
            typed::if_implemented!(<#class as ::brogue::hook::Encoding>::add_to(&mut hooks => typed::Hooks));
            cx.register_dialect(&#module::SPEC, &hooks);
            #(#interfaces)*
            #rules
        }
        #doc
        #[derive(Clone, Copy, Debug)]
        pub struct #class;
        impl #class {
            #[doc = " The dialect's namespace."]
            pub const NAME: &str = #name;
        }
        impl typed::Dialect for #class {
            const NAMESPACE: &'static str = #name;
        }
        #clause_view
        mod #module {
            use ::brogue::typed::spec::*;
            pub static SPEC: DialectSpec = DialectSpec {
                name: #name,
                ops: #ops,
                attributes: #attributes,
                types: #types,
                attachments: &[#(#attachments),*],
                allows_unknown_ops: #allows_unknown_ops,
                gives_way: #gives_way,
                is_bundled: #is_bundled,
                has_pure_syntax: #has_pure_syntax,
            };
        }
    }
}

fn shared_constraints(names: &Names<'_>) -> TokenStream {
    let statics = names.shared_constraints().into_iter().map(|(name, constraint)| {
        let value = SpecWriter { names, indices: None }.constraint(constraint);
        quote!(pub static #name: Constraint = #value;)
    });
    quote! {
        mod constraints {
            use ::brogue::typed::spec::*;
            #(#statics)*
        }
    }
}
