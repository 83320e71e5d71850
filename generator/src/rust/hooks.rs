//! The traits through which a dialect's author supplies what the definitions cannot say.

use brogue_spec::Argument;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::ident::Scope;
use super::names::{ItemNames, Names};
use super::rustdoc;
use crate::ods::{ArgumentKind, CustomHook, Hook, HookKind, Owner, Subject};
use crate::prose;

/// The hooks of one owner.
pub(crate) struct HookTrait<'a> {
    /// The trait's name.
    pub name: Ident,
    /// The type that must implement it.
    pub class: Ident,
    pub owner: Owner,
    pub hooks: Vec<RustHook<'a>>,
}

/// One hook, as the methods to write.
pub(crate) struct RustHook<'a> {
    pub hook: &'a Hook,
    pub methods: Vec<Method>,
    /// The statement that files the methods in the runtime's table.
    entry: TokenStream,
}

pub(crate) struct Method {
    pub signature: String,
    doc: String,
}

/// Groups a dialect's hooks by owner, in the order of their first appearance.
pub(super) fn traits<'a>(names: &Names<'a>) -> Vec<HookTrait<'a>> {
    let mut traits: Vec<HookTrait<'a>> = Vec::new();
    let mut positions = foldhash::HashMap::default();
    let mut dialect_scope = Scope::new(&["add_to"]);
    for hook in &names.dialect.hooks {
        let position = *positions.entry(hook.owner).or_insert_with(|| {
            let ItemNames { class, hooks, .. } = owner_names(names, hook.owner);
            traits.push(HookTrait { name: hooks.clone(), class: class.clone(), owner: hook.owner, hooks: Vec::new() });
            traits.len() - 1
        });
        let (methods, entry) = match hook.owner {
            Owner::Op(_) => op_hook(&hook.kind),
            Owner::Attribute(_) | Owner::Type(_) => def_hook(&hook.kind),
            Owner::Clause(index) => clause_hook(names.dialect.clauses[index].marker),
            Owner::Dialect => dialect_hook(hook, names.dialect.spec.name, &mut dialect_scope),
        };
        traits[position].hooks.push(RustHook { hook, methods, entry });
    }
    traits
}

fn owner_names<'n>(names: &'n Names<'_>, owner: Owner) -> &'n ItemNames {
    match owner {
        Owner::Dialect => &names.own,
        Owner::Op(index) => &names.ops[index],
        Owner::Attribute(index) => &names.attributes[index],
        Owner::Type(index) => &names.types[index],
        Owner::Clause(index) => &names.clauses[index],
    }
}

impl HookTrait<'_> {
    pub(super) fn emit(&self) -> TokenStream {
        let HookTrait { name, class, .. } = self;
        let methods = || self.hooks.iter().flat_map(|hook| &hook.methods);
        let declarations = methods().map(|Method { signature, doc }| {
            let signature: TokenStream = signature.parse().expect("signatures are made of checked names");
            let doc = rustdoc::text(doc);
            quote!(#doc #signature;)
        });
        let base = match self.owner {
            Owner::Dialect => quote!(Sized),
            Owner::Op(_) => quote!(typed::TypedOp),
            Owner::Attribute(_) | Owner::Type(_) => quote!(typed::Definition),
            Owner::Clause(_) => quote!(typed::View),
        };
        let doc = rustdoc::text(&format!("What the definition of [`{class}`] leaves to Rust."));
        let advice = on_unimplemented(name, &class.to_string(), methods().map(|method| method.signature.as_str()));
        let entries = self.hooks.iter().map(|hook| &hook.entry);
        quote! {
            #doc
            #advice
            pub trait #name: #base {
                #(#declarations)*
                #[doc(hidden)]
                fn add_to(hooks: &mut typed::Hooks) { #(#entries)* }
            }
        }
    }

    /// Returns the statement of `register` that adds these hooks.
    pub(super) fn registration(&self, may_be_missing: bool) -> TokenStream {
        let HookTrait { name, class, .. } = self;
        if may_be_missing {
            quote!(typed::if_implemented!(<#class as #name>::add_to(&mut hooks => typed::Hooks));)
        } else {
            quote!(<#class as #name>::add_to(&mut hooks);)
        }
    }
}

/// Makes the compiler's error for a missing `impl` show the one to write.
pub(super) fn on_unimplemented<'a>(
    name: &Ident,
    class: &str,
    signatures: impl Iterator<Item = &'a str>,
) -> TokenStream {
    let message = format!("`{class}` needs an implementation of `{name}`");
    let opening = format!("write: impl {name} for {class} {{{{");
    let methods =
        signatures.map(|signature| format!("    {} {{{{ ... }}}}", signature.replace('{', "{{").replace('}', "}}")));
    quote! {
        #[diagnostic::on_unimplemented(
            message = #message,
            label = "its definition asks for Rust",
            note = #opening,
            #(note = #methods,)*
            note = "}}"
        )]
    }
}

