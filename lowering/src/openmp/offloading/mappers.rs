//! Turns each `omp.declare_mapper` into a function that lists the map entries of an array of its type.

use std::collections::HashMap;

use brogue::{Context, Op, Result, Type, Value};
use brogue_devices::maps::entries::{Entry, bits};
use brogue_devices::routines;
use brogue_dialects::llvm::FuncOp;
use brogue_dialects::omp::{self, DeclareMapperOp, MapInfoOp};

use super::maps::{self, MapList};
use crate::code::{Code, name_of, operands, root_of};
use crate::recipe::{check_clauses, check_regions, unsupported};

/// The function of each mapper, by the mapper's name.
pub(super) struct Mappers(HashMap<String, FuncOp>);

impl Mappers {
    /// Replaces the mappers of `module` with functions.
    pub(super) fn define(cx: &mut Context, module: Op) -> Result<Self> {
        let declared: Vec<DeclareMapperOp> = module.regions(cx)[0].ops(cx).filter_map(|op| op.cast(cx)).collect();
        let mut mappers = Self(HashMap::new());
        // All are declared first, since one may call another or itself.
        for mapper in &declared {
            let code = &mut Code::in_module(cx, module);
            let (name, ptr) = (name_of(code, mapper.op()), code.ptr);
            let parameters = [ptr, ptr, ptr, Type::I64, Type::I64, ptr];
            let (function, ()) = code.function(&format!("__brogue_mapper_{name}"), &parameters, |_, _| ());
            mappers.0.insert(name, function);
        }
        for mapper in declared {
            let body = mappers.0[&name_of(cx, mapper.op())].body(cx);
            let (exit, parameters) = (body.ops(cx).next().expect("it returns"), body.arguments(cx).to_vec());
            mappers.write_body(&mut Code::before(cx, exit), mapper, &parameters)?;
            mapper.op().erase(cx);
        }
        Ok(mappers)
    }

    /// Returns the function of the mapper that `map` names, if it names one.
    pub(super) fn of(&self, cx: &Context, map: MapInfoOp) -> Result<Option<FuncOp>> {
        let Some(name) = map.mapper_id(cx) else { return Ok(None) };
        let missing = || map.op().error(cx, format_args!("names @{name}, which is no `{}`", DeclareMapperOp::NAME));
        self.0.get(&name.to_string()).copied().map(Some).ok_or_else(missing)
    }

    fn write_body(&self, code: &mut Code, mapper: DeclareMapperOp, parameters: &[Value]) -> Result<()> {
        let &[list, _, begin, size, outer_bits, _] = parameters else { unreachable!("a mapper has six parameters") };
        let (body, element_size) = (mapper.body(code), code.size_of(mapper.r#type(code), mapper.op())?.max(1));
        check_regions(code, &[body])?;
        let info = body.ops(code).last().and_then(|op| op.cast::<omp::DeclareMapperInfoOp>(code));
        let info = info.filter(|_| matches!(body.arguments(code), [element] if element.ty(code) == code.ptr));
        let info = info.ok_or_else(|| unsupported(code, mapper.op(), "a region that maps no `!llvm.ptr`"))?;
        check_clauses(code, info.op(), &["map"])?;
        let variables = maps::outermost(code, info.op(), info.map_vars(code))?;
        omp::TerminatorOp::build(&mut brogue::Builder::before(code, info.op())).finish();
        info.op().erase(code);

        // The runtime never counts a reference for the first entry, so that one stands for nothing.
        code.call(&routines::MAPPER_PUSH, operands![list, 0, 0, 0, bits::LITERAL, 0]);
        let mut result = Ok(());
        code.for_each(0, size, element_size, |code, offset| {
            let element = code.offset(begin, offset);
            code.inline(body, &[element]);
            result = variables.iter().try_for_each(|&variable| {
                let mut entries = MapList::new(self);
                entries.add(code, variable)?;
                // The caller has made the storage of the elements.
                if root_of(code, variable.var_ptr(code)) == begin {
                    entries.entries[0].bits |= bits::member_of(0);
                }
                entries.entries.iter().for_each(|entry| push(code, list, entry, outer_bits));
                Ok(())
            });
        });
        result
    }
}

/// Adds an entry to the runtime's list, with the map type that it has under that of the whole variable (5.8.3).
fn push(code: &mut Code, list: Value, entry: &Entry, outer_bits: Value) {
    // An array is of no use without its shape, whichever way its elements go.
    let motion = if entry.is_shape { bits::FROM } else { bits::TO | bits::FROM };
    let passed_on = code.and(outer_bits, entry.bits & motion | bits::ALWAYS | bits::DELETE | bits::HOLD);
    let own_bits = entry.current_bits(code);
    let own_bits = code.and(own_bits, !motion);
    let (own_bits, name) = (code.or(passed_on, own_bits), entry.description(code));
    match entry.mapper {
        Some(mapper) => code.call_function(mapper, &[list, entry.base, entry.begin, entry.size, own_bits, name]),
        None => code.call(&routines::MAPPER_PUSH, operands![list, entry.base, entry.begin, entry.size, own_bits, name]),
    };
}
