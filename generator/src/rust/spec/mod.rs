//! Writes a spec as the Rust expression that builds it.

use brogue_spec::{
    Argument, Arity, CallRole, Constant, Constraint, Custom, DefSpec, DefSyntax, Directive, EdgeSpec, EffectSpec,
    Element, EnumSpec, Inference, OilistClause, OpSpec, OpSyntax, OptionalGroup, Part, Predicate, RegionSpec, Repr,
    Roles, Slot, Step, StructEntry, SuccessorSpec, Traits, TypeList, ValueGroup,
};
use brogue_support::with_stack;
use proc_macro2::{Delimiter, Ident, Literal, Punct, Spacing, TokenStream};
use quote::{TokenStreamExt, quote};

use super::names::{Names, PerPart};
use super::tokens::{commas, enclose, join, path, word};

mod transforms;

/// Writes the spec of one definition, for a module of its own.
#[derive(Clone, Copy)]
pub(super) struct SpecWriter<'a> {
    pub names: &'a Names<'a>,
    /// The constants that stand for an op's indices, so that a new clause changes no line about the others.
    pub indices: Option<&'a PerPart<Ident>>,
}

/// The fields of a struct expression. Those that the struct's `EMPTY` has are left out.
#[derive(Default)]
struct Fields(TokenStream);

impl Fields {
    fn add(&mut self, name: &str, value: TokenStream) -> &mut Self {
        self.0.append(word(name));
        self.0.append(Punct::new(':', Spacing::Alone));
        self.0.extend([value]);
        self.0.append(Punct::new(',', Spacing::Alone));
        self
    }

