//! Reads a dialect, one definition after another.

use brogue_spec::DialectSpec;
use brogue_support::Diagnostic;
use foldhash::HashMap;

use super::fields::{about, is_set};
use super::reader::Reader;
use super::{Dialect, HookKind, Owner, leak, leak_all};
use crate::tablegen::Record;

impl<'a> Reader<'a> {
    pub(super) fn dialect(mut self) -> Dialect {
        let source = self.source;
        self.hook_if_set("hasOperationAttrVerify", Owner::Dialect, HookKind::VerifyAttribute);
        self.hook_if_set("hasRegionArgAttrVerify", Owner::Checks, HookKind::VerifyParameter(false));
        self.hook_if_set("hasRegionResultAttrVerify", Owner::Checks, HookKind::VerifyParameter(true));
        self.omit_dialect_code();
        // Ops come last, since the warnings about a format depend on the formats of what it holds.
        let types = self.each(&source.types, |reader, record, at| reader.def(record, Owner::Type(at)));
        let attributes = self.each(&source.attributes, |reader, record, at| reader.def(record, Owner::Attribute(at)));
        let ops = self.each(&source.ops, Self::op);
        let attachments = self.each(&source.attachments, |reader, record, _| reader.attachment(record));
        self.refuse_repeats(&source.types, types.iter().map(|def| def.spec.name));
        self.refuse_repeats(&source.attributes, attributes.iter().map(|def| def.spec.name));
        self.refuse_repeats(&source.ops, ops.iter().map(|op| op.spec.name));

        let spec = DialectSpec {
            name: self.name,
            ops: leak_all(ops.iter().map(|op| op.spec)),
            attributes: leak_all(attributes.iter().map(|def| def.spec)),
            types: leak_all(types.iter().map(|def| def.spec)),
            attachments: leak_all(attachments),
            allows_unknown_ops: source.record.is_a("AllowsUnknownOps"),
            has_pure_syntax: is_set(source.record, "hasPureSyntax"),
            gives_way: is_set(source.record, "givesWay"),
            is_bundled: is_set(source.record, "isBundled"),
        };
        let parameters = attributes.iter().chain(&types).flat_map(|def| def.spec.parameters);
        let enums = self.enums(ops.iter().flat_map(|op| op.spec.slots).chain(parameters).map(|slot| slot.repr));
        let interfaces = self.interfaces();
        self.hooks.extend(self.formats.into_hooks());
        Dialect {
            spec: leak(spec),
            about: about(source.record, &source.record.name().replace('_', "")),
            ops,
            attributes,
            types,
            enums,
            clauses: self.clauses.all,
            interfaces,
            hooks: self.hooks,
            omissions: self.omissions,
            transforms: Default::default(),
            is_only_rules: false,
        }
    }

    fn each<T>(&mut self, records: &[Record<'a>], read: impl Fn(&mut Self, Record<'a>, usize) -> T) -> Vec<T> {
        let read_one = |(index, &record)| {
            self.current = record;
            read(self, record, index)
        };
        records.iter().enumerate().map(read_one).collect()
    }

    fn refuse_repeats(&mut self, records: &[Record<'a>], names: impl Iterator<Item = &'static str>) {
        let mut seen = HashMap::default();
        for (&record, name) in records.iter().zip(names) {
            if let Some(first) = seen.insert(name, record) {
                self.current = record;
                let error = Diagnostic::error(record.span(), format!("`{name}` is defined twice"));
                self.report(error.label(first.span(), "first defined here"));
            }
        }
    }
}
