//! Loop annotations, each of whose parameters becomes a named property of the loop.

use brogue::{Attribute, Type};
use brogue_core_dialects::llvm::{
    LoopAnnotationAttr, LoopDistributeAttr, LoopUnrollAndJamAttr, LoopUnrollAttr, LoopVectorizeAttr,
};

use super::{Key, Node};
use crate::export::Exporter;
use crate::export::constant::Fit;
use crate::export::text::Piece;

impl Exporter<'_> {
    pub(in crate::export) fn loop_metadata(&mut self, annotation: Option<Attribute>) {
        put!(self, annotation.map(|annotation| (", !llvm.loop ", self.loop_node(annotation))));
    }

    fn loop_node(&mut self, annotation: Attribute) -> Node {
        self.keyed_node(Key::Attribute(annotation), |this, node| {
            put!(this, "distinct !{", node);
            match LoopAnnotationAttr::get(this.cx, annotation) {
                Some(annotation) => this.loop_properties(annotation),
                None => this.unsupported_metadata(annotation),
            }
            put!(this, "}");
        })
    }

    fn loop_properties(&mut self, all: LoopAnnotationAttr) {
        let cx = self.cx;
        self.flag("loop.disable_nonforced", all.disable_nonforced);
        self.flag("loop.mustprogress", all.must_progress);
        self.property("loop.isvectorized", all.is_vectorized.map(|is_done| (", i32 ", u32::from(is_done))));
        if let Some(part) = all.vectorize.and_then(|part| LoopVectorizeAttr::get(cx, part)) {
            self.truth("loop.vectorize.enable", part.disable.map(|is_off| !is_off));
            self.truth("loop.vectorize.predicate.enable", part.predicate_enable);
            self.truth("loop.vectorize.scalable.enable", part.scalable_enable);
            self.count("loop.vectorize.width", part.width);
            self.followup("loop.vectorize.followup_vectorized", part.followup_vectorized);
            self.followup("loop.vectorize.followup_epilogue", part.followup_epilogue);
            self.followup("loop.vectorize.followup_all", part.followup_all);
        }
        self.count("loop.interleave.count", all.interleave.map(|part| part.count));
        if let Some(part) = all.unroll.and_then(|part| LoopUnrollAttr::get(cx, part)) {
            self.flag("loop.unroll.disable", part.disable);
            self.flag("loop.unroll.enable", part.disable.map(|is_off| !is_off));
            self.count("loop.unroll.count", part.count);
            // LLVM takes this one as true whatever it holds.
            self.truth("loop.unroll.runtime.disable", part.runtime_disable.filter(|&is_off| is_off));
            self.flag("loop.unroll.full", part.full);
            self.followup("loop.unroll.followup_unrolled", part.followup_unrolled);
            self.followup("loop.unroll.followup_remainder", part.followup_remainder);
            self.followup("loop.unroll.followup_all", part.followup_all);
        }
        if let Some(part) = all.unroll_and_jam.and_then(|part| LoopUnrollAndJamAttr::get(cx, part)) {
            self.flag("loop.unroll_and_jam.disable", part.disable);
            self.flag("loop.unroll_and_jam.enable", part.disable.map(|is_off| !is_off));
            self.count("loop.unroll_and_jam.count", part.count);
            self.followup("loop.unroll_and_jam.followup_outer", part.followup_outer);
            self.followup("loop.unroll_and_jam.followup_inner", part.followup_inner);
            self.followup("loop.unroll_and_jam.followup_remainder_outer", part.followup_remainder_outer);
            self.followup("loop.unroll_and_jam.followup_remainder_inner", part.followup_remainder_inner);
            self.followup("loop.unroll_and_jam.followup_all", part.followup_all);
        }
        self.flag("licm.disable", all.licm.and_then(|part| part.disable));
        self.flag("loop.licm_versioning.disable", all.licm.and_then(|part| part.versioning_disable));
        if let Some(part) = all.distribute.and_then(|part| LoopDistributeAttr::get(cx, part)) {
            self.truth("loop.distribute.enable", part.disable.map(|is_off| !is_off));
            self.followup("loop.distribute.followup_coincident", part.followup_coincident);
            self.followup("loop.distribute.followup_sequential", part.followup_sequential);
            self.followup("loop.distribute.followup_fallback", part.followup_fallback);
            self.followup("loop.distribute.followup_all", part.followup_all);
        }
        self.truth("loop.pipeline.disable", all.pipeline.and_then(|part| part.disable));
        self.count("loop.pipeline.initiationinterval", all.pipeline.and_then(|part| part.initiationinterval));
        self.count("loop.peeled.count", all.peeled.and_then(|part| part.count));
        self.flag("loop.unswitch.partial.disable", all.unswitch.and_then(|part| part.partial_disable));
        let groups = self.capture(|this| all.parallel_accesses.iter().for_each(|&group| put!(this, ", ", group)));
        self.property("loop.parallel_accesses", (!groups.is_empty()).then_some(&*groups));
    }

    /// Writes the property `llvm.<name>`, if there is something to follow its name.
    fn property(&mut self, name: &str, values: Option<impl Piece>) {
        if let Some(values) = values {
            put!(self, ", ", self.node(|this| put!(this, "!\"llvm.", name, "\"", values)));
        }
    }

    fn flag(&mut self, name: &str, is_set: Option<bool>) {
        self.property(name, (is_set == Some(true)).then_some(""));
    }

    fn truth(&mut self, name: &str, value: Option<bool>) {
        self.property(name, value.map(|value| (", i1 ", value)));
    }

    fn count(&mut self, name: &str, count: Option<Attribute>) {
        let count = count.and_then(|count| self.literal(count, Type::I32, Fit::Exact).as_integer());
        self.property(name, count.map(|count| (", i32 ", count)));
    }

    fn followup(&mut self, name: &str, annotation: Option<Attribute>) {
        let node = annotation.map(|annotation| (", ", self.loop_node(annotation)));
        self.property(name, node);
    }
}
