//! The verifier.
//!
//! A first walk checks the shape of every op, so that no hook can meet an accessor that fails. The rest follows
//! MLIR's order, so that IR with several faults is refused for the same one.

mod dominance;

mod interned;
mod ranks;
mod regions;
mod shape;
mod signature;
mod structure;
mod symbols;
mod traits;
mod types;

use brogue_spec::{OpSpec, Traits};
use brogue_support::with_stack;

pub(crate) use shape::has_right_counts;
pub(crate) use signature::Checks;

use self::signature::{Decided, Subset};
use crate::analysis::SideTable;
use crate::expression::{About, unmet};
use crate::hooks::Hook;
use crate::interface::RegionBranch;
use crate::registry::{OpName, dialect_of};
use crate::{Attribute, Block, Context, Diagnostic, Op, Result, Type};

impl Op {
    /// Checks this op and all that it holds, and returns the first fault.
    pub fn verify(self, cx: &mut Context) -> Result<()> {
        self.faults(cx).into_iter().next().map_or(Ok(()), Err)
    }

    /// Checks this op and all that it holds, and returns the first fault of each function or other isolated op.
    pub fn faults(self, cx: &mut Context) -> Vec<Diagnostic> {
        self.find_faults(cx, false)
    }

    /// As [`Op::faults`], for an editor: a faulty op hides only the faults of the ops around and inside it.
    pub(crate) fn every_fault(self, cx: &mut Context) -> Vec<Diagnostic> {
        self.find_faults(cx, true)
    }

    fn find_faults(self, cx: &mut Context, goes_on: bool) -> Vec<Diagnostic> {
        if let Err(fault) = interned::check(cx, self) {
            return vec![fault];
        }
        let blocks = SideTable::new();
        let mut verifier = Verifier {
            cx,
            blocks,
            accepted: Vec::new(),
            symbol_users: Vec::new(),
            faults: Vec::new(),
            signatures: Default::default(),
            has_stray_branch: false,
            dominated: None,
            goes_on,
        };
        match verifier.check_shapes(self) {
            Ok(()) if verifier.faults.is_empty() => verifier.verify_isolated(self),
            outcome => verifier.faults.extend(outcome.err()),
        }
        verifier.faults
    }
}

struct Verifier<'c> {
    cx: &'c mut Context,
    blocks: SideTable<Block, dominance::BlockFacts>,
    /// By op name.
    accepted: Vec<Accepted>,
    signatures: signature::Signatures,
    /// Whether any op has successors and is not the last of its block.
    has_stray_branch: bool,
    /// The isolated op whose uses have just been found to be dominated.
    dominated: Option<Op>,
    /// The ops with a symbol hook that wait for the end of their symbol table.
    symbol_users: Vec<Op>,
    faults: Vec<Diagnostic>,
    /// Whether the ops after a faulty one are checked too.
    goes_on: bool,
}

/// What each constraint of one op name last accepted, which is nearly always what it is asked next.
#[derive(Default)]
struct Accepted {
    /// Operand groups, then result groups.
    types: Vec<Option<Type>>,
    slots: Vec<Option<Attribute>>,
    parent: Option<OpName>,
}

/// Why verification stopped. `None` means that the faults are recorded already.
type Stop = Option<Diagnostic>;