fn method(signature: impl Into<String>, doc: impl Into<String>) -> Method {
    Method { signature: signature.into(), doc: doc.into() }
}

fn op_hook(kind: &HookKind) -> (Vec<Method>, TokenStream) {
    let verifier = |name: &str, variant: TokenStream, doc: &str| {
        let function = format_ident!("{name}");
        let methods = vec![method(format!("fn {name}(self, cx: &Context) -> Result<()>"), doc)];
        (methods, quote!(#variant(|cx, op| Self::#function(Self::wrap(op), cx))))
    };
    let (methods, hook) = match kind {
        HookKind::Verify => verifier("verify_op", quote!(VerifyOp), "Checks the op, after its constraints and traits."),
        HookKind::VerifyRegions => {
            verifier("verify_regions", quote!(VerifyRegions), "Checks the op, after the ops in its regions.")
        }
        HookKind::VerifySymbolUses => {
            verifier("verify_symbol_uses", quote!(VerifySymbolUses), "Checks the symbols that the op refers to.")
        }
        HookKind::Syntax => (
            vec![
                method(
                    "fn parse_syntax(p: &mut Parser<'_>, state: &mut OpState) -> Result<()>",
                    "Reads what follows the op's name.",
                ),
                method("fn print_syntax(self, p: &mut Printer<'_>)", "Prints what follows the name, space included."),
            ],
            quote!(OpSyntax(Self::parse_syntax, |p, op| Self::print_syntax(Self::wrap(op), p))),
        ),
        HookKind::InferResultTypes => (
            vec![method(
                "fn infer_result_types(cx: &mut Context, state: &OpState) -> Result<Vec<Type>>",
                "Works out the result types from the op's other parts.",
            )],
            quote!(InferResultTypes(Self::infer_result_types)),
        ),
        HookKind::NameResults => (
            vec![method(
                "fn name_results(self, cx: &Context, names: &mut Names)",
                "Names the results in printed text.",
            )],
            quote!(NameResults(|cx, op, names| Self::name_results(Self::wrap(op), cx, names))),
        ),
        HookKind::NameBlockArguments => (
            vec![method(
                "fn name_block_arguments(self, cx: &Context, region: Region, names: &mut Names)",
                "Names a region's block arguments in printed text.",
            )],
            quote!(NameBlockArguments(|cx, op, region, names| {
                Self::name_block_arguments(Self::wrap(op), cx, region, names)
            })),
        ),
        _ => unreachable!("the other hooks are the dialect's"),
    };
    (methods, quote!(hooks.push((Self::SPEC.name, typed::Hook::#hook));))
}

fn def_hook(kind: &HookKind) -> (Vec<Method>, TokenStream) {
    let (methods, hook) = match kind {
        HookKind::Verify => (
            vec![method("fn verify(&self, cx: &Context) -> Result<(), String>", "Checks an instance that was read.")],
            quote!(VerifyDef(|cx, parameters| Self::verify(&typed::unpack(cx, parameters)?, cx))),
        ),
        HookKind::Syntax => (
            vec![
                method("fn parse_syntax(p: &mut Parser<'_>) -> Result<Self>", "Reads what follows the mnemonic."),
                method("fn print_syntax(&self, p: &mut Printer<'_>)", "Prints what follows the mnemonic."),
            ],
            quote!(DefSyntax(
                |p| Ok(typed::pack(&Self::parse_syntax(p)?, p.cx)),
                |p, parameters| typed::print_with(p, parameters, Self::print_syntax)
            )),
        ),
        _ => unreachable!("an attribute or type has no other hooks"),
    };
    (methods, quote!(hooks.push((Self::SPEC.name, typed::Hook::#hook));))
}

fn clause_hook(marker: &str) -> (Vec<Method>, TokenStream) {
    let doc = "Checks the clause on each op that takes it, whether or not it is written there.";
    (
        vec![method("fn verify_clause(self, cx: &Context) -> Result<()>", doc)],
        quote!(hooks.push((#marker, typed::Hook::VerifyOp(|cx, op| Self::verify_clause(Self::wrap(op), cx))));),
    )
}

fn dialect_hook(hook: &Hook, dialect: &str, scope: &mut Scope) -> (Vec<Method>, TokenStream) {
    let replaces = prose::code(&hook.replaces);
    let (key, methods, value) = match hook.kind {
        HookKind::VerifyAttribute => {
            let function = scope.snake("verify_attribute");
            let signature = format!("fn {function}(cx: &Context, op: Op, name: &BStr, value: Attribute) -> Result<()>");
            let doc = "Checks a discardable attribute whose name starts with the dialect's.";
            (dialect, vec![method(signature, doc)], quote!(VerifyAttribute(Self::#function)))
        }
        HookKind::Predicate(name, subject) => {
            let function = scope.snake(unqualified(name, dialect));
            let (parameter, variant) = match subject {
                Subject::Op => ("op: Op", quote!(OpPredicate)),
                Subject::Type => ("ty: Type", quote!(TypePredicate)),
                Subject::Attribute => ("attribute: Attribute", quote!(AttributePredicate)),
                Subject::Region => ("region: Region", quote!(RegionPredicate)),
            };
            let signature = format!("fn {function}(cx: &Context, {parameter}) -> bool");
            (name, vec![method(signature, format!("Decides {replaces}."))], quote!(#variant(Self::#function)))
        }
        HookKind::TypeFunction(name) => {
            let function = scope.snake(unqualified(name, dialect));
            let signature = format!("fn {function}(cx: &mut Context, ty: Type) -> Option<Type>");
            (name, vec![method(signature, format!("Computes {replaces}."))], quote!(TypeFunction(Self::#function)))
        }
        HookKind::Custom(ref custom) => {
            let (methods, value) = custom_hook(custom, unqualified(custom.name, dialect), &replaces, scope);
            (custom.name, methods, value)
        }
        _ => unreachable!("the other hooks are not the dialect's"),
    };
    (methods, quote!(hooks.push((#key, typed::Hook::#value));))
}

fn unqualified<'a>(name: &'a str, dialect: &str) -> &'a str {
    name.strip_prefix(dialect).and_then(|rest| rest.strip_prefix('.')).unwrap_or(name)
}

fn custom_hook(custom: &CustomHook, name: &str, replaces: &str, scope: &mut Scope) -> (Vec<Method>, TokenStream) {
    let (parse, print) = (scope.snake(&format!("parse_{name}")), scope.snake(&format!("print_{name}")));
    let (mut parse_parameters, mut print_parameters) = (String::new(), String::new());
    let (mut patterns, mut arguments) = (Vec::new(), Vec::new());
    let mut locals = Scope::new(&["p", "arguments"]);
    for argument in &custom.arguments {
        let Some(held) = argument.spec else {
            if let ArgumentKind::String(text) = &argument.kind {
                let parameter = format!(", {}: &str", locals.snake("text"));
                parse_parameters += &parameter;
                print_parameters += &parameter;
                arguments.push(quote!(#text));
            }
            continue;
        };
        let (variant, parsed, printed) = match held {
            Argument::Operand(_) | Argument::Operands => (quote!(Operands), "Vec<OperandRef>", "&[Value]"),
            Argument::Types(_) => (quote!(Types), "Vec<Type>", "&[Type]"),
            Argument::Slot(_) => (quote!(Slot), "Option<Attribute>", "Option<Attribute>"),
            Argument::Region(_) => (quote!(Regions), "Vec<Region>", "&[Region]"),
            Argument::Successor(_) => (quote!(Successors), "Vec<Block>", "&[Block]"),
            Argument::AttrDict => (quote!(AttrDict), "Vec<NamedAttribute>", "&[NamedAttribute]"),
        };
        let local = locals.snake(&argument.name);
        parse_parameters += &format!(", {local}: &mut {parsed}");
        print_parameters += &format!(", {local}: {printed}");
        patterns.push(quote!(#variant(#local)));
        arguments.push(quote!(#local));
    }
    let methods = vec![
        method(format!("fn {parse}(p: &mut Parser<'_>{parse_parameters}) -> Result<()>"), format!("Reads {replaces}.")),
        method(format!("fn {print}(p: &mut Printer<'_>{print_parameters})"), format!("Prints {replaces}.")),
    ];
    let value = quote! {
        Custom(
            |p, arguments| match arguments {
                [#(typed::ParseArgument::#patterns),*] => Self::#parse(p, #(#arguments),*),
                _ => typed::wrong_arguments(),
            },
            |p, arguments| match *arguments {
                [#(typed::PrintArgument::#patterns),*] => Self::#print(p, #(#arguments),*),
                _ => typed::wrong_arguments(),
            }
        )
    };
    (methods, value)
}
