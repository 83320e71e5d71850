//! Map entries, and which directive may list which.

use std::collections::HashMap;

use brogue::{Context, Op, Result, Value};

use crate::omp::*;

impl MapClauseHooks for MapClause {
    fn verify_clause(self, cx: &Context) -> Result<()> {
        let mut directions = HashMap::new();
        for value in self.map_vars(cx) {
            ensure!(cx, plain self, value.defining_op(cx).is_some(), "missing map operation");
            let Some(entry) = map_entry(cx, *value) else {
                ensure!(cx, plain self, self.is::<DeclareMapperInfoOp>(cx), "map argument is not a map entry operation");
                continue;
            };
            let map_type = entry.map_type(cx);
            let (forbidden, permitted) = match self.name(cx) {
                TargetOp::NAME | TargetDataOp::NAME => (MapType::DELETE, "to, from, tofrom and alloc"),
                TargetEnterDataOp::NAME => (MapType::FROM | MapType::DELETE, "to and alloc"),
                TargetExitDataOp::NAME => (MapType::TO, "from, release and delete"),
                TargetUpdateOp::NAME => {
                    verify_update(cx, self.op(), entry, &mut directions)?;
                    continue;
                }
                _ => continue,
            };
            ensure!(cx, plain self, !map_type.intersects(forbidden), "{permitted} map types are permitted");
        }
        Ok(())
    }
}

/// `directions` holds whether each variable that the op has listed so far goes to the device.
fn verify_update(cx: &Context, update: Op, entry: MapInfoOp, directions: &mut HashMap<Value, bool>) -> Result<()> {
    let map_type = entry.map_type(cx);
    let (to, from) = (map_type.contains(MapType::TO), map_type.contains(MapType::FROM));
    ensure!(cx, plain update, (to || from) && !map_type.contains(MapType::DELETE),
        "at least one of to or from map types must be specified, other map types are not permitted");
    ensure!(cx, plain update, to != from && *directions.entry(entry.var_ptr(cx)).or_insert(to) == to,
        "either to or from map types can be specified, not both");
    ensure!(cx, plain update, !map_type.intersects(MapType::ALWAYS | MapType::CLOSE | MapType::IMPLICIT),
        "present, mapper and iterator map type modifiers are permitted");
    Ok(())
}

impl UseDevicePtrClauseHooks for UseDevicePtrClause {
    fn verify_clause(self, cx: &Context) -> Result<()> {
        verify_entries(cx, self.op(), "use_device_ptr", self.use_device_ptr_vars(cx))
    }
}

impl UseDeviceAddrClauseHooks for UseDeviceAddrClause {
    fn verify_clause(self, cx: &Context) -> Result<()> {
        verify_entries(cx, self.op(), "use_device_addr", self.use_device_addr_vars(cx))
    }
}

impl HasDeviceAddrClauseHooks for HasDeviceAddrClause {
    fn verify_clause(self, cx: &Context) -> Result<()> {
        verify_entries(cx, self.op(), "has_device_addr", self.has_device_addr_vars(cx))
    }
}

impl MapInfoOpHooks for MapInfoOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        let is_mapper = |name| self.lookup_symbol(cx, name).is_some_and(|op| op.is::<DeclareMapperOp>(cx));
        ensure!(cx, plain self, self.mapper_id(cx).is_none_or(is_mapper), "invalid mapper id");
        verify_entries(cx, self.op(), "members", self.members(cx))
    }
}

impl MapBoundsOpHooks for MapBoundsOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        ensure!(cx, plain self, self.extent(cx).or(self.upper_bound(cx)).is_some(), "expected extent or upperbound.");
        Ok(())
    }
}

impl DeclareMapperOpHooks for DeclareMapperOp {
    fn verify_regions(self, cx: &Context) -> Result<()> {
        ensure!(
            cx,
            self,
            self.body(cx).ops(cx).last().is_some_and(|op| op.is::<DeclareMapperInfoOp>(cx)),
            "expected terminator to be a DeclareMapperInfoOp"
        );
        Ok(())
    }
}

fn verify_entries(cx: &Context, op: Op, clause: &str, values: &[Value]) -> Result<()> {
    ensure!(
        cx,
        op,
        values.iter().all(|value| map_entry(cx, *value).is_some()),
        "'{clause}' arguments must be defined by 'omp.map.info' ops"
    );
    Ok(())
}

fn map_entry(cx: &Context, value: Value) -> Option<MapInfoOp> {
    value.defining_op(cx)?.cast(cx)
}
