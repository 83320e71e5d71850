//! Writes what a crate exports as Rust, with no bodies, documentation or private parts, in the order of the paths.

use std::collections::{BTreeMap, BTreeSet};

use quote::{ToTokens, quote};
use syn::{Attribute, Fields, ImplItem, Item, ItemImpl, TraitItem, Visibility, parse_quote};

use super::tree::{Target, Tree, defines, head, imports};

struct Outline<'a> {
    tree: &'a Tree,
    /// The roots of the crate, and of one that it re-exports whole.
    roots: [usize; 2],
    impls: BTreeMap<Target, Vec<&'a ItemImpl>>,
    /// The generated types that have methods written by hand, each with the root of its crate.
    views: BTreeSet<(usize, String)>,
    /// By path.
    texts: BTreeMap<String, String>,
}

/// `inner` is a crate that has no outline of its own, and is part of this one's.
pub fn of_crate(tree: &Tree, name: &str, inner: Option<&str>) -> String {
    let roots @ [root, _] = [name, inner.unwrap_or(name)].map(|name| tree.crates[name]);
    let mut outline = Outline { tree, roots, impls: BTreeMap::new(), views: BTreeSet::new(), texts: BTreeMap::new() };
    for (id, module) in tree.modules.iter().enumerate() {
        for item in &module.items {
            match item {
                Item::Impl(block) => outline.file_impl(id, block),
                Item::Macro(item)
                    if roots.contains(&module.root) && has(&item.attrs, "macro_export") && !is_hidden(&item.attrs) =>
                {
                    let own = item.ident.as_ref().unwrap();
                    outline.texts.insert(format!("{name}::{own}!"), String::new());
                }
                _ => {}
            }
        }
    }
    outline.add_module(root, name);
    for (module, view) in std::mem::take(&mut outline.views).into_iter().filter(|view| roots.contains(&view.0)) {
        outline.add(Target::Item(module, view.clone()), format!("{name}, on its generated {view}"));
    }
    outline.texts.iter().map(|(path, text)| format!("// {path}\n{text}\n")).collect()
}

impl<'a> Outline<'a> {
    fn file_impl(&mut self, module: usize, block: &'a ItemImpl) {
        let syn::Type::Path(ty) = &*block.self_ty else { return };
        let resolve = |path: &syn::Path| {
            self.tree.resolve(module, &path.segments.iter().map(|step| step.ident.to_string()).collect::<Vec<_>>())
        };
        let is_internal = |target| match target {
            Target::Item(module, name) => self.definitions(module, &name).any(|item| !is_exported(item)),
            Target::Module(_) => false,
        };
        if is_hidden(&block.attrs) || trait_of(block).and_then(resolve).is_some_and(is_internal) {
            return;
        }
        let has_public_member = block.items.iter().any(|item| bare_member(item.clone(), false).is_some());
        let view = (self.tree.modules[module].root, ty.path.segments.last().unwrap().ident.to_string());
        let target = match resolve(&ty.path) {
            Some(target) => target,
            None if has_public_member => {
                self.views.insert(view.clone());
                Target::Item(view.0, view.1)
            }
            None => return,
        };
        self.impls.entry(target).or_default().push(block);
    }

    fn definitions(&self, module: usize, name: &str) -> impl Iterator<Item = &'a Item> {
        self.tree.modules[module].items.iter().filter(move |item| !matches!(item, Item::Mod(_)) && defines(item, name))
    }

    fn add_module(&mut self, module: usize, prefix: &str) {
        let tree = self.tree;
        for item in &tree.modules[module].items {
            match item {
                Item::Use(item) if is_public(&item.vis, &item.attrs) => {
                    for import in imports(item) {
                        match (tree.resolve(module, &import.path), &*import.name) {
                            // Another crate's has an outline of its own.
                            (Some(Target::Module(all)), "*") if self.roots.contains(&tree.modules[all].root) => {
                                self.add_module(all, prefix);
                            }
                            (Some(target), name) if name != "*" => self.add(target, format!("{prefix}::{name}")),
                            (_, name) => {
                                let line = format!(
                                    "pub use {}{};\n",
                                    import.path.join("::"),
                                    if name == "*" { "::*" } else { "" }
                                );
                                *self.texts.entry(format!("{prefix}::{name}")).or_default() += &line;
                            }
                        }
                    }
                }
                _ if is_exported(item) => {
                    let name = head(item).unwrap().0.to_string();
                    self.add(tree.resolve(module, std::slice::from_ref(&name)).unwrap(), format!("{prefix}::{name}"));
                }
                _ => {}
            }
        }
    }

    fn add(&mut self, target: Target, path: String) {
        let (module, name) = match &target {
            Target::Module(module) => return self.add_module(*module, &path),
            Target::Item(module, name) => (*module, name),
        };
        let mut text: String = self.definitions(module, name).map(|item| unparse(bare_item(item.clone()))).collect();
        // The blocks of one header are joined, and sorted, so that moving a method to another file changes nothing.
        let mut blocks = BTreeMap::<String, ItemImpl>::new();
        for &block in self.impls.get(&target).into_iter().flatten() {
            let header = ItemImpl { attrs: Vec::new(), items: Vec::new(), ..block.clone() };
            let joined = blocks.entry(header.to_token_stream().to_string()).or_insert(header);
            joined
                .items
                .extend(block.items.iter().filter_map(|item| bare_member(item.clone(), trait_of(block).is_some())));
        }
        for mut block in blocks.into_values().filter(|block| trait_of(block).is_some() || !block.items.is_empty()) {
            block.items.sort_by_cached_key(|item| {
                if let ImplItem::Fn(item) = item { item.sig.ident.to_string() } else { String::new() }
            });
            text += &unparse(Item::Impl(block));
        }
        self.texts.insert(path, text);
    }
}

