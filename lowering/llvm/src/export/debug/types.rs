//! The types of debug information.

use brogue::{Attribute, Enum};
use brogue_core_dialects::llvm::{
    DiBasicTypeAttr, DiCompositeTypeAttr, DiDerivedTypeAttr, DiExpressionAttr, DiFlags, DiGenericSubrangeAttr,
    DiGlobalVariableAttr, DiLocalVariableAttr, DiNullTypeAttr, DiStringTypeAttr, DiSubrangeAttr, DiSubroutineTypeAttr,
    DwarfEncoding, DwarfTag,
};

use super::nodes::{Di, OrNull, record, set};
use crate::export::Exporter;
use crate::export::text::{Case, Piece};

/// One end of a dimension, its length or its stride.
struct Bound(Attribute);

impl Piece for Bound {
    fn put(self, to: &mut Exporter<'_>) {
        let (cx, Bound(bound)) = (to.cx, self);
        if let Some(number) = bound.as_i64(cx) {
            put!(to, number);
        } else if let Some(expression) = DiExpressionAttr::get(cx, bound) {
            put!(to, &expression);
        } else {
            let is_variable =
                DiLocalVariableAttr::get(cx, bound).is_some() || DiGlobalVariableAttr::get(cx, bound).is_some();
            to.require_of_node(is_variable, "the bound of a subrange must be a number, an expression or a variable");
            put!(to, Di(bound));
        }
    }
}

