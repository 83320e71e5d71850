//! Random ops.

use fastrand::Rng;

use super::{Instance, Sample, group, join, literal, pick};

/// A constraint, and some types that satisfy it.
const TYPES: &[(&str, &[&str])] = &[
    ("I32", &["i32"]),
    ("AnyType", &["f32", "none", "!t.cell<i8>", "!other.thing", "(i1) -> i1", "tensor<2xi8>"]),
    ("T_Cell", &["!t.cell<i8>", "!t.cell<() -> ()>"]),
];

/// A constraint, and some attributes that satisfy it.
const ATTRIBUTES: &[(&str, &[&str])] = &[
    ("I32Attr", &["0 : i32", "-7 : i32"]),
    ("F32Attr", &["1.5 : f32", "0x7F800000 : f32"]),
    ("BoolAttr", &["true", "false"]),
    ("StrAttr", &["\"\"", "\"to\""]),
    ("SymbolNameAttr", &["\"name\"", "\"two words\""]),
    ("FlatSymbolRefAttr", &["@f"]),
    ("SymbolRefAttr", &["@f", "@f::@g"]),
    ("TypeAttr", &["i32", "!other.thing", "() -> i1"]),
    ("ArrayAttr", &["[]", "[1, unit]"]),
    ("DictionaryAttr", &["{}", "{a = 1}"]),
    ("DenseI64ArrayAttr", &["array<i64>", "array<i64: -1, 2>"]),
    ("AffineMapAttr", &["affine_map<(d0) -> (d0)>"]),
    ("AnyAttr", &["unit", "1", "\"s\"", "@f", "i32", "{}", "#other.thing", "#t.rate", "!other.thing", "loc(unknown)"]),
    ("T_Side", &["0 : i32", "1 : i32"]),
    ("T_Access", &["0 : i32", "1 : i32", "3 : i32"]),
    ("T_SideAttr", &["#t<side left>", "#t<side \"far right\">"]),
    ("T_AccessAttr", &["#t.access<none>", "#t.access<read, write>"]),
    ("T_Rate", &["#t.rate", "#t.rate<50>"]),
];

/// A whole constraint that has a default, and some attributes that satisfy it.
const DEFAULTED: &[(&str, &[&str])] = &[
    ("DefaultValuedAttr<I32Attr, \"1\">", &["1 : i32", "2 : i32"]),
    ("DefaultValuedAttr<BoolAttr, \"true\">", &["true", "false"]),
    ("DefaultValuedOptionalAttr<I64Attr, \"4\">", &["", "5 : i64"]),
    ("UnitAttr", &["", "unit"]),
    ("UnitProp", &["false", "unit"]),
    ("DefaultValuedProp<I64Prop, \"0\">", &["0 : i64", "-3 : i64"]),
];

#[derive(Clone, Copy, PartialEq)]
enum Count {
    One,
    Optional,
    Variadic,
}

impl Count {
    fn any(rng: &mut Rng) -> Self {
        pick(rng, &[Count::One, Count::Optional, Count::Variadic])
    }

    fn wrap(self, constraint: &str) -> String {
        match self {
            Count::One => constraint.to_owned(),
            Count::Optional => format!("Optional<{constraint}>"),
            Count::Variadic => format!("Variadic<{constraint}>"),
        }
    }

    fn draw(self, rng: &mut Rng) -> usize {
        match self {
            Count::One => 1,
            Count::Optional => rng.usize(..2),
            Count::Variadic => rng.usize(..3),
        }
    }
}

