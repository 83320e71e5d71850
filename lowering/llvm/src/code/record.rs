//! A block of memory in which values pass to another function.

use brogue::{Op, Result, Type, Value};
use brogue_core_dialects::llvm::{self, Layout};

use super::Code;

/// Where each value lies. It is no struct type, which every access would spell out in full.
pub struct Record {
    /// The type of each value, and the bytes before it.
    fields: Vec<(Type, i64)>,
    pub size: i64,
}

impl Record {
    /// The number of bytes that must divide a record's address.
    pub const ALIGNMENT: i64 = 16;

    /// Lays out room for `values`, which `user` hands over.
    pub fn of(code: &Code, values: &[Value], user: Op) -> Result<Self> {
        let mut record = Self { fields: Vec::new(), size: 0 };
        for ty in values.iter().map(|value| value.ty(code)) {
            let size = code.size_of(ty, user)?;
            let offset = record.size.unsigned_abs().next_multiple_of(alignment(code, ty).unsigned_abs());
            let end = i64::try_from(offset).ok().and_then(|offset| offset.checked_add(size));
            record.size = end.ok_or_else(|| user.error(code, "uses values that no memory could hold"))?;
            record.fields.push((ty, record.size - size));
        }
        Ok(record)
    }

    pub fn store(&self, code: &mut Code, values: &[Value], address: Value) {
        for (&value, &(ty, offset)) in values.iter().zip(&self.fields) {
            let (field, alignment) = (code.offset(address, offset), alignment(code, ty));
            llvm::StoreOp::build(code.builder(), value, field).alignment(alignment).finish();
        }
    }

    pub fn load(&self, code: &mut Code, address: Value) -> Vec<Value> {
        let load = |&(ty, offset): &(Type, i64)| {
            let (field, alignment) = (code.offset(address, offset), alignment(code, ty));
            llvm::LoadOp::build(code.builder(), ty, field).alignment(alignment).finish().res(code)
        };
        self.fields.iter().map(load).collect()
    }
}

fn alignment(code: &Code, ty: Type) -> i64 {
    Layout::of(code, ty).map_or(1, |layout| layout.alignment.min(Record::ALIGNMENT.unsigned_abs())).cast_signed()
}
