//! The attributes of a function, a call or a global as a whole.

use std::borrow::Cow;

use brogue::{Attribute, BStr, Enum};
use brogue_core_dialects::llvm::{
    CallOp, FuncOp, FunctionType, MemoryEffectsAttr, ModRef, UnnamedAddr, UwTableKind, VScaleRangeAttr,
};

use crate::export::Exporter;
use crate::export::text::{Case, Piece, Quoted};
use crate::export::types::Form;

/// The attributes of a function that are keywords with no value.
const KEYWORDS: &str = "alwaysinline builtin cold convergent coro_elide_safe coro_only_destroy_when_complete \
    disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable inlinehint jumptable minsize \
    mustprogress naked nobuiltin nocallback nocf_check nocreateundeforpoison nodivergencesource noduplicate nofree \
    noimplicitfloat noinline nomerge nonlazybind noprofile norecurse noredzone noreturn nosanitize_bounds \
    nosanitize_coverage nosync nounwind null_pointer_is_valid optdebug optforfuzzing optnone optsize \
    presplitcoroutine returns_twice safestack sanitize_address sanitize_alloc_token sanitize_hwaddress \
    sanitize_memory sanitize_memtag sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking \
    sanitize_thread sanitize_type shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq \
    sspstrong strictfp willreturn";

/// The keywords that a function can have only with a value, or not at all. Any other word in `passthrough` is a string.
const RESERVED: &str = "align alignstack allocalign allockind allocptr allocsize byref byval captures dead_on_return \
    dead_on_unwind dereferenceable dereferenceable_or_null elementtype immarg inalloca initializes inreg memory nest \
    noalias noext nofpclass nonnull noundef preallocated range readnone readonly returned signext sret swiftasync \
    swifterror swiftself uwtable vscale_range writable writeonly zeroext";

/// In each row, at most one may be present.
const RIVALS: [&[&str]; 7] = [
    &["noinline", "alwaysinline"],
    &["optnone", "optdebug", "optsize"],
    &["optnone", "optdebug", "minsize"],
    &["sanitize_realtime", "sanitize_realtime_blocking"],
    &["aarch64_pstate_sm_enabled", "aarch64_pstate_sm_compatible"],
    &[
        "aarch64_new_za",
        "aarch64_in_za",
        "aarch64_out_za",
        "aarch64_inout_za",
        "aarch64_preserves_za",
        "aarch64_za_state_agnostic",
    ],
    &[
        "aarch64_new_zt0",
        "aarch64_in_zt0",
        "aarch64_out_zt0",
        "aarch64_inout_zt0",
        "aarch64_preserves_zt0",
        "aarch64_za_state_agnostic",
    ],
];

pub(in crate::export) fn is_function_keyword(word: &[u8]) -> bool {
    is_among(KEYWORDS, word)
}

fn is_among(words: &str, word: &[u8]) -> bool {
    words.split(' ').any(|known| known.as_bytes() == word)
}

/// One attribute, which is a keyword with what follows it, or else a string with its value.
enum Entry<'a> {
    Keyword(&'a [u8], String),
    Text(&'a [u8], Cow<'a, [u8]>),
}

impl Entry<'_> {
    fn key(&self) -> &[u8] {
        let (Self::Keyword(key, _) | Self::Text(key, _)) = self;
        key
    }
}

impl Piece for &Entry<'_> {
    fn put(self, to: &mut Exporter<'_>) {
        match self {
            Entry::Keyword(key, rest) => put!(to, format_args!(" {}{rest}", BStr::new(key))),
            Entry::Text(key, value) => put!(to, " ", Quoted(key), (!value.is_empty()).then_some(("=", Quoted(value)))),
        }
    }
}

impl Piece for MemoryEffectsAttr {
    fn put(self, to: &mut Exporter<'_>) {
        put!(to, " memory(", Case(self.other));
        for (place, access) in [
            ("argmem", self.arg_mem),
            ("inaccessiblemem", self.inaccessible_mem),
            ("errnomem", self.errno_mem),
            ("target_mem0", self.target_mem0),
            ("target_mem1", self.target_mem1),
        ] {
            put!(to, (access != self.other).then_some(((", ", place), ": ", Case(access))));
        }
        put!(to, ")");
    }
}

