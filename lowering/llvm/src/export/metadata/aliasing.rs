//! What an access may alias: by its scopes, its groups, and the tree of types.

use brogue::{Attribute, Context, Identifier, Op};
use brogue_core_dialects::llvm::{
    AccessGroupAttr, AliasScopeAttr, AliasScopeDomainAttr, CallOp, TbaaRootAttr, TbaaTagAttr, TbaaTypeAttr,
};

use super::{Key, Node, Text};
use crate::export::Exporter;
use crate::export::text::Piece;

impl Piece for AccessGroupAttr {
    fn put(self, to: &mut Exporter<'_>) {
        put!(to, to.keyed_node(Key::Group(self), |to, _| put!(to, "distinct !{}")));
    }
}

impl Piece for AliasScopeDomainAttr {
    fn put(self, to: &mut Exporter<'_>) {
        let node = to.keyed_node(Key::Domain(self), |to, node| {
            put!(
                to,
                Identity(self.id.as_identifier(to.cx), node),
                self.description.map(|text| (", ", Text(text))),
                "}"
            );
        });
        put!(to, node);
    }
}

impl Piece for AliasScopeAttr {
    fn put(self, to: &mut Exporter<'_>) {
        let node = to.keyed_node(Key::Scope(self), |to, node| {
            put!(to, Identity(self.id.as_identifier(to.cx), node), ", ", self.domain);
            put!(to, self.description.map(|text| (", ", Text(text))), "}");
        });
        put!(to, node);
    }
}

/// The start of a node. One with no name is told from others by referring to itself.
struct Identity(Option<Identifier>, Node);

impl Piece for Identity {
    fn put(self, to: &mut Exporter<'_>) {
        match self.0 {
            Some(name) => put!(to, "!{", Text(name)),
            None => put!(to, "distinct !{", self.1),
        }
    }
}

impl Exporter<'_> {
    /// Writes the metadata that every op which reads or writes memory can have.
    pub(in crate::export) fn access_metadata(&mut self, op: Op) {
        let cx = self.cx;
        let lists = match_op!(match (cx, op) {
            LoadOp | StoreOp | CallOp | AtomicRMWOp | AtomicCmpXchgOp | MemcpyOp | MemmoveOp | MemsetOp
            | MemcpyInlineOp | MemsetInlineOp => {
                [op.access_groups(cx), op.alias_scopes(cx), op.noalias_scopes(cx), op.tbaa(cx)]
            }
            _ => return,
        });
        let [groups, scopes, other_scopes, tags] = lists.map(Option::unwrap_or_default);
        let group = |&group: &Attribute| AccessGroupAttr::get(cx, group);
        match groups {
            [] => {}
            [only] => put!(self, ", !llvm.access.group ", group(only)),
            _ => put!(
                self,
                ", !llvm.access.group ",
                self.node(|this| this.list(groups, |this, it| put!(this, group(it))))
            ),
        }
        for (kind, scopes) in [("alias.scope", scopes), ("noalias", other_scopes)] {
            if !scopes.is_empty() {
                let node =
                    self.node(|this| this.list(scopes, |this, &scope| put!(this, AliasScopeAttr::get(cx, scope))));
                put!(self, ", !", kind, " ", node);
            }
        }
        // LLVM has room for one tag. With none, the access may alias anything.
        if let &[tag] = tags {
            put!(self, ", !tbaa ", self.keyed_node(Key::Attribute(tag), |this, _| this.type_tag(tag)));
        }
        // LLVM refuses them on a call that touches no memory.
        if !op.is::<CallOp>(cx) {
            self.relaxations(op);
        }
    }

    fn type_tag(&mut self, attribute: Attribute) {
        let Some(tag) = TbaaTagAttr::get(self.cx, attribute) else { return self.unsupported_metadata(attribute) };
        if let Err(why) = check_path(self.cx, &tag) {
            return self.fail(format_args!("has a TBAA tag that LLVM refuses: {why}"));
        }
        put!(self, "!{", self.shared_node(|this| this.type_descriptor(&tag.base_type)));
        put!(self, ", ", self.shared_node(|this| this.type_descriptor(&tag.access_type)));
        put!(self, ", i64 ", tag.offset, tag.constant.then_some(", i64 1"), "}");
    }

    fn type_descriptor(&mut self, ty: &TbaaTypeAttr) {
        let cx = self.cx;
        put!(self, "!{", Text(ty.id));
        for member in &ty.members {
            let held = member.type_desc;
            let node = self.keyed_node(Key::Attribute(held), |this, node| {
                match (TbaaTypeAttr::get(cx, held), TbaaRootAttr::get(cx, held)) {
                    (Some(ty), _) => this.type_descriptor(&ty),
                    (_, Some(root)) => put!(this, Identity(root.id, node), "}"),
                    _ => this.unsupported_metadata(held),
                }
            });
            put!(self, ", ", node, ", i64 ", member.offset);
        }
        put!(self, "}");
    }
}

/// Tells whether a type has a single line of parents, each at offset zero.
fn is_scalar(cx: &Context, ty: &TbaaTypeAttr) -> bool {
    let mut members = ty.members.clone();
    while let [parent] = members[..]
        && parent.offset == 0
    {
        match TbaaTypeAttr::get(cx, parent.type_desc).filter(|parent| !parent.members.is_empty()) {
            Some(parent) => members = parent.members,
            None => return true,
        }
    }
    false
}

/// Follows the offset from the base type, through the member that holds it at each level, up to the root.
fn check_path(cx: &Context, tag: &TbaaTagAttr) -> Result<(), &'static str> {
    if !is_scalar(cx, &tag.access_type) {
        return Err("the type of the access is no scalar");
    }
    let (mut ty, mut offset) = (tag.base_type.clone(), tag.offset.cast_unsigned());
    const LOST: &str = "the base type does not have the type of the access at that offset";
    while ty != tag.access_type {
        if !ty.members.is_sorted_by_key(|member| member.offset.cast_unsigned()) {
            return Err("the members of a type are out of order");
        }
        let member = ty.members.iter().rfind(|member| member.offset.cast_unsigned() <= offset).ok_or(LOST)?;
        offset -= member.offset.cast_unsigned();
        ty = TbaaTypeAttr::get(cx, member.type_desc).ok_or(LOST)?;
    }
    if offset == 0 { Ok(()) } else { Err(LOST) }
}
