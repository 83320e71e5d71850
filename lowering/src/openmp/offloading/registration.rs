//! Tells libomptarget about the program: its kernels, its variables and its device images.

use brogue::{Context, Op, Result, Type, Value};
use brogue_devices::maps::entries::{Arrays, Entry, Lifetime, bits};
use brogue_devices::routines;
use brogue_devices::tools::probe::SHARED_SECTION;
use brogue_dialects::llvm::{self, FuncOp, GlobalOp, Linkage, Visibility};
use brogue_dialects::omp::{Requires, RequiresAttr};

use crate::code::Kind::{self, I16, I32, I64, Ptr};
use crate::code::{Code, name_of, operands};
use crate::openmp::identity;
use crate::outline::{LINK_SUFFIX, Variable, declared_variables};

/// A build moves them here, since each image must hold all that its section lists, and clang's objects bring their own.
const OWN_SECTION: &str = "brogue_offload_entries";
/// Reserved, version, language, flags, address, name, size, data and a second address.
const ENTRY: &[Kind] = &[I64, I16, I16, I32, Ptr, Ptr, I64, I64, Ptr];
const ENTRY_VERSION: i64 = 1;
const OPENMP: i64 = 1;
const IS_LINK: i64 = 0x1;
const IS_REQUIREMENTS: i64 = 0x10;
/// The earliest priority that a program may use, so that other constructors can offload.
const PRIORITY: i64 = 101;

/// What an entry says.
#[derive(Default)]
struct Listing<'a> {
    /// The host's symbol.
    symbol: Option<Op>,
    /// The name of its counterpart in the images.
    name: &'a str,
    size: i64,
    flags: i64,
    data: i64,
}

/// Lists a kernel. The address of its host copy is what a launch names it by.
pub(super) fn list_kernel(code: &mut Code, host_copy: FuncOp, name: &str) {
    list(code, &Listing { symbol: Some(host_copy.op()), name, ..Listing::default() });
}

/// Lists the variables of `declare target`.
pub(super) fn list_variables(code: &mut Code) -> Result<()> {
    for variable in declared_variables(code, code.module) {
        let (name, global) = (&variable.symbol(code), variable.global.op());
        let listing = if variable.is_link {
            Listing { symbol: Some(link_global(code, &variable)), name, size: 8, flags: IS_LINK, data: 0 }
        } else {
            let size = code.size_of(variable.global.global_type(code), global)?;
            Listing { symbol: Some(global), name, size, ..Listing::default() }
        };
        // An entry with no size would be taken for a kernel.
        if listing.size > 0 {
            list(code, &listing);
        }
    }
    Ok(())
}

/// Returns the address of the pointer through which devices reach a variable of `declare target link`.
pub(super) fn link_pointer(code: &mut Code, variable: &Variable) -> Value {
    let global = link_global(code, variable);
    code.address_of(global)
}

fn link_global(code: &mut Code, variable: &Variable) -> Op {
    let name = variable.symbol(code);
    let existing = code.module.lookup_symbol(code, &name);
    existing.unwrap_or_else(|| {
        let pointer = code.global(&name, |code| code.address_of(variable.global.op()));
        // The files that map the variable look for it.
        pointer.set_linkage(code, Linkage::Weak);
        pointer.op()
    })
}

/// Tells whether any file of the program has the variable `name` in `declare target`.
pub(crate) fn is_declared_anywhere(code: &mut Code, name: &str) -> Value {
    let [is_copied, is_linked] = ["", LINK_SUFFIX].map(|suffix| {
        let entry = code.optional_global(&entry_name(&format!("{name}{suffix}")));
        code.differ(entry, 0)
    });
    code.or(is_copied, is_linked)
}

/// Returns an entry that attaches the pointer of `global` to `begin`, if another file makes it a `link` variable.
pub(super) fn attach_if_linked(code: &mut Code, global: Op, begin: Value) -> Entry {
    let pointer = code.optional_global(&(name_of(code, global) + LINK_SUFFIX));
    // The runtime reads the pointer before it finds that there is nothing to attach it to.
    let (exists, stand_in) = (code.differ(pointer, 0), code.zeroed_global("__brogue_no_link", code.ptr));
    let (base, begin) = (code.select(exists, pointer, stand_in), code.select(exists, begin, 0));
    Entry::new(base, begin, code.i64(8), bits::ATTACH | bits::ALWAYS)
}

/// Moves the entries of a lowered host module to the section of brogue's own images.
pub(crate) fn set_entries_apart(cx: &mut Context, host: Op) {
    let globals = host.regions(cx)[0].ops(cx).filter_map(|op| op.cast::<GlobalOp>(cx));
    let is_entry = |global: &GlobalOp| global.section(cx).is_some_and(|section| section == SHARED_SECTION);
    for entry in globals.filter(is_entry).collect::<Vec<GlobalOp>>() {
        entry.set_section(cx, OWN_SECTION);
    }
}

fn entry_name(symbol: &str) -> String {
    format!("__brogue_entry_{symbol}")
}

fn list(code: &mut Code, listing: &Listing) {
    let &Listing { symbol, name, size, flags, data } = listing;
    let entry = code.constant_global(&entry_name(name), |code| {
        let address = match symbol {
            Some(symbol) => code.address_of(symbol),
            None => code.zero(code.ptr),
        };
        let name = code.string(name);
        code.record(ENTRY, operands![0, ENTRY_VERSION, OPENMP, flags, address, name, size, data])
    });
    // Nothing names an entry, so LLVM would drop an internal one.
    entry.set_linkage(code, Linkage::Weak);
    entry.set_section(code, SHARED_SECTION);
    entry.set_alignment(code, 8);
}

