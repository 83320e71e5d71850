//! Prints the `{-# ... #-}` section that ends a file with resources.

use super::Printer;
use crate::builtin::ExternalValue;
use crate::{Identifier, Resource};

impl Printer<'_> {
    /// Prints the data of the resources that were printed, and the external ones. It starts at a fresh line.
    pub(super) fn print_file_metadata(&mut self) {
        let cx = self.cx;
        let names = std::mem::take(&mut self.numbering.resources);
        let builtin: Vec<_> = names.into_iter().filter_map(|name| Some((name, cx.resource(name)?))).collect();
        let external = &cx.store.external_resources;
        if builtin.is_empty() && external.is_empty() {
            return;
        }
        self.write("\n{-#\n");
        if !builtin.is_empty() {
            self.write("  dialect_resources: {\n");
            self.print_resource_group(b"builtin", builtin, Self::print_blob);
            self.write(if external.is_empty() { "\n  }" } else { "\n  },\n" });
        }
        if !external.is_empty() {
            self.write("  external_resources: {\n");
            for (index, group) in external.chunk_by(|a, b| a.0 == b.0).enumerate() {
                self.write(if index == 0 { "" } else { ",\n" });
                let entries = group.iter().map(|(_, key, value)| (*key, value));
                self.print_resource_group(group[0].0.text(cx), entries, |p, value| match value {
                    ExternalValue::Bool(value) => p.print_bool(*value),
                    ExternalValue::String(text) => p.print_string(text.text(cx)),
                    ExternalValue::Blob(blob) => p.print_blob(blob),
                });
            }
            self.write("\n  }");
        }
        self.write("\n#-}\n");
    }

    fn print_resource_group<T>(
        &mut self,
        name: &[u8],
        entries: impl IntoIterator<Item = (Identifier, T)>,
        print: impl Fn(&mut Self, T),
    ) {
        self.write("    ");
        self.write(name);
        self.write(": {");
        for (index, (key, value)) in entries.into_iter().enumerate() {
            self.write(if index == 0 { "\n      " } else { ",\n      " });
            self.print_keyword_or_string(key.text(self.cx));
            self.write(": ");
            print(self, value);
        }
        self.write("\n    }");
    }

    fn print_blob(&mut self, blob: &Resource) {
        self.write("\"0x");
        self.print_hex(&blob.alignment.to_le_bytes());
        self.print_hex(&blob.bytes);
        self.write("\"");
    }
}
