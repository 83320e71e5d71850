//! Sums up generated code for a person: what can be called, apart from the tables behind it.

use proc_macro2::{Group, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Attribute, ImplItem, Item, TraitItem, Visibility};

use super::Module;
use super::layout::unparse;
use super::names::Names;
use super::shortcut::items;
use crate::ods::{About, Dialect};

/// Lines of a table are joined up to this many columns.
const WIDTH: usize = 120;

/// The Rust of one definition, without its documentation and bodies.
#[doc(hidden)]
pub struct Digest {
    /// The name of its type.
    pub class: String,
    /// Its public items, with one line for each function.
    pub signatures: String,
    /// Its spec, which may be empty.
    pub tables: String,
}

impl Module {
    pub(crate) fn into_digests(self) -> Vec<Digest> {
        let digests = self.sections.into_iter().map(|section| {
            let (mut signatures, mut tables) = (Vec::new(), Vec::new());
            sort(items(section.code), &mut signatures, &mut tables);
            Digest { class: section.class.to_string(), signatures: signatures.join("\n"), tables: tables.join("\n") }
        });
        brogue_support::with_stack_for(self.frame.longest_method, || digests.collect())
    }
}

/// Returns the name of the type that stands for a definition.
pub(crate) fn class_of(dialect: &Dialect, about: &About) -> Option<String> {
    let Names { ops, attributes, types, enums, clauses, interfaces, passes, .. } = Names::new(dialect, false);
    let names = [ops, attributes, types, enums, clauses, interfaces, passes].into_iter().flatten();
    dialect.abouts().zip(names).find(|(each, _)| std::ptr::eq(*each, about)).map(|(_, names)| names.class.to_string())
}

fn sort(items: Vec<Item>, signatures: &mut Vec<String>, tables: &mut Vec<String>) {
    for item in items {
        match item {
            Item::Mod(module) => sort(module.content.unwrap_or_default().1, signatures, tables),
            Item::Static(mut table) => {
                *table.expr = syn::parse2(terse(table.expr.to_token_stream())).expect("it is still an expression");
                tables.push(Line::read(&unparse(Item::Static(table))).iter().map(Line::packed).collect());
            }
            _ => signatures
                .extend(outward(item).map(|item| {
                    Line::read(&unparse(item)).iter().map(Line::with_whole_signatures).collect::<String>()
                })),
        }
    }
}

/// Leaves out what only the compiler needs: each `&`, the path before a name, and `..Slot::EMPTY`.
fn terse(tokens: TokenStream) -> TokenStream {
    let (tokens, mut kept) = (Vec::from_iter(tokens), TokenStream::new());
    let is = |token: &TokenTree, mark| matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark);
    let mut rest = &tokens[..];
    while let [first, after @ ..] = rest {
        rest = match (first, after) {
            (_, [second, ..]) if is(first, '.') && is(second, '.') => &[],
            (TokenTree::Ident(_), [one, two, TokenTree::Ident(next), ..]) if is(one, ':') && is(two, ':') => {
                // Every definition's table has this one name, so its module says more.
                kept.extend((next == "SPEC").then(|| first.clone()));
                &after[2 + usize::from(next == "SPEC")..]
            }
            (TokenTree::Group(group), _) => {
                let inner = brogue_support::with_stack(|| terse(group.stream()));
                kept.extend([TokenTree::from(Group::new(group.delimiter(), inner))]);
                after
            }
            _ => {
                kept.extend((!is(first, '&')).then(|| first.clone()));
                after
            }
        };
    }
    kept
}

/// Leaves of an item what its user sees.
fn outward(mut item: Item) -> Option<Item> {
    let is_public = |visibility: &Visibility| matches!(visibility, Visibility::Public(_));
    let is_seen = match &mut item {
        Item::Const(item) => is_public(&item.vis) && bare(&mut item.attrs),
        Item::Type(item) => is_public(&item.vis) && bare(&mut item.attrs),
        Item::Fn(item) => {
            item.block.stmts.clear();
            is_public(&item.vis) && bare(&mut item.attrs)
        }
        Item::Struct(item) => {
            item.fields.iter_mut().for_each(|field| field.attrs.clear());
            is_public(&item.vis) && bare(&mut item.attrs)
        }
        Item::Enum(item) => {
            item.variants.iter_mut().for_each(|case| case.attrs.clear());
            is_public(&item.vis) && bare(&mut item.attrs)
        }
        Item::Trait(item) => {
            item.items.retain_mut(|member| {
                let TraitItem::Fn(method) = member else { return false };
                method.default.iter_mut().for_each(|body| body.stmts.clear());
                bare(&mut method.attrs)
            });
            is_public(&item.vis) && bare(&mut item.attrs)
        }
        Item::Impl(item) => {
            item.items.retain_mut(|member| match member {
                ImplItem::Const(member) => is_public(&member.vis) && bare(&mut member.attrs),
                ImplItem::Fn(member) => {
                    member.block.stmts.clear();
                    is_public(&member.vis) && bare(&mut member.attrs)
                }
                _ => false,
            });
            !item.items.is_empty() && bare(&mut item.attrs)
        }
        _ => false,
    };
    is_seen.then_some(item)
}

