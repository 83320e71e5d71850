//! The attributes of functions, calls, arguments and results.

use brogue::{Attribute, Op};

use super::Exporter;
use super::fields::Fields;
use super::text::{Quoted, Word};

/// The attributes of a function that are keywords with no value. Any other word in `passthrough` is a string.
const KEYWORDS: &str = "alwaysinline builtin cold convergent coro_elide_safe coro_only_destroy_when_complete \
    disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable inlinehint jumptable minsize \
    mustprogress naked nobuiltin nocallback nocf_check nocreateundeforpoison nodivergencesource noduplicate nofree \
    noimplicitfloat noinline nomerge nonlazybind noprofile norecurse noredzone noreturn nosanitize_bounds \
    nosanitize_coverage nosync nounwind null_pointer_is_valid optdebug optforfuzzing optnone optsize \
    presplitcoroutine returns_twice safestack sanitize_address sanitize_alloc_token sanitize_hwaddress \
    sanitize_memory sanitize_memtag sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking \
    sanitize_thread sanitize_type shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq \
    sspstrong strictfp willreturn";

impl Exporter<'_> {
    /// Writes what a function or a call says of its behaviour.
    pub(super) fn function_attributes(&mut self, op: Op) {
        let cx = self.cx;
        for (slot, value) in op.declared(cx).iter().zip(op.slots(cx)) {
            let (name, Some(value)) = (slot.name, *value) else { continue };
            let key = || name.replace('_', "-");
            match name {
                "convergent" | "no_unwind" | "will_return" | "no_inline" | "always_inline" | "inline_hint" => {
                    put!(self, " ", &*name.replace('_', ""));
                }
                "optimize_none" => put!(self, " optnone"),
                "memory_effects" => self.memory_effects(value),
                "passthrough" => self.free_attributes(op.list(cx, name)),
                "uwtable_kind" if op.keyword(cx, name) != "none" => put!(self, " uwtable(", op.keyword(cx, name), ")"),
                "vscale_range" => {
                    put!(self, " vscale_range(", value.number(cx, "minRange"), ",", value.number(cx, "maxRange"), ")");
                }
                "frame_pointer" => self.pair(&key(), op.keyword(cx, name).as_bytes()),
                "target_features" => {
                    let features = value.list(cx, "features").iter().filter_map(|feature| feature.as_string(cx));
                    self.pair(&key(), &features.map(|text| &**text).collect::<Vec<&[u8]>>().join(&b','));
                }
                "target_cpu"
                | "tune_cpu"
                | "reciprocal_estimates"
                | "prefer_vector_width"
                | "denormal_fp_math"
                | "denormal_fp_math_f32"
                | "fp_contract"
                | "instrument_function_entry"
                | "instrument_function_exit" => {
                    self.pair(&key(), value.as_string(cx).unwrap_or_default());
                }
                "no_infs_fp_math" | "no_nans_fp_math" | "no_signed_zeros_fp_math" => {
                    self.pair(&key(), if value == Attribute::TRUE { b"true" } else { b"false" });
                }
                "arm_streaming" => put!(self, " \"aarch64_pstate_sm_enabled\""),
                "arm_locally_streaming" => put!(self, " \"aarch64_pstate_sm_body\""),
                "arm_streaming_compatible" => put!(self, " \"aarch64_pstate_sm_compatible\""),
                _ => put!(self, name.strip_prefix("arm_").map(|state| (" \"aarch64_", state, "\""))),
            }
        }
    }

    /// Writes a list whose items are `"key"` or `["key", "value"]`.
    pub(super) fn free_attributes(&mut self, items: &[Attribute]) {
        let cx = self.cx;
        for item in items {
            let parts = item.as_array(cx).unwrap_or(std::slice::from_ref(item));
            let parts: Option<Vec<&str>> = parts.iter().map(|part| str::from_utf8(part.as_string(cx)?).ok()).collect();
            let is_keyword = |key: &str| KEYWORDS.split(' ').any(|keyword| keyword == key);
            let takes_number = |key: &str| {
                ["alignstack", "allockind", "allocsize", "memory", "uwtable", "vscale_range"].contains(&key)
            };
            match parts.as_deref() {
                Some(&[key] | &[key, ""]) if is_keyword(key) => put!(self, " ", key),
                Some(&["alignstack", bytes]) if bytes.parse::<u32>().is_ok() => put!(self, " alignstack(", bytes, ")"),
                Some(&[key]) if !takes_number(key) => put!(self, " ", Quoted(key.as_bytes())),
                Some(&[key, value]) if !takes_number(key) && !is_keyword(key) => self.pair(key, value.as_bytes()),
                _ => self.unsupported(format_args!("the attribute {}", item.display(cx))),
            }
        }
    }

    /// Writes the dictionary of one argument or result.
    pub(super) fn value_attributes(&mut self, dictionary: Option<&Attribute>) {
        let cx = self.cx;
        for entry in dictionary.and_then(|dictionary| dictionary.as_dictionary(cx)).unwrap_or_default() {
            let Some(Ok(name)) = entry.name.text(cx).strip_prefix(b"llvm.").map(str::from_utf8) else { continue };
            let value = entry.value;
            match (name, value.as_i64(cx), value.as_type(cx)) {
                (
                    "allocalign" | "allocptr" | "inreg" | "nest" | "noalias" | "nofree" | "nonnull" | "noundef"
                    | "readnone" | "readonly" | "returned" | "signext" | "writeonly" | "zeroext",
                    ..,
                ) => put!(self, Word(name)),
                ("nocapture", ..) => put!(self, " captures(none)"),
                ("align", Some(bytes), _) => put!(self, " align ", bytes),
                ("alignstack" | "dereferenceable" | "dereferenceable_or_null", Some(bytes), _) => {
                    put!(self, Word(name), "(", bytes, ")");
                }
                ("byref" | "byval" | "elementtype" | "inalloca" | "preallocated" | "sret", _, Some(ty)) => {
                    put!(self, Word(name), "(", ty, ")");
                }
                ("range", ..) if value.number(cx, "lower").and(value.number(cx, "upper")).is_some() => {
                    put!(self, " range(", value.field(cx, "lower").and_then(|lower| lower.ty(cx)), " ");
                    put!(self, value.number(cx, "lower"), ", ", value.number(cx, "upper"), ")");
                }
                // Only MLIR's own passes read it.
                ("workgroup_attribution", ..) => {}
                _ => self.unsupported(format_args!("the attribute `llvm.{name}`")),
            }
        }
    }

    fn memory_effects(&mut self, effects: Attribute) {
        let cx = self.cx;
        let other = effects.keyword(cx, "other");
        put!(self, " memory(", other);
        for (name, place) in [
            ("argMem", "argmem"),
            ("inaccessibleMem", "inaccessiblemem"),
            ("errnoMem", "errnomem"),
            ("targetMem0", "target_mem0"),
            ("targetMem1", "target_mem1"),
        ] {
            if effects.keyword(cx, name) != other {
                put!(self, ", ", place, ": ", effects.keyword(cx, name));
            }
        }
        put!(self, ")");
    }

    fn pair(&mut self, key: &str, value: &[u8]) {
        put!(self, " ", Quoted(key.as_bytes()), "=", Quoted(value));
    }
}