/// Puts device images in a lowered host module, and has the program hand them to libomptarget as it starts.
///
/// Each image is the file that a device loads: a shared object, or for NVIDIA a cubin. Only [`crate::Build`] adds what `sim`
/// needs, and Fortran's runtime for a GPU.
pub fn embed_images(cx: &mut Context, host: Op, images: &[&[u8]]) -> Result<()> {
    register(cx, host, images, SHARED_SECTION)
}

/// Does what [`embed_images`] does, for the entries that were [set apart](set_entries_apart).
pub(crate) fn embed_images_apart(cx: &mut Context, host: Op, images: &[&[u8]]) -> Result<()> {
    register(cx, host, images, OWN_SECTION).map(|()| set_entries_apart(cx, host))
}

fn register(cx: &mut Context, host: Op, images: &[&[u8]], section: &str) -> Result<()> {
    let data = requirements(cx, host)?;
    let code = &mut Code::in_module(cx, host);
    // This entry is always there, so the linker always defines the section's bounds.
    list(code, &Listing { name: "requires", flags: IS_REQUIREMENTS, data, ..Listing::default() });
    let asks = |image: &&[u8]| image.windows(identity::SYMBOL.len()).any(|name| name == identity::SYMBOL.as_bytes());
    let identity = images.iter().any(asks).then(|| identity::define(code).op());
    if identity.is_some() {
        list(code, &Listing { symbol: identity, name: identity::SYMBOL, size: identity::SIZE, ..Listing::default() });
    }
    let bounds = ["start", "stop"].map(|end| {
        let (name, ty) = (format!("__{end}_{section}"), llvm::array_type(code, Type::I8, 0));
        let existing = host.lookup_symbol(code, &name);
        existing.unwrap_or_else(|| {
            let bound = GlobalOp::build(&mut code.module_end(), ty, name, Linkage::External).finish();
            // A shared library has entries of its own.
            bound.set_visibility(code, Visibility::Hidden);
            bound.op()
        })
    });
    let table = code.constant_global("__brogue_images", |code| {
        let [first, end] = bounds.map(|bound| code.address_of(bound));
        let describe = |image: &&[u8]| {
            let bytes = code.bytes_global("__brogue_image", image);
            bytes.set_alignment(code, 8);
            let start = code.address_of(bytes.op());
            let stop = code.offset(start, image.len() as i64);
            code.structure(&[start, stop, first, end])
        };
        let records: Vec<Value> = images.iter().map(describe).collect();
        code.structure(&records)
    });
    let program = code.constant_global("__brogue_program", |code| {
        let [table, first, end] = [table.op(), bounds[0], bounds[1]].map(|symbol| code.address_of(symbol));
        code.record(&[I32, Ptr, Ptr, Ptr], operands![images.len() as i64, table, first, end])
    });
    let (unregister, ()) = code.function("__brogue_unregister", &[], |code, _| {
        let program = code.address_of(program.op());
        code.call(&routines::UNREGISTER_LIB, operands![program]);
    });
    let (register, ()) = code.function("__brogue_register", &[], |code, _| {
        let (program, unregister) = (code.address_of(program.op()), code.address_of(unregister.op()));
        code.call(&routines::REGISTER_LIB, operands![program]);
        code.call(&routines::ATEXIT, operands![unregister]);
        identity.inspect(|&variable| tell_each_device_its_number(code, variable));
    });
    let name = name_of(code, register.op());
    let (function, priority) = (code.symbol_ref(name), code.integer_attr(Type::I32, PRIORITY));
    let no_data = llvm::ZeroAttr.intern(code);
    llvm::GlobalCtorsOp::build(&mut code.module_end(), [function], [priority], [no_data]).finish();
    Ok(())
}

fn tell_each_device_its_number(code: &mut Code, variable: Op) {
    let (count, address) = (code.ask(&routines::GET_NUM_DEVICES, &[]), code.address_of(variable));
    code.for_each(0, count, 1, |code, device| {
        let (numbers, size) = (code.structure(&[device, count]), code.i64(identity::SIZE));
        code.store(numbers, address);
        let entry = Entry::new(address, address, size, bits::TO);
        Arrays::pass(code, &routines::DATA_UPDATE, device, &[entry], Lifetime::Open);
    });
}

/// Returns the module's `requires` clauses, as libomptarget numbers them.
fn requirements(cx: &Context, host: Op) -> Result<i64> {
    const NOTHING: i64 = 0x1;
    const BITS: [(Requires, i64); 3] = [
        (Requires::UNIFIED_ADDRESS, 0x4),
        (Requires::UNIFIED_SHARED_MEMORY, 0x8),
        (Requires::DYNAMIC_ALLOCATORS, 0x10),
    ];
    let given = host.attribute(cx, "omp.requires").and_then(|attribute| RequiresAttr::get(cx, attribute));
    let Some(RequiresAttr { value }) = given else { return Ok(NOTHING) };
    if value.contains(Requires::REVERSE_OFFLOAD) {
        return Err(host.error(cx, "requires `reverse_offload`, which libomptarget does not provide"));
    }
    Ok(BITS.iter().filter(|&&(flag, _)| value.contains(flag)).map(|(_, bit)| bit).sum::<i64>().max(NOTHING))
}