/// Returns the keywords that both a function and a call have a flag for.
macro_rules! shared_flags {
    ($cx:expr, $op:expr) => {
        [
            ("convergent", $op.convergent($cx)),
            ("nounwind", $op.no_unwind($cx)),
            ("willreturn", $op.will_return($cx)),
            ("noinline", $op.no_inline($cx)),
            ("alwaysinline", $op.always_inline($cx)),
            ("inlinehint", $op.inline_hint($cx)),
        ]
    };
}

impl<'a> Exporter<'a> {
    pub(in crate::export) fn call_attributes(&mut self, op: CallOp) {
        let cx = self.cx;
        require!(self, !(op.no_inline(cx) && op.always_inline(cx)), "has both `noinline` and `alwaysinline`");
        put!(self, op.memory_effects(cx));
        shared_flags!(cx, op).into_iter().for_each(|(word, is_set)| put!(self, is_set.then_some((" ", word))));
    }

    pub(in crate::export) fn global_attributes(&mut self, items: &[Attribute]) {
        self.free_attributes(items, None).iter().for_each(|entry| put!(self, entry));
    }

    pub(in crate::export) fn function_attributes(&mut self, op: FuncOp, signature: &FunctionType) {
        let cx = self.cx;
        let mut entries = self.free_attributes(op.passthrough(cx).unwrap_or_default(), Some(signature));
        let flags = shared_flags!(cx, op).into_iter().chain([("optnone", op.optimize_none(cx))]);
        entries.extend(flags.filter(|flag| flag.1).map(|(word, _)| Entry::Keyword(word.as_bytes(), String::new())));
        if let Some(kind) = op.uwtable_kind(cx).filter(|&kind| kind != UwTableKind::None) {
            entries.push(Entry::Keyword(b"uwtable", format!("({kind})")));
        }
        if let Some(VScaleRangeAttr { min_range, max_range }) = op.vscale_range(cx) {
            let range =
                min_range.as_u64(cx).zip(max_range.as_u64(cx)).and_then(|(least, most)| scale_range(least, most));
            require!(self, range.is_some(), "has a `vscale_range` whose ends are not powers of two in order");
            entries.extend(range.map(|range| Entry::Keyword(b"vscale_range", range)));
        }
        entries.extend(self.string_attributes(op).map(|(key, value)| Entry::Text(key.as_bytes(), value)));
        self.check_function_attributes(op, &entries);
        put!(self, op.memory_effects(cx));
        entries.iter().for_each(|entry| put!(self, entry));
    }