type Group = (Count, (&'static str, &'static [&'static str]));

struct Shape {
    operands: Vec<Group>,
    results: Vec<Group>,
    /// The constraint, the values (an empty one is no attribute), and whether a format may leave it out.
    slots: Vec<(String, Vec<&'static str>, bool)>,
    region: Option<Count>,
    successor: Option<Count>,
}

/// A variable or directive, what goes with it, and whether it may be absent.
type Piece = (String, String, bool);

pub(super) fn sample(rng: &mut Rng, index: usize) -> Sample {
    let groups = |rng: &mut Rng, most| (0..rng.usize(..=most)).map(|_| (Count::any(rng), pick(rng, TYPES))).collect();
    let sometimes = |rng: &mut Rng| (rng.u8(..5) == 0).then(|| pick(rng, &[Count::One, Count::Variadic]));
    let shape = Shape {
        operands: groups(rng, 2),
        results: groups(rng, 1 + index % 2),
        slots: (0..rng.usize(..3)).map(|_| slot(rng)).collect(),
        region: sometimes(rng),
        successor: sometimes(rng),
    };
    let (format, is_lossless) = shape.format(rng);
    let instances = (0..8).map(|_| Instance::Op { text: shape.instance(rng, index), is_lossless }).collect();
    Sample { definition: shape.definition(index, &format), instances }
}

fn slot(rng: &mut Rng) -> (String, Vec<&'static str>, bool) {
    let (constraint, values) = pick(rng, ATTRIBUTES);
    match rng.u8(..5) {
        0 | 1 => (constraint.to_owned(), values.to_vec(), false),
        2 | 3 => (format!("OptionalAttr<{constraint}>"), [values, &[""]].concat(), true),
        _ => {
            let (constraint, values) = pick(rng, DEFAULTED);
            (constraint.to_owned(), values.to_vec(), true)
        }
    }
}

fn has_segments(groups: &[Group]) -> bool {
    groups.iter().filter(|group| group.0 != Count::One).count() > 1
}

impl Shape {
    fn definition(&self, index: usize, format: &str) -> String {
        let list = |groups: &[Group], letter| -> Vec<String> {
            groups.iter().enumerate().map(|(at, (count, ty))| format!("{}:${letter}{at}", count.wrap(ty.0))).collect()
        };
        let slots = self.slots.iter().enumerate().map(|(at, slot)| format!("{}:$a{at}", slot.0));
        let arguments: Vec<_> = list(&self.operands, 'o').into_iter().chain(slots).collect();
        let traits = [
            (true, "NoTerminator"),
            (has_segments(&self.operands), "AttrSizedOperandSegments"),
            (has_segments(&self.results), "AttrSizedResultSegments"),
            (self.successor.is_some(), "Terminator"),
        ];
        let traits: Vec<_> = traits.iter().filter(|each| each.0).map(|each| each.1).collect();
        let run = |count, kind| match count {
            None => String::new(),
            Some(Count::Variadic) => format!("Variadic{kind}<Any{kind}>:$the{kind}"),
            Some(_) => format!("Any{kind}:$the{kind}"),
        };
        format!(
            "def T_Op{index} : Op<T_Dialect, \"op{index}\", [{}]> {{ let arguments = (ins {}); let results = (outs {}); \
             let regions = (region {}); let successors = (successor {}); let assemblyFormat = [{{ {format} }}]; }}",
            traits.join(", "),
            arguments.join(", "),
            list(&self.results, 'r').join(", "),
            run(self.region, "Region"),
            run(self.successor, "Successor"),
        )
    }

    fn pieces(&self, rng: &mut Rng) -> Vec<Piece> {
        let mut pieces = Vec::new();
        let fixed = |text: &str| (text.to_owned(), String::new(), false);
        let (has_all_operands, has_signature) = (rng.u8(..8) == 0, rng.u8(..8) == 0);
        pieces.extend(has_all_operands.then(|| fixed("operands")));
        pieces.extend(has_signature.then(|| fixed("functional-type(operands, results)")));
        let types = |rng: &mut Rng, name: &str| match rng.u8(..4) {
            0 => format!("qualified(type({name}))"),
            _ => format!("type({name})"),
        };
        for (at, &(count, (constraint, _))) in self.operands.iter().enumerate() {
            let (name, may_be_absent) = (format!("$o{at}"), count != Count::One);
            let mut ty = (!has_signature && (constraint != "I32" || rng.bool())).then(|| types(rng, &name));
            if !has_all_operands {
                let rest = ty.take_if(|_| rng.bool()).map(|ty| format!("`:` {ty}"));
                pieces.push((name, rest.unwrap_or_default(), may_be_absent));
            }
            pieces.extend(ty.map(|ty| (ty, String::new(), may_be_absent)));
        }
        for (at, &(count, (constraint, _))) in self.results.iter().enumerate() {
            if !has_signature && (constraint != "I32" || count != Count::One) {
                pieces.push((types(rng, &format!("$r{at}")), String::new(), count != Count::One));
            }
        }
        for (at, slot) in self.slots.iter().enumerate() {
            match rng.u8(..6) {
                0 => {}
                1 => pieces.push((format!("qualified($a{at})"), String::new(), slot.2)),
                _ => pieces.push((format!("$a{at}"), String::new(), slot.2)),
            }
        }
        pieces
            .extend(self.region.map(|_| (pick(rng, &["$theRegion", "regions"]).to_owned(), String::new(), rng.bool())));
        pieces.extend(self.successor.map(|_| fixed(pick(rng, &["$theSuccessor", "successors"]))));
        pieces.extend((rng.u8(..6) == 0).then(|| fixed("prop-dict")));
        pieces.push(fixed(pick(rng, &["attr-dict", "attr-dict", "attr-dict-with-keyword"])));
        rng.shuffle(&mut pieces);
        pieces
    }

    /// Returns a format, and whether it is lossless.
    fn format(&self, rng: &mut Rng) -> (String, bool) {
        let (mut pieces, mut words, mut clauses, mut is_lossless) = (self.pieces(rng), Vec::new(), Vec::new(), true);
        while let Some((anchor, mut rest, may_be_absent)) = pieces.pop() {
            let shape = if may_be_absent { rng.u8(..6) } else { 0 };
            if shape >= 4
                && let Some((other, others_rest, _)) = pieces.pop_if(|other| other.2 && rng.u8(..3) == 0)
            {
                rest = format!("{rest} {} {other} {others_rest}", literal(rng));
                is_lossless &= shape == 5;
            }
            match shape {
                0 => words.push(format!("{anchor} {rest}")),
                5 if rng.bool() => clauses.push(format!("{} `(` {anchor} {rest} `)`", literal(rng))),
                5 => clauses.push(format!("{} {anchor} {rest}", literal(rng))),
                _ => words.push(group(rng, &anchor, &rest)),
            }
        }
        if !clauses.is_empty() {
            words.insert(rng.usize(..=words.len()), format!("oilist({})", clauses.join(" | ")));
        }
        (join(rng, words), is_lossless)
    }

    fn instance(&self, rng: &mut Rng, index: usize) -> String {
        let slots = self.slots.iter().enumerate().map(|(at, slot)| (at, pick(rng, &slot.1)));
        let mut properties: Vec<_> =
            slots.filter(|slot| !slot.1.is_empty()).map(|(at, value)| format!("a{at} = {value}")).collect();
        let mut draw = |groups: &[Group], kind| {
            let sizes: Vec<_> = groups.iter().map(|group| group.0.draw(rng)).collect();
            if has_segments(groups) {
                properties.push(format!("{kind}SegmentSizes = array<i32: {}, {}>", sizes[0], sizes[1]));
            }
            let each = groups.iter().zip(sizes).flat_map(|(group, size)| std::iter::repeat_n(group.1.1, size));
            each.map(|types| pick(rng, types)).collect::<Vec<_>>()
        };
        let (inputs, outputs) = (draw(&self.operands, "operand"), draw(&self.results, "result"));
        let made: String =
            inputs.iter().enumerate().map(|(at, ty)| format!("%v{at} = \"x.make\"() : () -> ({ty})\n")).collect();
        let values: Vec<_> = (0..inputs.len()).map(|at| format!("%v{at}")).collect();
        let bracketed = |items: Vec<&str>, open, close| match items.is_empty() {
            true => String::new(),
            false => format!("{open}{}{close}", items.join(", ")),
        };
        let successors = bracketed(vec!["^next"; self.successor.map_or(0, |count| count.draw(rng))], "[", "]");
        let regions = 0..self.region.map_or(0, |count| count.draw(rng));
        let regions =
            bracketed(regions.map(|_| pick(rng, &["{}", "{ \"x.inner\"() : () -> () }"])).collect(), "(", ")");
        let (properties, attributes) = (properties.join(", "), pick(rng, &["", "", "{note = 1}"]));
        let after = match self.successor {
            Some(_) => "^next: \"x.end\"() : () -> ()",
            None => pick(rng, &["", "\"x.next\"() : () -> ()", "%next = \"x.next\"() : () -> i1"]),
        };
        let (values, inputs, outputs) = (values.join(", "), inputs.join(", "), outputs.join(", "));
        format!(
            "\"x.wrap\"() ({{\n{made}\"t.op{index}\"({values}){successors} <{{{properties}}}> {regions} {attributes} \
             : ({inputs}) -> ({outputs})\n{after}\n}}) : () -> ()"
        )
    }
}
