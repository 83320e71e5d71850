//! Tiles canonical loops, and turns them into branches.

use brogue::{Context, Result, Value};
use brogue_dialects::llvm::ICmpPredicate;
use brogue_dialects::omp::{CanonicalLoopOp, TileOp};

use crate::code::{Code, constant, fill_construct};
use crate::recipe::{check_arguments, unsupported};

/// Replaces the loop with branches.
pub(super) fn lower(code: &mut Code, op: CanonicalLoopOp) -> Result<()> {
    check_arguments(code, op.op(), &["handle", "trip_count"])?;
    let trips = trip_count(code, op)?;
    let first = code.int(trips.ty(code), 0);
    code.repeat_while(
        &[first],
        |code, index| code.compare(index[0], ICmpPredicate::Ult, trips),
        |code, index| {
            code.inline(op.body(code), index);
            vec![code.add(index[0], 1)]
        },
    );
    op.op().erase(code);
    Ok(())
}

/// Replaces a nest with loops over its tiles, around loops within one tile.
pub(super) fn tile(code: &mut Code, op: TileOp) -> Result<()> {
    check_arguments(code, op.op(), &["applyees", "generatees", "sizes"])?;
    let nest = perfect_nest(code, op).ok_or_else(|| unsupported(code, op.op(), "loops that are no perfect nest"))?;
    let sizes = op.sizes(code).iter().map(|&size| constant(code, size).filter(|&size| size > 0));
    let sizes: Option<Vec<i64>> = sizes.collect();
    let sizes = sizes.ok_or_else(|| unsupported(code, op.op(), "`sizes` that are no positive constants"))?;
    let trips = nest.iter().map(|&each| trip_count(code, each)).collect::<Result<Vec<Value>>>()?;
    let mut handles = op.generatees(code).to_vec().into_iter();
    code.move_before(nest[0].op());

    // A trip count has no sign and may fill its type, which a size need not fit.
    let fit = |(trips, size): (&Value, i64)| match trips.ty(code).width(code) {
        Some(bits @ ..63) => size.min((1 << bits) - 1).max(1),
        _ => size,
    };
    let sizes: Vec<i64> = trips.iter().zip(sizes).map(fit).collect();
    let counts: Vec<Value> = trips.iter().zip(&sizes).map(|(&trips, &size)| tile_count(code, trips, size)).collect();
    let tiles: Vec<Value> = counts.into_iter().map(|count| enter_loop(code, count, handles.next())).collect();
    let (mut starts, mut lengths) = (Vec::new(), Vec::new());
    for ((tile, &trips), &size) in tiles.into_iter().zip(&trips).zip(&sizes) {
        let start = code.mul(tile, size);
        let rest = code.sub(trips, start);
        starts.push(start);
        lengths.push(code.umin(rest, size));
    }
    let offsets: Vec<Value> = lengths.into_iter().map(|length| enter_loop(code, length, handles.next())).collect();
    for ((each, start), offset) in nest.iter().zip(starts).zip(offsets) {
        let index = code.add(start, offset);
        each.body(code).arguments(code)[0].replace_uses(code, index);
    }
    code.inline(nest[nest.len() - 1].body(code), &[]);
    op.op().erase(code);
    nest[0].op().erase(code);
    Ok(())
}

fn tile_count(code: &mut Code, trips: Value, size: i64) -> Value {
    let (whole, rest) = (code.udiv(trips, size), code.urem(trips, size));
    let partial = code.umin(rest, 1);
    code.add(whole, partial)
}

/// Makes an empty loop at the cursor, moves the cursor into it, and returns its counter.
fn enter_loop(code: &mut Code, trips: Value, handle: Option<Value>) -> Value {
    let op = CanonicalLoopOp::build(code.builder(), trips).handle(handle).finish();
    let exit = fill_construct(code, op.op(), &[trips], |code| code.anchor());
    code.move_before(exit);
    op.body(code).arguments(code)[0]
}

/// Returns the loops that `op` consumes, if each holds nothing but the next and none depends on another's counter.
fn perfect_nest(cx: &Context, op: TileOp) -> Option<Vec<CanonicalLoopOp>> {
    let loop_of = |handle: &Value| handle.uses(cx).find_map(|found| found.op.cast::<CanonicalLoopOp>(cx));
    let nest: Vec<CanonicalLoopOp> = op.applyees(cx).iter().map(loop_of).collect::<Option<_>>()?;
    let outermost = nest.first()?.op();
    let is_perfect =
        nest.windows(2).all(|pair| pair[0].body(cx).ops(cx).count() == 2 && pair[1].parent(cx) == Some(pair[0].op()));
    let owner = |each: &CanonicalLoopOp| each.trip_count(cx).block(cx)?.parent(cx);
    (is_perfect && !nest.iter().filter_map(owner).any(|owner| outermost.contains(cx, owner))).then_some(nest)
}

fn trip_count(cx: &Context, op: CanonicalLoopOp) -> Result<Value> {
    let trips = op.trip_count(cx);
    trips.ty(cx).as_integer(cx).map(|_| trips).ok_or_else(|| unsupported(cx, op.op(), "a trip count of type index"))
}