fn trait_of(block: &ItemImpl) -> Option<&syn::Path> {
    block.trait_.as_ref().map(|(path, _)| path)
}

fn unparse(item: Item) -> String {
    prettyplease::unparse(&parse_quote!(#item))
}

fn has(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(name))
}

fn is_hidden(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| attribute.meta.to_token_stream().to_string() == quote!(doc(hidden)).to_string())
}

fn is_public(visibility: &Visibility, attributes: &[Attribute]) -> bool {
    matches!(visibility, Visibility::Public(_)) && !is_hidden(attributes)
}

fn is_exported(item: &Item) -> bool {
    head(item).is_some_and(|(_, visibility, attributes)| is_public(visibility, attributes))
}

/// Keeps the attributes that a user's code can depend on.
fn trim(attributes: &mut Vec<Attribute>) {
    let kept = ["cfg", "deprecated", "derive", "non_exhaustive", "proc_macro", "repr"];
    attributes.retain(|attribute| kept.iter().any(|name| attribute.path().is_ident(name)));
}

fn bare_item(mut item: Item) -> Item {
    match &mut item {
        Item::Const(syn::ItemConst { attrs, expr, .. }) | Item::Static(syn::ItemStatic { attrs, expr, .. }) => {
            trim(attrs);
            **expr = parse_quote!(_);
        }
        Item::Enum(item) => {
            trim(&mut item.attrs);
            item.variants = item.variants.iter().filter(|variant| !is_hidden(&variant.attrs)).cloned().collect();
            for variant in &mut item.variants {
                trim(&mut variant.attrs);
                variant.fields.iter_mut().for_each(|field| trim(&mut field.attrs));
            }
        }
        Item::Fn(item) => {
            trim(&mut item.attrs);
            item.block.stmts.clear();
        }
        Item::Struct(item) => {
            trim(&mut item.attrs);
            bare_fields(&mut item.fields);
        }
        Item::Trait(item) => {
            trim(&mut item.attrs);
            item.items.retain_mut(|member| {
                let attributes = match member {
                    TraitItem::Const(member) => &mut member.attrs,
                    TraitItem::Type(member) => &mut member.attrs,
                    TraitItem::Fn(member) => {
                        member.default.iter_mut().for_each(|body| body.stmts.clear());
                        &mut member.attrs
                    }
                    _ => return false,
                };
                let is_shown = !is_hidden(attributes);
                trim(attributes);
                is_shown
            });
        }
        Item::Type(item) => trim(&mut item.attrs),
        _ => {}
    }
    item
}

/// That there are private fields matters, since it rules out a literal. Which they are does not.
fn bare_fields(fields: &mut Fields) {
    let mut shown: Vec<_> = fields.iter().filter(|field| is_public(&field.vis, &field.attrs)).cloned().collect();
    shown.iter_mut().for_each(|field| trim(&mut field.attrs));
    let has_private = shown.len() < fields.len();
    match fields {
        Fields::Named(all) => {
            all.named = shown.into_iter().chain(has_private.then(|| parse_quote!(_private: ()))).collect()
        }
        Fields::Unnamed(all) => all.unnamed = shown.into_iter().chain(has_private.then(|| parse_quote!(_))).collect(),
        Fields::Unit => {}
    }
}

/// Of a trait's members, only the types are the implementation's choice.
fn bare_member(mut item: ImplItem, is_of_trait: bool) -> Option<ImplItem> {
    match &mut item {
        ImplItem::Const(member) if is_public(&member.vis, &member.attrs) => {
            trim(&mut member.attrs);
            member.expr = parse_quote!(_);
        }
        ImplItem::Fn(member) if is_public(&member.vis, &member.attrs) => {
            trim(&mut member.attrs);
            member.block.stmts.clear();
        }
        ImplItem::Type(member) if is_of_trait => trim(&mut member.attrs),
        _ => return None,
    }
    Some(item)
}