    fn option<T>(&mut self, name: &str, value: Option<T>, write: impl FnOnce(T) -> TokenStream) -> &mut Self {
        match value.map(write) {
            Some(value) => self.add(name, quote!(Some(#value))),
            None => self,
        }
    }

    fn flag(&mut self, name: &str, value: bool) -> &mut Self {
        if value { self.add(name, quote!(true)) } else { self }
    }

    fn list<T>(&mut self, name: &str, items: &[T], write: impl Fn(&T) -> TokenStream) -> &mut Self {
        if items.is_empty() { self } else { self.add(name, slice(items, write)) }
    }

    fn finish(&mut self, class: &str) -> TokenStream {
        let (class, fields) = (word(class), std::mem::take(&mut self.0));
        enclose(quote!(#class), Delimiter::Brace, join(fields, quote!(..#class::EMPTY)))
    }
}

impl SpecWriter<'_> {
    pub fn op(self, op: &OpSpec) -> TokenStream {
        let mut fields = Fields::default();
        fields
            .add("name", text(&op.name))
            .add("class", text(&op.class))
            .list("operands", op.operands, |group| self.group(group))
            .list("results", op.results, |group| self.group(group))
            .list("slots", op.slots, |slot| self.slot(slot))
            .list("regions", op.regions, |region| self.region(region))
            .list("successors", op.successors, |successor| self.successor(successor));
        if let Some(traits) = traits(op.traits) {
            fields.add("traits", traits);
        }
        fields
            .list("markers", op.markers, text)
            .list("parents", op.parents, text)
            .option("implicit_terminator", op.implicit_terminator.as_ref(), text)
            .option("default_dialect", op.default_dialect.as_ref(), text)
            .list("constraints", op.constraints, |constraint| self.constraint(constraint))
            .list("bindings", op.bindings, |&index| self.index(Part::Operand(index)))
            .list("inferred_results", op.inferred_results, |inference| self.inference(inference))
            .list("effects", op.effects, |effect| self.effect(effect))
            .list("requires", op.requires, |each| self.requirement(each))
            .list("computes", op.computes, |each| self.expr(each))
            .option("speculatable", op.speculatable, |each| borrow(self.expr(each)))
            .option("picks", op.picks, |each| borrow(self.expr(each)));
        if *op.roles != Roles::EMPTY {
            fields.add("roles", borrow(self.roles(op.roles)));
        }
        fields.add("syntax", self.op_syntax(op.syntax)).finish("OpSpec")
    }

    fn effect(self, &EffectSpec { kind, on, resource }: &EffectSpec) -> TokenStream {
        let (kind, on) = (unit("EffectKind", kind), option(on, |part| self.part(part)));
        quote!(EffectSpec { kind: #kind, on: #on, resource: #resource })
    }

    fn roles(self, roles: &Roles) -> TokenStream {
        let operand = |group| self.index(Part::Operand(group));
        let call = |CallRole { callee, arguments, checked_against }| {
            let (callee, arguments, against) =
                (self.part(callee), option(arguments, operand), option(checked_against.as_ref(), text));
            quote!(CallRole { callee: #callee, arguments: #arguments, checked_against: #against })
        };
        let edge = |edge: &EdgeSpec| {
            let [from, to] = [edge.from, edge.to].map(|end| option(end, |region| self.index(Part::Region(region))));
            let operands = option(edge.operands, operand);
            quote!(EdgeSpec { from: #from, to: #to, operands: #operands })
        };
        Fields::default()
            .option("call", roles.call, call)
            .option("function_type", roles.function_type, |slot| self.index(Part::Slot(slot)))
            .list("edges", roles.edges, edge)
            .option("forwarded", roles.forwarded, operand)
            .option("bounds", roles.bounds, |groups| array(groups.map(operand)))
            .option("viewed", roles.viewed, operand)
            .option("inlines_under", roles.inlines_under.as_ref(), text)
            .finish("Roles")
    }

    pub fn def(self, def: &DefSpec) -> TokenStream {
        let syntax = match def.syntax {
            DefSyntax::Hook => quote!(DefSyntax::Hook),
            DefSyntax::Format(elements) => call("DefSyntax", "Format", [self.elements(elements)]),
        };
        Fields::default()
            .add("name", text(&def.name))
            .list("parameters", def.parameters, |slot| self.slot(slot))
            .add("syntax", syntax)
            .option("self_type", def.self_type, number)
            .option("typed_by", def.typed_by, number)
            .option("shaped_by", def.shaped_by, |pair| array(pair.map(number)))
            .option("alias", def.alias.as_ref(), text)
            .list("markers", def.markers, text)
            .list("requires", def.requires, |each| self.requirement(each))
            .finish("DefSpec")
    }

    pub fn enumeration(self, spec: &EnumSpec) -> TokenStream {
        let EnumSpec { summary, prints_groups, .. } = spec;
        let (width, separator) = (number(spec.width), option(spec.separator.as_ref(), text));
        let cases = slice(spec.cases, |&(spelling, value)| {
            let value = number(value);
            quote!((#spelling, #value))
        });
        quote! {
            EnumSpec {
                summary: #summary, width: #width, cases: #cases, separator: #separator, prints_groups: #prints_groups
            }
        }
    }

    pub fn constraint(self, constraint: &Constraint) -> TokenStream {
        let (summary, predicate) = (constraint.summary, self.predicate(&constraint.predicate));
        quote!(Constraint { summary: #summary, predicate: #predicate })
    }

    fn shared(self, constraint: &'static Constraint) -> TokenStream {
        let name = self.names.constraint(constraint);
        quote!(&#name)
    }

    fn index(self, part: Part) -> TokenStream {
        let (Part::Operand(at) | Part::Result(at) | Part::Slot(at) | Part::Region(at) | Part::Successor(at)) = part;
        self.indices.map_or_else(|| number(at), |indices| quote::ToTokens::to_token_stream(&indices[part]))
    }

    fn slots(self, slots: &[u16]) -> TokenStream {
        slice(slots, |&slot| self.index(Part::Slot(slot)))
    }

    fn part(self, part: Part) -> TokenStream {
        let variant = match part {
            Part::Operand(_) => "Operand",
            Part::Result(_) => "Result",
            Part::Slot(_) => "Slot",
            Part::Region(_) => "Region",
            Part::Successor(_) => "Successor",
        };
        call("Part", variant, [self.index(part)])
    }

    fn group(self, group: &ValueGroup) -> TokenStream {
        let (name, constraint) = (group.name, self.shared(group.constraint));
        let arity = match group.arity {
            Arity::Nested(slot) => call("Arity", "Nested", [self.index(Part::Slot(slot))]),
            plain => unit("Arity", plain),
        };
        quote!(ValueGroup { name: #name, arity: #arity, constraint: #constraint })
    }

    fn region(self, &RegionSpec { name, variadic, constraint }: &RegionSpec) -> TokenStream {
        let constraint = self.shared(constraint);
        quote!(RegionSpec { name: #name, variadic: #variadic, constraint: #constraint })
    }

    fn successor(self, &SuccessorSpec { name, variadic, arguments }: &SuccessorSpec) -> TokenStream {
        let arguments = option(arguments, |group| self.index(Part::Operand(group)));
        quote!(SuccessorSpec { name: #name, variadic: #variadic, arguments: #arguments })
    }

    fn slot(self, slot: &Slot) -> TokenStream {
        let &Slot { name, repr, constraint, optional, default, is_property, is_encoded_as_attribute } = slot;
        Fields::default()
            .add("name", text(&name))
            .add("repr", self.repr(repr))
            .add("constraint", self.shared(constraint))
            .flag("optional", optional)
            .option("default", default.as_ref(), constant)
            .flag("is_property", is_property)
            .flag("is_encoded_as_attribute", is_encoded_as_attribute)
            .finish("Slot")
    }

    fn repr(self, repr: Repr) -> TokenStream {
        let cases = |spec| {
            let module = &self.names.enumeration(spec).1.module;
            quote!(&super::#module::SPEC)
        };
        let nested = |variant, item: &Repr| call("Repr", variant, [borrow(with_stack(|| self.repr(*item)))]);
        match repr {
            Repr::Attribute
            | Repr::Unit
            | Repr::UnitProperty
            | Repr::Bool
            | Repr::Index
            | Repr::String
            | Repr::SymbolName
            | Repr::FlatSymbolRef
            | Repr::AffineMap
            | Repr::Type => unit("Repr", repr),
            Repr::Typed(ty) => call("Repr", "Typed", [borrow(constant(ty))]),
            Repr::Integer(width, sign) => call("Repr", "Integer", [number(width), unit("Signedness", sign)]),
            Repr::Float(width) => call("Repr", "Float", [number(width)]),
            Repr::TypeDef(name) => call("Repr", "TypeDef", [text(&name)]),
            Repr::AttrDef(name) => call("Repr", "AttrDef", [text(&name)]),
            Repr::Enum(spec) => call("Repr", "Enum", [cases(spec)]),
            Repr::BareEnum(spec) => call("Repr", "BareEnum", [cases(spec)]),
            Repr::EnumDef(name, spec) => call("Repr", "EnumDef", [text(&name), cases(spec)]),
            Repr::DenseArray(item) => nested("DenseArray", item),
            Repr::Array(item) => nested("Array", item),
            Repr::List(item) => nested("List", item),
            Repr::BracketedList(item) => nested("BracketedList", item),
            Repr::Maybe(item, is_tagged) => {
                call("Repr", "Maybe", [borrow(with_stack(|| self.repr(*item))), quote!(#is_tagged)])
            }
        }
    }

    fn predicate(self, predicate: &Predicate) -> TokenStream {
        let inner = |predicate: &Predicate| with_stack(|| self.predicate(predicate));
        let (variant, arguments) = match *predicate {
            Predicate::And(all) => ("And", vec![slice(all, inner)]),
            Predicate::Or(any) => ("Or", vec![slice(any, inner)]),
            Predicate::Not(denied) => ("Not", vec![borrow(inner(denied))]),
            Predicate::Is(kind) => ("Is", vec![unit("Kind", kind)]),
            Predicate::Integer(width, sign) => {
                ("Integer", vec![option(width, number), option(sign, |sign| unit("Signedness", sign))])
            }
            Predicate::Def(name) => ("Def", vec![text(&name)]),
            Predicate::Has(marker) => ("Has", vec![text(&marker)]),
            Predicate::Equals(value) => ("Equals", vec![constant(&value)]),
            Predicate::Compare(how, bound) => ("Compare", vec![unit("Comparison", how), number(bound)]),
            Predicate::WithinBits(mask) => ("WithinBits", vec![number(mask)]),
            Predicate::PowerOfTwo => return unit("Predicate", predicate),
            Predicate::Sorted { strict } => return quote!(Predicate::Sorted { strict: #strict }),
            Predicate::On(term, holds) => ("On", vec![self.term(term), borrow(inner(holds))]),
            Predicate::Each(holds) => ("Each", vec![borrow(inner(holds))]),
            Predicate::Same(terms) => ("Same", vec![slice(terms, |term| self.term(term))]),
            Predicate::Hook(name) => ("Hook", vec![text(&name)]),
        };
        call("Predicate", variant, arguments)
    }

    fn term(self, term: &[Step]) -> TokenStream {
        slice(term, |&step| match step {
            Step::Type
            | Step::ElementType
            | Step::ElementTypeOrSelf
            | Step::Shape
            | Step::ScalableDims
            | Step::ElementCount
            | Step::Width
            | Step::Length
            | Step::DropLast
            | Step::Flatten
            | Step::Elements
            | Step::Inputs
            | Step::Results => unit("Step", step),
            Step::Part(part) => call("Step", "Part", [self.part(part)]),
            Step::Constant(value) => call("Step", "Constant", [constant(&value)]),
            Step::WithElementType(ty) => call("Step", "WithElementType", [constant(&ty)]),
            Step::Item(index) => call("Step", "Item", [number(index)]),
            Step::Parameter(index) => call("Step", "Parameter", [number(index)]),
            Step::Hook(name) => call("Step", "Hook", [text(&name)]),
        })
    }

    fn inference(self, inference: &Inference) -> TokenStream {
        let (target, source) = (self.part(inference.target), self.term(inference.source));
        quote!(Inference { target: #target, source: #source })
    }

    fn op_syntax(self, syntax: OpSyntax) -> TokenStream {
        match syntax {
            OpSyntax::Generic | OpSyntax::Hook | OpSyntax::Function => unit("OpSyntax", syntax),
            OpSyntax::Format { elements, inferred, infers_results } => {
                let (elements, inferred) = (self.elements(elements), slice(inferred, |each| self.inference(each)));
                quote!(OpSyntax::Format { elements: #elements, inferred: #inferred, infers_results: #infers_results })
            }
        }
    }

    fn elements(self, elements: &[Element]) -> TokenStream {
        with_stack(|| slice(elements, |&element| self.element(element)))
    }

    fn element(self, element: Element) -> TokenStream {
        let (variant, arguments) = match element {
            Element::Space | Element::Newline | Element::Operands | Element::Regions | Element::Successors => {
                return unit("Element", element);
            }
            Element::AttrDict { keyword, elided, operand_segments, result_segments } => {
                let elided = self.slots(elided);
                return quote!(Element::AttrDict {
                    keyword: #keyword,
                    elided: #elided,
                    operand_segments: #operand_segments,
                    result_segments: #result_segments
                });
            }
            Element::PropDict { elided, operand_segments, result_segments } => {
                let elided = self.slots(elided);
                return quote!(Element::PropDict {
                    elided: #elided, operand_segments: #operand_segments, result_segments: #result_segments
                });
            }
            Element::Literal(word) => ("Literal", vec![text(&word)]),
            Element::Operand(at) => ("Operand", vec![self.index(Part::Operand(at))]),
            Element::Slot(at) => ("Slot", vec![self.index(Part::Slot(at))]),
            Element::QualifiedSlot(at) => ("QualifiedSlot", vec![self.index(Part::Slot(at))]),
            Element::Keyword(at, error) => ("Keyword", vec![self.index(Part::Slot(at)), option(error.as_ref(), text)]),
            Element::Quoted(at) => ("Quoted", vec![self.index(Part::Slot(at))]),
            Element::Flag(at) => ("Flag", vec![self.index(Part::Slot(at))]),
            Element::Region(at) => ("Region", vec![self.index(Part::Region(at))]),
            Element::Successor(at) => ("Successor", vec![self.index(Part::Successor(at))]),
            Element::Types(types) => ("Types", vec![self.types(types)]),
            Element::StrippedTypes(types, def) => ("StrippedTypes", vec![self.types(types), text(&def)]),
            Element::FunctionalType(from, to) => ("FunctionalType", vec![self.types(from), self.types(to)]),
            Element::Optional(group) => ("Optional", vec![self.optional_group(group)]),
            Element::Oilist(clauses) => ("Oilist", vec![slice(clauses, |clause| self.oilist_clause(clause))]),
            Element::Each(item) => ("Each", vec![self.elements(item)]),
            Element::Bind(at, item) => ("Bind", vec![self.index(Part::Operand(at)), self.elements(item)]),
            Element::Custom(custom) => ("Custom", vec![self.custom(custom)]),
            Element::Params(slots) => ("Params", vec![self.slots(slots)]),
            Element::Struct(entries) => ("Struct", vec![slice(entries, |entry| self.struct_entry(entry))]),
        };
        call("Element", variant, arguments)
    }

    fn types(self, types: TypeList) -> TokenStream {
        match types {
            TypeList::Operand(at) => call("TypeList", "Operand", [self.index(Part::Operand(at))]),
            TypeList::Result(at) => call("TypeList", "Result", [self.index(Part::Result(at))]),
            TypeList::Operands | TypeList::Results => unit("TypeList", types),
        }
    }

    fn optional_group(self, &OptionalGroup { then, otherwise, anchor, inverted }: &OptionalGroup) -> TokenStream {
        let (then, otherwise) = (self.elements(then), self.elements(otherwise));
        let anchor = slice(anchor, |&part| self.part(part));
        quote!(&OptionalGroup { then: #then, otherwise: #otherwise, anchor: #anchor, inverted: #inverted })
    }

    fn oilist_clause(self, &OilistClause { keyword, elements, anchor, required }: &OilistClause) -> TokenStream {
        let (elements, anchor) = (self.elements(elements), slice(anchor, |&part| self.part(part)));
        quote!(OilistClause { keyword: #keyword, elements: #elements, anchor: #anchor, required: #required })
    }

    fn custom(self, &Custom { hook, arguments, shipped }: &Custom) -> TokenStream {
        let shipped = option(shipped, directive);
        let arguments = slice(arguments, |&argument| match argument {
            Argument::Operands | Argument::AttrDict => unit("Argument", argument),
            Argument::Operand(at) => call("Argument", "Operand", [self.index(Part::Operand(at))]),
            Argument::Slot(at) => call("Argument", "Slot", [self.index(Part::Slot(at))]),
            Argument::Region(at) => call("Argument", "Region", [self.index(Part::Region(at))]),
            Argument::Successor(at) => call("Argument", "Successor", [self.index(Part::Successor(at))]),
            Argument::Types(types) => call("Argument", "Types", [self.types(types)]),
        });
        quote!(&Custom { hook: #hook, arguments: #arguments, shipped: #shipped })
    }

    fn struct_entry(self, &StructEntry { slot, value }: &StructEntry) -> TokenStream {
        let (slot, value) = (self.index(Part::Slot(slot)), self.element(value));
        quote!(StructEntry { slot: #slot, value: #value })
    }
}

pub(super) fn directive(directive: Directive) -> TokenStream {
    match directive {
        Directive::DynamicIndexList(open) => quote!(Directive::DynamicIndexList(#open)),
        Directive::DimensionList => unit("Directive", directive),
    }
}

fn array(items: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    enclose(TokenStream::new(), Delimiter::Bracket, commas(&mut items.into_iter()))
}

fn traits(set: Traits) -> Option<TokenStream> {
    let mut names = Traits::NAMED.iter().filter(|(_, one)| set.has(*one)).map(|(name, _)| word(name));
    let first = names.next()?;
    Some(quote!(Traits::#first #(.with(Traits::#names))*))
}

fn constant(value: &Constant) -> TokenStream {
    match value {
        Constant::Text(spelling) => call("Constant", "Text", [text(spelling)]),
        Constant::Def(name, parameters) => {
            call("Constant", "Def", [text(name), with_stack(|| slice(parameters, constant))])
        }
    }
}

/// Writes an integer with no suffix.
pub(super) fn number(value: impl Into<i128>) -> TokenStream {
    let value = value.into();
    let (sign, magnitude) = ((value < 0).then(|| quote!(-)), Literal::u128_unsuffixed(value.unsigned_abs()));
    quote!(#sign #magnitude)
}

fn text(text: &&str) -> TokenStream {
    quote!(#text)
}

fn borrow(value: TokenStream) -> TokenStream {
    join(quote!(&), value)
}

fn slice<T>(items: &[T], write: impl Fn(&T) -> TokenStream) -> TokenStream {
    enclose(quote!(&), Delimiter::Bracket, commas(&mut items.iter().map(write)))
}

fn option<T>(value: Option<T>, write: impl FnOnce(T) -> TokenStream) -> TokenStream {
    value.map(write).map_or_else(|| quote!(None), |value| quote!(Some(#value)))
}

/// Writes a variant that has no fields, whose `Debug` form is its name.
fn unit(class: &str, variant: impl std::fmt::Debug) -> TokenStream {
    path(class, &format!("{variant:?}"))
}

fn call(class: &str, variant: &str, arguments: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    enclose(path(class, variant), Delimiter::Parenthesis, commas(&mut arguments.into_iter()))
}