impl Verifier<'_> {
    fn verify_isolated(&mut self, op: Op) {
        let outcome = self.verify_op(op).and_then(|()| Ok(self.check_dominance(op)?));
        self.faults.extend(outcome.err().flatten());
    }

    /// Records a fault and goes on, if that was asked for.
    #[cold]
    fn tolerate<E: Into<Stop>>(&mut self, fault: E) -> Result<(), E> {
        if !self.goes_on {
            return Err(fault);
        }
        self.faults.extend(fault.into());
        Ok(())
    }

    #[inline(always)]
    fn decided(&self, op: Op) -> Decided {
        self.signatures.decided[op.order(self.cx) as usize]
    }

    fn verify_op(&mut self, op: Op) -> Result<(), Stop> {
        let decided = self.decided(op);
        if decided == Decided::Everything {
            return Ok(());
        }
        self.enter(op, decided)?;
        if op.regions(self.cx).is_empty() {
            return Ok(self.leave(op, 0)?);
        }
        let earlier_users = self.symbol_users.len();
        with_stack(|| self.verify_contents(op))?;
        Ok(self.leave(op, earlier_users)?)
    }

    fn verify_contents(&mut self, op: Op) -> Result<(), Stop> {
        let (mut isolated, earlier_faults) = (Vec::new(), self.faults.len());
        for index in 0..op.regions(self.cx).len() {
            let mut next = op.regions(self.cx)[index].entry(self.cx);
            while let Some(block) = next {
                self.verify_block(block, &mut isolated)?;
                next = block.next(self.cx);
            }
        }
        for child in isolated {
            self.verify_isolated(child);
        }
        if self.faults.len() > earlier_faults { Err(None) } else { Ok(()) }
    }

    fn verify_block(&mut self, block: Block, isolated: &mut Vec<Op>) -> Result<(), Stop> {
        structure::enter_block(self.cx, block, self.has_stray_branch)?;
        let mut next = block.first_op(self.cx);
        while let Some(op) = next {
            next = op.next(self.cx);
            match self.decided(op) {
                Decided::Everything => {}
                Decided::AllButHooks => self.ask_hooks(op).or_else(|fault| self.tolerate(fault))?,
                _ if op.is_isolated_from_above(self.cx) && !op.regions(self.cx).is_empty() => isolated.push(op),
                _ => self.verify_op(op).or_else(|stop| self.tolerate(stop))?,
            }
        }
        Ok(structure::leave_block(self.cx, block)?)
    }

    /// Checks what does not depend on the ops inside.
    fn enter(&mut self, op: Op, decided: Decided) -> Result<()> {
        if op.discardable_dictionary(self.cx).is_some() {
            verify_dialect_attributes(self.cx, op)?;
        }
        let Some(spec) = op.spec(self.cx) else { return structure::check_regions(self.cx, op) };
        let is_open = decided == Decided::Nothing;
        let (constraints, requires) = if is_open { (Subset::ALL, Subset::ALL) } else { op.info(self.cx).checks.open };
        if is_open {
            self.check_types(op, spec)?;
        }
        let cx = &mut *self.cx;
        if !spec.regions.is_empty() {
            types::check_region_constraints(cx, op, spec)?;
            structure::check_single_block(cx, op, spec)?;
        }
        if constraints != Subset::NONE {
            types::check_constraints(cx, op, constraints.of(spec.constraints))?;
        }
        traits::check_place(cx, op, spec, &mut self.accepted[op.op_name(cx).index()].parent)?;
        if is_open {
            traits::check_types(cx, op, spec)?;
        }
        crate::function::checks::check(cx, op, spec)?;
        if requires != Subset::NONE
            && let Some(message) = unmet(cx, About::Op(op), requires.of(spec.requires))
        {
            return Err(op.error(cx, message));
        }
        self.ask_hooks(op)?;
        let cx = &mut *self.cx;
        // These come after the hooks, which can say the same in a dialect's own words.
        if is_open {
            crate::format::check_lengths(cx, op, spec)?;
        }
        types::check_bindings(cx, op, spec)?;
        structure::check_regions(cx, op)
    }

    /// Runs an op's `verify` hooks. Those for its symbols wait for the end of their table.
    #[inline(always)]
    fn ask_hooks(&mut self, op: Op) -> Result<()> {
        let hooks = &op.info(self.cx).hooks;
        hooks.verify.iter().try_for_each(|verify| verify(self.cx, op))?;
        if !hooks.verify_symbol_uses.is_empty() {
            self.symbol_users.push(op);
        }
        Ok(())
    }

    /// Checks what needs the ops inside to be valid. `earlier_users` counts the symbol users outside this op.
    #[inline]
    fn leave(&mut self, op: Op, earlier_users: usize) -> Result<()> {
        let info = op.info(self.cx);
        let has_hooks = info.hooks.infer_result_types.is_some() || !info.hooks.verify_regions.is_empty();
        let is_plain = |spec: &OpSpec| spec.regions.is_empty() && !spec.traits.has(Traits::SYMBOL_TABLE);
        if !has_hooks && info.spec.is_some_and(is_plain) && !op.is::<RegionBranch>(self.cx) {
            Ok(())
        } else {
            self.check_whole(op, earlier_users)
        }
    }

    fn check_whole(&mut self, op: Op, earlier_users: usize) -> Result<()> {
        let Some(spec) = op.spec(self.cx) else { return structure::check_unregistered(self.cx, op) };
        structure::check_implicit_terminator(self.cx, op)?;
        if spec.traits.has(Traits::ISOLATED_FROM_ABOVE) {
            self.check_isolation(op)?;
        }
        if spec.traits.has(Traits::SYMBOL_TABLE) {
            symbols::check_table(self.cx, op)?;
            let mut users = self.symbol_users.split_off(earlier_users);
            // Isolated ops were verified out of turn.
            users.sort_by_key(|user| user.order(self.cx));
            for user in users {
                user.info(self.cx)
                    .hooks
                    .verify_symbol_uses
                    .iter()
                    .try_for_each(|verify| verify(self.cx, user))
                    .or_else(|fault| self.tolerate(fault))?;
            }
        }
        types::check_inferred_results(self.cx, op)?;
        regions::check_edges(self.cx, op)?;
        op.info(self.cx).hooks.verify_regions.iter().try_for_each(|verify| verify(self.cx, op))
    }
}

fn verify_dialect_attributes(cx: &Context, op: Op) -> Result<()> {
    for entry in op.discardable_attributes(cx) {
        let name = entry.name.text(cx);
        let Some(name_text) = std::str::from_utf8(name).ok().filter(|name| name.contains('.')) else { continue };
        for hook in cx.hooks(dialect_of(name_text)) {
            if let Hook::VerifyAttribute(verify) = hook {
                verify(cx, op, name, entry.value)?;
            }
        }
    }
    Ok(())
}
