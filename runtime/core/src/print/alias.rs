//! Chooses, defines and prints aliases, with MLIR's names and in its order.
//!
//! A first pass prints the whole file to nowhere, and notes what it meets. Aliases are then sorted by how deeply
//! they hold others, so each is defined before it is used.

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};

use super::Printer;
use super::attribute::{Elision, Numbering};
use crate::builtin::{Extent, Held};
use crate::{AttrKind, Attribute, Context, Type, TypeKind};

/// What may have an alias.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Item {
    Type(Type),
    Attribute(Attribute),
    /// The location of this offset in the sources, which no attribute holds.
    Source(u32),
}

/// The printer's aliases, or its search for them.
#[derive(Default)]
pub(super) struct Aliases {
    /// Everything met that has an alias or may hold one, in the order met.
    visits: Vec<Visit>,
    indices: HashMap<Item, usize>,
    search: Option<Search>,
}

struct Visit {
    item: Item,
    name: Option<Cow<'static, str>>,
    /// What follows the name.
    number: u32,
    /// 0 if no alias is involved, and otherwise one more than that of the deepest part.
    depth: u32,
    /// Whether only ops' locations use it, so that its definition can wait for the end of the file.
    is_deferred: bool,
    /// The visits of its parts, while it is deferred.
    parts: Vec<usize>,
}

#[derive(Default)]
struct Search {
    /// The visit whose parts are being met.
    parent: Option<usize>,
    is_deferring: bool,
}

impl Aliases {
    #[inline]
    pub fn is_collecting(&self) -> bool {
        self.search.is_some()
    }

    fn undefer(&mut self, index: usize) {
        let mut pending = vec![index];
        while let Some(index) = pending.pop() {
            self.visits[index].is_deferred = false;
            pending.append(&mut self.visits[index].parts);
        }
    }

    /// Numbers the aliases, and returns their visits in the order of definition.
    fn assign(&mut self) -> Vec<usize> {
        let mut named: Vec<_> = (0..self.visits.len()).filter(|&index| self.visits[index].name.is_some()).collect();
        let key = |index: usize| {
            let visit = &self.visits[index];
            (visit.depth, !matches!(visit.item, Item::Type(_)), visit.name.as_deref().unwrap_or_default())
        };
        named.sort_by_key(|&index| key(index));
        // Only a name that ends in a digit can be the same as another with its number.
        let may_collide = named.iter().any(|&index| ends_in_digit(key(index).2));
        let (mut counts, mut taken) = (HashMap::<&str, u32>::default(), HashSet::default());
        let mut number = |name| {
            let count = counts.entry(name).or_default();
            while may_collide && !taken.insert(numbered(name, *count)) {
                *count += 1;
            }
            std::mem::replace(count, *count + 1)
        };
        let numbers: Vec<u32> = named.iter().map(|&index| number(key(index).2)).collect();
        named.iter().zip(numbers).for_each(|(&index, number)| self.visits[index].number = number);
        named
    }
}