    fn string_attributes(&self, op: FuncOp) -> impl Iterator<Item = (&'static str, Cow<'a, [u8]>)> + use<'a> {
        let cx = self.cx;
        let text = |text: Option<&'a BStr>| text.map(|text| Cow::Borrowed(&**text));
        let truth = |flag: Option<bool>| flag.map(|flag| Cow::Borrowed(if flag { &b"true"[..] } else { b"false" }));
        let flag = |is_set: bool| is_set.then(Cow::default);
        let features = op.target_features(cx).map(|all| {
            Cow::Owned(all.features.iter().map(|feature| &**feature.text(cx)).collect::<Vec<&[u8]>>().join(&b','))
        });
        [
            ("frame-pointer", op.frame_pointer(cx).map(|kind| Cow::Owned(kind.to_string().into()))),
            ("target-features", features),
            ("target-cpu", text(op.target_cpu(cx))),
            ("tune-cpu", text(op.tune_cpu(cx))),
            ("reciprocal-estimates", text(op.reciprocal_estimates(cx))),
            ("prefer-vector-width", text(op.prefer_vector_width(cx))),
            ("denormal-fp-math", text(op.denormal_fp_math(cx))),
            ("denormal-fp-math-f32", text(op.denormal_fp_math_f32(cx))),
            ("fp-contract", text(op.fp_contract(cx))),
            ("instrument-function-entry", text(op.instrument_function_entry(cx))),
            ("instrument-function-exit", text(op.instrument_function_exit(cx))),
            ("no-infs-fp-math", truth(op.no_infs_fp_math(cx))),
            ("no-nans-fp-math", truth(op.no_nans_fp_math(cx))),
            ("no-signed-zeros-fp-math", truth(op.no_signed_zeros_fp_math(cx))),
            ("aarch64_pstate_sm_enabled", flag(op.arm_streaming(cx))),
            ("aarch64_pstate_sm_body", flag(op.arm_locally_streaming(cx))),
            ("aarch64_pstate_sm_compatible", flag(op.arm_streaming_compatible(cx))),
            ("aarch64_new_za", flag(op.arm_new_za(cx))),
            ("aarch64_in_za", flag(op.arm_in_za(cx))),
            ("aarch64_out_za", flag(op.arm_out_za(cx))),
            ("aarch64_inout_za", flag(op.arm_inout_za(cx))),
            ("aarch64_preserves_za", flag(op.arm_preserves_za(cx))),
        ]
        .into_iter()
        .filter_map(|(key, value)| Some((key, value?)))
    }

    /// Reads a list whose items are `"key"` or `["key", "value"]`.
    fn free_attributes(&mut self, items: &[Attribute], signature: Option<&FunctionType>) -> Vec<Entry<'a>> {
        let cx = self.cx;
        let mut entry = |item: &Attribute| {
            let parts = item.as_array(cx).unwrap_or(std::slice::from_ref(item));
            let parts: Option<Vec<&'a [u8]>> = parts.iter().map(|part| Some(&**part.as_string(cx)?)).collect();
            let entry = match parts.as_deref() {
                Some(&[key] | &[key, []]) if is_function_keyword(key) => Some(Entry::Keyword(key, String::new())),
                Some(&[key, value]) if is_among(RESERVED, key) => {
                    self.numbered(key, value, signature).map(|rest| Entry::Keyword(key, rest))
                }
                Some(&[key, ..]) if is_among(RESERVED, key) || is_function_keyword(key) => None,
                Some(&[key]) => Some(Entry::Text(key, Cow::default())),
                Some(&[key, value]) => Some(Entry::Text(key, value.into())),
                _ => None,
            };
            entry.or_else(|| {
                self.unsupported(format_args!("the attribute {}", item.display(cx)));
                None
            })
        };
        items.iter().filter_map(&mut entry).collect()
    }

    /// Spells the value of a keyword, which `passthrough` gives as the number that LLVM holds it in.
    fn numbered(&self, key: &[u8], value: &[u8], signature: Option<&FunctionType>) -> Option<String> {
        let text = str::from_utf8(value).ok()?;
        let number =
            text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| u64::from_str_radix(digits, 16)).ok()?;
        let (high, low) = (number >> 32, number & 0xffff_ffff);
        let is_size = |index: u64| {
            let parameter = signature.and_then(|signature| signature.params.get(index as usize));
            parameter.is_some_and(|&ty| matches!(Form::of(self.cx, ty), Form::Integer(_)))
        };
        match key {
            b"alignstack" if number.is_power_of_two() && high == 0 && signature.is_some() => {
                Some(format!("({number})"))
            }
            b"uwtable" if number != 0 => UwTableKind::from_number(number).map(|kind| format!("({kind})")),
            b"vscale_range" => scale_range(high, low),
            b"allocsize" if is_size(high) && low == 0xffff_ffff => Some(format!("({high})")),
            b"allocsize" if is_size(high) && is_size(low) && high != low => Some(format!("({high}, {low})")),
            b"allockind" => {
                const WORDS: [&str; 6] = ["alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"];
                let words: Vec<&str> =
                    (0..).zip(WORDS).filter(|(bit, _)| number >> bit & 1 == 1).map(|word| word.1).collect();
                match words[..] {
                    _ if number >> WORDS.len() != 0 => None,
                    [_, "realloc" | "free", ..] | [_, "uninitialized", "zeroed", ..] => None,
                    ["alloc" | "realloc", ..] | ["free"] => Some(format!("(\"{}\")", words.join(","))),
                    _ => None,
                }
            }
            b"memory" if number >> 12 == 0 => {
                const PLACES: [&str; 6] =
                    ["argmem: ", "inaccessiblemem: ", "errnomem: ", "", "target_mem0: ", "target_mem1: "];
                let access = |place: usize| {
                    Some(format!("{}{}", PLACES[place], ModRef::from_number(number >> (2 * place) & 3)?))
                };
                Some(format!(
                    "({})",
                    [3, 0, 1, 2, 4, 5].map(access).into_iter().collect::<Option<Vec<String>>>()?.join(", ")
                ))
            }
            _ => None,
        }
    }

    fn check_function_attributes(&mut self, op: FuncOp, entries: &[Entry<'_>]) {
        let cx = self.cx;
        if entries.is_empty() {
            return;
        }
        let has = |key: &&str| entries.iter().any(|entry| entry.key() == key.as_bytes());
        for row in RIVALS {
            if let [first, second, ..] = row.iter().copied().filter(has).collect::<Vec<&str>>()[..] {
                self.fail(format_args!("has both `{first}` and `{second}`"));
            }
        }
        require!(self, !has(&"optnone") || has(&"noinline"), "has `optnone`, which needs `noinline`");
        for word in ["builtin", "aarch64_zt0_undef"] {
            require!(self, !has(&word), "has `{word}`, which only a call can have");
        }
        let is_signed = has(&"sign-return-address") || !has(&"sign-return-address-key");
        require!(self, is_signed, "has \"sign-return-address-key\", which needs \"sign-return-address\"");
        let is_unnamed = op.unnamed_addr(cx) == Some(UnnamedAddr::Global);
        require!(self, !has(&"jumptable") || is_unnamed, "has `jumptable`, which needs `unnamed_addr`");
        let uses_arguments = op.body(cx).arguments(cx).iter().any(|argument| argument.is_used(cx));
        require!(self, !has(&"naked") || !uses_arguments, "is `naked`, so it cannot use its arguments");
        for entry in entries {
            if let Entry::Text(key, value) = entry {
                let (key, value) = (BStr::new(key), BStr::new(value));
                require!(self, is_valid_text(key, value), "has \"{value}\" for \"{key}\", which LLVM does not allow");
            }
        }
    }
}