impl Exporter<'_> {
    pub(super) fn basic_type(&mut self, it: DiBasicTypeAttr) {
        use DwarfTag::{BaseType, Null, StringType, UnspecifiedType};
        record!(self, "!DIBasicType", {
            tag: (it.tag != Null).then(|| self.tag("a basic type", it.tag, &[BaseType, StringType, UnspecifiedType])),
            name: it.name, size: set(it.size_in_bits), encoding: it.encoding.map(Case),
        });
    }

    pub(super) fn string_type(&mut self, it: DiStringTypeAttr) {
        self.tag("a string type", it.tag, &[DwarfTag::Null, DwarfTag::StringType]);
        record!(self, "!DIStringType", {
            name: it.name, stringLength: it.string_length.map(Di), stringLengthExpression: it.string_length_exp.as_ref(),
            stringLocationExpression: it.string_location_exp.as_ref(), size: set(it.size_in_bits),
            align: set(it.align_in_bits), encoding: it.encoding.map(Case),
        });
    }

    pub(super) fn subroutine_type(&mut self, it: DiSubroutineTypeAttr) {
        let types = self.node(|this| this.list(&it.types, |this, &ty| put!(this, Di(ty))));
        record!(self, "!DISubroutineType", { cc: it.calling_convention.map(Case), types: types });
    }

    pub(super) fn derived_type(&mut self, it: DiDerivedTypeAttr) {
        use DwarfTag as Tag;
        const ADDRESSES: [Tag; 3] = [Tag::PointerType, Tag::ReferenceType, Tag::RvalueReferenceType];
        const QUALIFIED: [Tag; 6] = [
            Tag::AtomicType,
            Tag::ConstType,
            Tag::ImmutableType,
            Tag::LlvmPtrauthType,
            Tag::RestrictType,
            Tag::VolatileType,
        ];
        const OTHERS: [Tag; 7] = [
            Tag::Friend,
            Tag::Inheritance,
            Tag::Member,
            Tag::PtrToMemberType,
            Tag::SetType,
            Tag::TemplateAlias,
            Tag::Typedef,
        ];
        let is_address = ADDRESSES.contains(&it.tag);
        self.require_of_node(
            is_address || it.dwarf_address_space.is_none(),
            "only a pointer or a reference has an address space",
        );
        let extra_suits = it.extra_data.is_none_or(|extra| match it.tag {
            Tag::PtrToMemberType => extra.has_marker(self.cx, "DiTypeAttr"),
            tag => ![Tag::Inheritance, Tag::Member, Tag::TemplateAlias].contains(&tag),
        });
        self.require_of_node(extra_suits, "the `extraData` of a derived type does not suit its tag");
        let is_set = it.tag == Tag::SetType;
        let is_countable = !is_set || it.base_type.is_none_or(|base| self.is_countable(base));
        self.require_of_node(is_countable, "a set must be of integers or of an enumeration");
        record!(self, "!DIDerivedType", {
            tag: self.tag("a derived type", it.tag, &[&ADDRESSES[..], &QUALIFIED, &OTHERS].concat()), name: it.name,
            baseType: OrNull(it.base_type.map(Di)), size: set(it.size_in_bits), align: set(it.align_in_bits),
            offset: set(it.offset_in_bits), extraData: it.extra_data.map(Di), dwarfAddressSpace: it.dwarf_address_space,
        });
    }

    fn is_countable(&mut self, ty: Attribute) -> bool {
        use DwarfEncoding::{Boolean, Signed, SignedChar, Unsigned, UnsignedChar};
        let encoding = DiBasicTypeAttr::get(self.cx, ty).and_then(|basic| basic.encoding);
        let composite = self.resolve(ty).and_then(|ty| DiCompositeTypeAttr::get(self.cx, ty));
        matches!(encoding, Some(Boolean | Signed | SignedChar | Unsigned | UnsignedChar))
            || composite.is_some_and(|composite| composite.tag == DwarfTag::EnumerationType)
    }

    pub(super) fn composite_type(&mut self, it: DiCompositeTypeAttr) {
        use DwarfTag::{
            ArrayType, ClassType, EnumerationType, Namelist, StructureType, UnionType, Variant, VariantPart,
        };
        const RECORDS: [DwarfTag; 4] = [ClassType, EnumerationType, StructureType, UnionType];
        let cx = self.cx;
        let is_null = |&node: &Attribute| DiNullTypeAttr::get(cx, node).is_some();
        if it.tag == ArrayType {
            self.require_of_node(it.base_type.is_some_and(|base| !is_null(&base)), "an array needs a base type");
        } else {
            let is_plain = [&it.data_location, &it.rank, &it.allocated, &it.associated].iter().all(|it| it.is_none());
            self.require_of_node(is_plain, "only an array has a `dataLocation`, a `rank`, `allocated` or `associated`");
        }
        self.require_of_node(!it.elements.iter().any(is_null), "an element of a type cannot be null");
        let is_one_range = matches!(it.elements[..], [only] if DiSubrangeAttr::get(cx, only).is_some());
        self.require_of_node(
            is_one_range || !it.flags.contains(DiFlags::VECTOR),
            "a vector needs exactly one subrange",
        );
        let clash = it.flags.contains(DiFlags::L_VALUE_REFERENCE | DiFlags::R_VALUE_REFERENCE);
        self.require_of_node(!clash && !it.flags.contains(DiFlags::RESERVED_BIT4), "a type cannot have these flags");
        self.require_of_node(it.align_in_bits >> 32 == 0, "an alignment must fit in 32 bits");
        record!(self, if RECORDS.contains(&it.tag) { "distinct !DICompositeType" } else { "!DICompositeType" }, {
            tag: self.tag("a composite type", it.tag, &[RECORDS, [ArrayType, Namelist, Variant, VariantPart]].concat()),
            name: it.name, scope: it.scope.map(Di), file: it.file, line: set(it.line), baseType: it.base_type.map(Di),
            size: set(it.size_in_bits), align: set(it.align_in_bits), flags: set(it.flags.number()),
            elements: self.nodes(&it.elements), dataLocation: it.data_location.as_ref(),
            associated: it.associated.as_ref(), allocated: it.allocated.as_ref(), rank: it.rank.as_ref(),
        });
    }

    pub(super) fn subrange(&mut self, it: DiSubrangeAttr) {
        let count = it.count.and_then(|count| count.as_i64(self.cx));
        self.require_of_node(count.is_none_or(|count| count >= -1), "a count cannot be below -1");
        self.dimension("!DISubrange", [it.count, it.lower_bound, it.upper_bound, it.stride]);
    }

    pub(super) fn generic_subrange(&mut self, it: DiGenericSubrangeAttr) {
        self.dimension("!DIGenericSubrange", [it.count, Some(it.lower_bound), it.upper_bound, Some(it.stride)]);
    }

    fn dimension(&mut self, kind: &str, bounds: [Option<Attribute>; 4]) {
        let [count, lower, upper, stride] = bounds.map(|bound| bound.map(Bound));
        self.require_of_node(
            count.is_none() || upper.is_none(),
            "a subrange cannot have both a count and an upper bound",
        );
        record!(self, kind, { count: count, lowerBound: lower, upperBound: upper, stride: stride });
    }

    /// Returns the bits in a type, or in the first that it is derived from which says.
    pub(super) fn size_of(&mut self, mut ty: Attribute) -> Option<u64> {
        let cx = self.cx;
        while let Some(derived) = DiDerivedTypeAttr::get(cx, ty) {
            if derived.size_in_bits != 0 {
                return Some(derived.size_in_bits);
            }
            ty = derived.base_type?;
        }
        let ty = self.resolve(ty)?;
        let basic = DiBasicTypeAttr::get(cx, ty).map(|it| it.size_in_bits);
        set((basic.or_else(|| Some(DiStringTypeAttr::get(cx, ty)?.size_in_bits)))
            .or_else(|| Some(DiCompositeTypeAttr::get(cx, ty)?.size_in_bits))?)
    }
}