impl Printer<'_> {
    /// Prints a whole file: aliases, what `print` writes, a line break, the aliases of locations, and resources.
    ///
    /// `print` runs twice if the context holds anything with an alias, or if it prints locations.
    pub(crate) fn print_file(&mut self, prints_locations: bool, mut print: impl FnMut(&mut Self)) {
        if prints_locations || self.cx.store.flags & (Extent::ALIAS | Extent::LOCATION) != 0 {
            let (out, flushed) = (std::mem::take(&mut self.out), self.flushed);
            self.aliases.search = Some(Search::default());
            print(self);
            (self.out, self.flushed, self.numbering, self.aliases.search) = (out, flushed, Numbering::default(), None);
            self.repeats = Default::default();
        }
        let named = self.aliases.assign();
        self.print_alias_definitions(&named, false);
        print(self);
        self.newline();
        self.print_alias_definitions(&named, true);
        self.print_file_metadata();
    }

    /// Tells whether this is the pass that looks for aliases, whose text is dropped.
    #[inline]
    pub(crate) fn is_collecting(&self) -> bool {
        self.aliases.is_collecting()
    }

    /// Prints the attribute's alias, if it has one. A hook calls this before it prints an attribute's body bare.
    #[inline]
    pub fn print_alias(&mut self, attribute: Attribute) -> bool {
        self.has_aliases() && self.print_item_alias(Item::Attribute(attribute), attribute.extent(self.cx))
    }

    /// As [`Printer::print_alias`], for a type.
    #[inline]
    pub fn print_type_alias(&mut self, ty: Type) -> bool {
        self.has_aliases() && self.print_item_alias(Item::Type(ty), ty.extent(self.cx))
    }

    #[inline]
    fn has_aliases(&self) -> bool {
        self.is_collecting() || !self.aliases.visits.is_empty()
    }

    fn print_item_alias(&mut self, item: Item, extent: Extent) -> bool {
        match self.is_collecting() {
            true => extent.flags & !Extent::SYMBOL == 0 || self.print_named_item(item),
            false => extent.flags & Extent::NAMED != 0 && self.print_named_item(item),
        }
    }

    pub(super) fn print_named_item(&mut self, item: Item) -> bool {
        if self.is_collecting() {
            self.visit(item);
            return true;
        }
        self.aliases.indices.get(&item).copied().map(|index| self.print_alias_name(index)).is_some()
    }

    fn print_alias_name(&mut self, index: usize) {
        let Visit { item, ref name, number, .. } = self.aliases.visits[index];
        let name = name.clone().expect("what is flagged as named has an alias");
        self.write(if matches!(item, Item::Type(_)) { "!" } else { "#" });
        self.write(&*name);
        if number > 0 {
            self.write(if ends_in_digit(&name) { "_" } else { "" });
            self.print_integer(number);
        }
    }

    fn print_alias_definitions(&mut self, named: &[usize], deferred: bool) {
        for &index in named {
            if self.aliases.visits[index].is_deferred == deferred {
                self.print_alias_name(index);
                self.write(" = ");
                self.print_item_in_full(self.aliases.visits[index].item);
                self.newline();
            }
        }
    }

    pub(super) fn print_item_in_full(&mut self, item: Item) {
        match item {
            Item::Type(ty) => self.print_type_in_full(ty),
            Item::Attribute(attribute) => self.print_attribute_in_full(attribute, Elision::Never),
            Item::Source(offset) => {
                self.write("loc(");
                self.print_source_location(offset);
                self.write(")");
            }
        }
    }

    /// Runs `print`; what it alone uses may be defined at the end of the file.
    pub(super) fn deferrable(&mut self, print: impl FnOnce(&mut Self)) {
        self.aliases.search.iter_mut().for_each(|search| search.is_deferring = true);
        print(self);
        self.aliases.search.iter_mut().for_each(|search| search.is_deferring = false);
    }

    fn visit(&mut self, item: Item) {
        let Some(Search { parent, is_deferring }) = self.aliases.search else { return };
        let next = self.aliases.visits.len();
        let index = *self.aliases.indices.entry(item).or_insert(next);
        if index == next {
            let name = alias_name(self.cx, item).map(as_identifier);
            let depth = name.is_some().into();
            self.aliases.visits.push(Visit {
                item,
                name,
                number: 0,
                depth,
                is_deferred: is_deferring,
                parts: Vec::new(),
            });
            self.aliases.search = Some(Search { parent: Some(index), is_deferring });
            self.print_item_in_full(item);
            self.aliases.search = Some(Search { parent, is_deferring });
        } else if !is_deferring && self.aliases.visits[index].is_deferred {
            self.aliases.undefer(index);
        }
        let depth = self.aliases.visits[index].depth;
        if let Some(parent) = parent.map(|parent| &mut self.aliases.visits[parent]).filter(|_| depth > 0) {
            parent.depth = parent.depth.max(depth + 1);
            if parent.is_deferred {
                parent.parts.push(index);
            }
        }
    }
}

fn ends_in_digit(name: &str) -> bool {
    name.ends_with(|last: char| last.is_ascii_digit())
}

fn numbered(name: &str, number: u32) -> String {
    match number {
        0 => name.to_owned(),
        _ => format!("{name}{}{number}", if ends_in_digit(name) { "_" } else { "" }),
    }
}

/// Spells a name so that it reads back as an alias. With a `.`, it would be a dialect's attribute or type.
fn as_identifier(name: Cow<'static, str>) -> Cow<'static, str> {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"$_-".contains(&byte);
    let starts_well = name.starts_with(|first: char| !first.is_ascii_digit());
    if starts_well && name.bytes().all(is_plain) {
        return name;
    }
    let spell = |byte: u8| match byte {
        b' ' => "_".to_owned(),
        _ if is_plain(byte) => char::from(byte).to_string(),
        _ => format!("{byte:X}"),
    };
    let spelled: String = name.bytes().map(spell).collect();
    if spelled.starts_with(|first: char| !first.is_ascii_digit()) { spelled } else { format!("_{spelled}") }.into()
}

fn alias_name(cx: &Context, item: Item) -> Option<Cow<'static, str>> {
    let by_hook = match item {
        Item::Type(ty) => cx.store.derived.aliases.get(&Held::Type(ty)),
        Item::Attribute(attribute) => cx.store.derived.aliases.get(&Held::Attribute(attribute)),
        Item::Source(_) => None,
    };
    by_hook.cloned().map(Cow::from).or_else(|| fixed_alias_name(cx, item).map(Cow::from))
}

fn fixed_alias_name(cx: &Context, item: Item) -> Option<&'static str> {
    match item {
        Item::Source(_) => Some("loc"),
        Item::Type(ty) if ty.extent(cx).flags & Extent::NAMED == 0 => None,
        Item::Type(ty) => match ty.kind(cx) {
            TypeKind::Dialect(def, _) => def.spec(cx).alias,
            _ => Some("tuple"),
        },
        Item::Attribute(attribute) => match attribute.kind(cx) {
            AttrKind::AffineMap(_) => Some("map"),
            AttrKind::IntegerSet(_) => Some("set"),
            AttrKind::Location(_) => Some("loc"),
            AttrKind::Distinct(_, held) if *held != Attribute::UNIT => Some("distinct"),
            AttrKind::Dialect(def, _) => def.spec(cx).alias,
            _ => None,
        },
    }
}