/// A greatest scale of zero means that there is none.
fn scale_range(least: u64, most: u64) -> Option<String> {
    let is_valid = least.is_power_of_two() && (most == 0 || (most.is_power_of_two() && most >= least));
    (is_valid && (least | most) >> 32 == 0).then(|| format!("({least},{most})"))
}

/// Checks the strings whose values LLVM's verifier knows.
fn is_valid_text(key: &[u8], value: &[u8]) -> bool {
    const TRUTHS: &str = "allow_direct_access_in_hot_patch_function less-precise-fpmad loader-replaceable \
        marked_for_windows_hot_patching no-infs-fp-math no-inline-line-tables no-jump-tables no-nans-fp-math \
        no-signed-zeros-fp-math profile-sample-accurate use-sample-profile branch-protection-pauth-lr \
        branch-target-enforcement guarded-control-stack";
    match key {
        _ if is_among(TRUTHS, key) => matches!(value, b"" | b"true" | b"false"),
        b"frame-pointer" => is_among("none non-leaf all reserved non-leaf-no-reserve", value),
        b"sign-return-address" => is_among("none non-leaf all", value),
        b"sign-return-address-key" => is_among("a_key b_key", value),
        b"target-features" => {
            value.is_empty() || value.split(|&byte| byte == b',').all(|feature| matches!(feature, [b'+' | b'-', ..]))
        }
        b"patchable-function-entry-section" => !value.is_empty(),
        b"patchable-function-entry" | b"patchable-function-prefix" | b"warn-stack-size" => {
            value.iter().all(u8::is_ascii_digit) && str::from_utf8(value).is_ok_and(|text| text.parse::<u32>().is_ok())
        }
        b"denormal-fp-math" | b"denormal-fp-math-f32" => {
            let is_mode = |mode: &[u8]| mode.is_empty() || is_among("ieee preserve-sign positive-zero dynamic", mode);
            value.splitn(2, |&byte| byte == b',').all(is_mode)
        }
        // Each names other functions, by a scheme of its own.
        b"alloc-variant-zeroed" | b"modular-format" | b"vector-function-abi-variant" => false,
        _ => true,
    }
}
