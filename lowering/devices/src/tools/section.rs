//! The section in which an object file carries its device code to the link.
//!
//! It is a run of records, which a linker joins without reading them. Each is a line such as `brogue unit 1 52`, with
//! the format's version and a length, and then that many bytes of MLIR.

use brogue::{Context, Op, Result};
use brogue_core_dialects::llvm::{self, Linkage};
use brogue_llvm_lowering::code::Code;

use super::fault;

pub const NAME: &str = "brogue_device_code";

const OPENING: &str = "brogue unit 1 ";

/// Puts a record for each of `units` in a host module.
pub fn embed(cx: &mut Context, host: Op, units: &[String]) -> Result<()> {
    if units.is_empty() {
        return Ok(());
    }
    let list = ["llvm.used", "llvm.compiler.used"].into_iter().find(|name| host.lookup_symbol(cx, name).is_none());
    let list = list.ok_or_else(|| host.error(cx, "has both of LLVM's lists of used symbols, and a build needs one"))?;
    let records: String = units.iter().map(|unit| format!("{OPENING}{}\n{unit}", unit.len())).collect();
    let code = &mut Code::in_module(cx, host);
    let global = code.bytes_global("__brogue_device_code", records.as_bytes());
    global.set_section(code, NAME);
    global.set_alignment(code, 1);
    // Nothing refers to it, so the optimiser or the linker would drop it.
    let list = code.global(list, |code| {
        let (address, ptr) = (code.address_of(global.op()), code.ptr);
        let ty = llvm::array_type(code, ptr, 1);
        code.aggregate(ty, &[address])
    });
    list.set_linkage(code, Linkage::Appending);
    list.set_section(code, "llvm.metadata");
    Ok(())
}

/// Returns the MLIR of each record.
pub(super) fn decode(section: &[u8]) -> Result<Vec<&str>> {
    let unreadable = || {
        let error = fault("an object file has device code that is damaged, or that a later brogue wrote".into());
        error.help("compile it again")
    };
    let (mut rest, mut units) = (str::from_utf8(section).map_err(|_| unreadable())?, Vec::new());
    while !rest.is_empty() {
        let record = rest.strip_prefix(OPENING).and_then(|rest| rest.split_once('\n'));
        let record = record.and_then(|(length, rest)| rest.split_at_checked(length.parse().ok()?));
        let (unit, after) = record.ok_or_else(unreadable)?;
        units.push(unit);
        rest = after;
    }
    Ok(units)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn records_are_read_by_their_lengths() {
        assert_eq!(decode(b"brogue unit 1 3\na\nbbrogue unit 1 0\n").unwrap(), ["a\nb", ""]);
        for damaged in ["brogue unit 1 4\nabc", "brogue unit 2 0\n", "brogue unit 1 x\n", "brogue unit 1 1\n\u{e9}"] {
            assert!(decode(damaged.as_bytes()).is_err(), "{damaged}");
        }
    }
}