/// Drops an item's attributes, and tells whether they let it be seen.
fn bare(attributes: &mut Vec<Attribute>) -> bool {
    let hides = |each: Attribute| each.meta.require_list().is_ok_and(|list| list.tokens.to_string() == "hidden");
    !attributes.drain(..).any(hides)
}

/// A line of formatted code. One that opens a bracket has the lines up to the one that closes it.
struct Line<'t> {
    text: &'t str,
    inner: Vec<Line<'t>>,
    /// It may open a bracket in turn, as `) -> Vec<` does.
    closer: Option<Box<Line<'t>>>,
}

impl<'t> Line<'t> {
    fn read(text: &'t str) -> Vec<Self> {
        let mut lines = text.lines().peekable();
        std::iter::from_fn(|| Self::next(&mut lines)).collect()
    }

    fn next(lines: &mut std::iter::Peekable<std::str::Lines<'t>>) -> Option<Self> {
        let text = lines.next()?;
        let mut inner = Vec::new();
        while lines.peek().is_some_and(|next| indent(next).len() > indent(text).len()) {
            inner.extend(brogue_support::with_stack(|| Self::next(lines)));
        }
        let closer = if !inner.is_empty() && text.ends_with(['(', '[', '{', '<']) { Self::next(lines) } else { None };
        Some(Line { text, inner, closer: closer.map(Box::new) })
    }

    /// Returns all of it on one line, with no indentation.
    fn joined(&self) -> String {
        let parts = self.inner.iter().map(Line::joined);
        // The lines under one that opens no bracket go on with a chain of methods.
        let Some(closer) = &self.closer else { return self.text.trim().to_owned() + &parts.collect::<String>() };
        let inner = parts.collect::<Vec<_>>().join(" ");
        let space = if self.text.ends_with('{') { " " } else { "" };
        format!("{}{space}{}{space}{}", self.text.trim(), inner.trim_end_matches(','), closer.joined())
    }

    fn with_whole_signatures(&self) -> String {
        match &self.closer {
            Some(closer) if self.text.ends_with('{') => {
                let inner: String = self.inner.iter().map(Line::with_whole_signatures).collect();
                format!("{}\n{inner}{}\n", self.text, closer.text)
            }
            _ => {
                let line = self.joined();
                let line =
                    line.strip_suffix(" {}").filter(|_| line.contains("fn ")).map_or(line.clone(), |signature| {
                        // In a trait, a body says that the method may be left out.
                        signature.to_owned() + if line.starts_with("pub ") { ";" } else { " { .. }" }
                    });
                format!("{}{line}\n", indent(self.text))
            }
        }
    }

    /// Joins what fits and each row that holds no other, and fills the lines of a list of small things.
    fn packed(&self) -> String {
        let (margin, line) = (indent(self.text), self.joined());
        let is_row = !margin.is_empty() && self.text.ends_with('{') && line.matches('{').count() == 1;
        let Some(closer) = self.closer.as_ref().filter(|_| !is_row && margin.len() + line.len() > WIDTH) else {
            return format!("{margin}{line}\n");
        };
        let (mut text, mut open_row) = (format!("{}\n", self.text), None);
        for inner in &self.inner {
            let packed = inner.packed();
            let is_small = self.text.ends_with('[') && packed.lines().count() == 1 && !packed.contains('{');
            match open_row.filter(|&start| is_small && text.len() - start + packed.trim().len() <= WIDTH) {
                Some(_) => text.replace_range(text.len() - 1.., &format!(" {}", packed.trim_start())),
                None => {
                    open_row = is_small.then_some(text.len());
                    text += &packed;
                }
            }
        }
        text + &closer.packed()
    }
}

fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}
