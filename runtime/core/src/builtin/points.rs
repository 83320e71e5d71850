//! Interns the locations that are one point in a file.
//!
//! A file of bytecode has one for each op, and mostly in rising order. One that lies past all others of its file must be
//! new, so it needs no place in the table of attributes, where it would cost a miss of the cache.

use foldhash::HashMap;

use super::{AttrKind, Attribute, Identifier, LocationKind};
use crate::Context;

type LineAndColumn = (u32, u32);

/// For each file, the points that lay past all others when they were made.
#[derive(Default)]
pub(super) struct Points(HashMap<Identifier, Vec<(LineAndColumn, Attribute)>>);

impl Points {
    /// Returns the attribute of this kind, if it is one of them.
    pub(super) fn find(&self, kind: &AttrKind) -> Option<Attribute> {
        let AttrKind::Location(LocationKind::File { file, line, column, end: None }) = *kind else { return None };
        let rising = self.0.get(&file)?;
        rising.binary_search_by_key(&(line, column), |point| point.0).ok().map(|at| rising[at].1)
    }
}

impl Context {
    /// Returns `loc("file":line:column)`.
    #[inline]
    pub(crate) fn point_location(&mut self, file: Identifier, line: u32, column: u32) -> Attribute {
        let kind = AttrKind::Location(LocationKind::File { file, line, column, end: None });
        let extent = super::Extent::of_file_location(file.text(self));
        let rising = self.store.points.0.entry(file).or_default();
        if rising.last().is_some_and(|last| last.0 >= (line, column)) {
            return self.store.points.find(&kind).unwrap_or_else(|| self.intern_by_hash(kind));
        }
        let attribute = Attribute(self.store.attributes.add_unlisted((kind, extent)));
        rising.push(((line, column), attribute));
        self.store.flags |= super::Extent::NAMED;
        attribute
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_has_one_attribute_in_whatever_order_points_are_made() {
        let mut cx = Context::new();
        let files = ["a", "b"].map(|name| cx.identifier(name));
        let points = [(0, 5, 1), (0, 7, 2), (1, 7, 2), (0, 6, 9), (0, 7, 1), (0, 7, 3), (1, 1, 1)];
        let kinds = points.map(|(file, line, column)| {
            AttrKind::Location(LocationKind::File { file: files[file], line, column, end: None })
        });
        let made = kinds.clone().map(|kind| cx.intern_attribute(kind));
        for (kind, attribute) in kinds.into_iter().zip(made) {
            assert_eq!(attribute.kind(&cx), &kind);
            assert_eq!(cx.find_attribute(&kind), Some(attribute));
            assert_eq!(cx.intern_attribute(kind), attribute);
        }
    }
}
