//! Makes random valid text of builtin types, attributes and control flow.

use std::fmt::Write;

use fastrand::Rng;

pub struct Generator {
    rng: Rng,
    names: usize,
}

/// The values that may be used at some point, each with its type.
type Scope = Vec<(String, String)>;

const FLOATS: [(&str, u32); 8] = [
    ("f16", 16),
    ("bf16", 16),
    ("f32", 32),
    ("f64", 64),
    ("f128", 128),
    ("f8E4M3FN", 8),
    ("f8E5M2", 8),
    ("f4E2M1FN", 4),
];

impl Generator {
    pub fn file(seed: u64) -> String {
        let mut generator = Self { rng: Rng::with_seed(seed), names: 0 };
        let mut text = String::new();
        generator.ops(2, &mut Scope::new(), &mut text);
        text
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())].clone()
    }

    fn list(&mut self, least: usize, mut item: impl FnMut(&mut Self) -> String) -> String {
        (0..self.rng.usize(least..4)).map(|_| item(self)).collect::<Vec<_>>().join(", ")
    }

    fn name(&mut self, sigil: &str) -> String {
        self.names += 1;
        format!("{sigil}{}{}", self.pick(&["", "arg", "x.", "$-"]), self.names)
    }

    fn scalar(&mut self) -> String {
        match self.rng.u8(..4) {
            0 => self.pick(&FLOATS).0.to_owned(),
            1 => "index".to_owned(),
            _ => format!("{}{}", self.pick(&["i", "si", "ui"]), self.pick(&[1, 7, 32, 64, 65, 300])),
        }
    }

    fn ty(&mut self, depth: u32) -> String {
        let shape = self.pick(&["", "4x", "?x3x", "0x", "*x"]);
        match self.rng.u8(..if depth == 0 { 6 } else { 9 }) {
            0 => format!("vector<{}{}>", self.pick(&["", "4x", "[2]x8x"]), self.scalar()),
            1 => format!("memref<{shape}{}{}>", self.scalar(), self.pick(&["", ", 3", ", \"shared\""])),
            2 => format!("tensor<{shape}{}>", self.scalar()),
            3 => self
                .pick(&["none", "complex<f32>", "!t.x<\"a>\" -> [b]>", "memref<2xi8, strided<[?], offset: 4>>"])
                .into(),
            4 | 5 => self.scalar(),
            6 => format!("tuple<{}>", self.list(0, |g| g.ty(depth - 1))),
            7 => format!("({}) -> ({})", self.list(0, |g| g.ty(depth - 1)), self.list(0, |g| g.ty(depth - 1))),
            _ => format!("tensor<2xf32, {}>", self.affine_map()),
        }
    }

    fn string(&mut self) -> String {
        let parts = ["a", "Z9", " ", "\\\"", "\\\\", "\\n", "\\00", "\\FF", "é", "//", "%0"];
        format!("\"k{}\"", (0..self.rng.usize(..4)).map(|_| self.pick(&parts)).collect::<String>())
    }

    fn float(&mut self) -> String {
        let (ty, width) = self.pick(&FLOATS);
        match self.rng.u8(..3) {
            0 => format!("{:.3e} : f32", self.rng.f32() * 100.0 - 50.0),
            1 => format!("{}.25 : f64", self.rng.i32(..)),
            _ => format!("0x{:X} : {ty}", self.rng.u128(..) >> (128 - width)),
        }
    }

    fn affine(&mut self, depth: u32) -> String {
        match self.rng.u8(..if depth == 0 { 2 } else { 5 }) {
            0 => self.pick(&["d0", "d1", "s0"]).to_owned(),
            1 => self.rng.i8(-9..10).to_string(),
            2 => format!("({} {} {})", self.affine(depth - 1), self.pick(&["+", "-"]), self.affine(depth - 1)),
            3 => format!("({} * {})", self.affine(depth - 1), self.rng.i8(-3..5)),
            _ => format!(
                "({} {} {})",
                self.affine(depth - 1),
                self.pick(&["mod", "floordiv", "ceildiv"]),
                self.rng.u8(1..9)
            ),
        }
    }

    fn affine_map(&mut self) -> String {
        format!("affine_map<(d0, d1)[s0] -> ({})>", self.list(0, |g| g.affine(2)))
    }

    fn location(&mut self, depth: u32) -> String {
        match self.rng.u8(..if depth == 0 { 3 } else { 6 }) {
            0 => "unknown".to_owned(),
            1 => format!("{}:{}:{}", self.string(), self.rng.u8(..), self.rng.u8(..)),
            2 => self.string(),
            3 => format!("callsite({} at {})", self.location(depth - 1), self.location(depth - 1)),
            4 => format!("{}({})", self.string(), self.location(depth - 1)),
            _ => format!("fused[{}]", self.list(1, |g| g.location(depth - 1))),
        }
    }

    fn attribute(&mut self, depth: u32) -> String {
        match self.rng.u8(..if depth == 0 { 12 } else { 14 }) {
            0 => format!("{} : {}", self.rng.i8(..), self.pick(&["i8", "si16", "i64", "index", "i200"])),
            1 => format!("{} : {}", self.rng.u128(..), self.pick(&["ui128", "i128", "i300"])),
            2 => self.float(),
            3 => self.string(),
            4 => format!("@{}::@b", self.string()),
            5 => self.ty(1),
            6 => format!("array<i16: {}>", self.list(1, |g| g.rng.i16(..).to_string())),
            7 => format!("dense<[[{}, 1], [1, 1]]> : tensor<2x2xi9>", self.rng.i8(0..3)),
            8 => format!("sparse<[[1, {}]], [2.5]> : tensor<4x4xf16>", self.rng.u8(..4)),
            9 => self.affine_map(),
            10 => format!("loc({})", self.location(2)),
            11 => self.pick(&["unit", "true", "distinct[3]<>", "#t.y<{a}>", "affine_set<(d0) : (d0 - 1 >= 0)>"]).into(),
            12 => format!("[{}]", self.list(0, |g| g.attribute(depth - 1))),
            _ => self.dictionary(depth - 1),
        }
    }

    fn dictionary(&mut self, depth: u32) -> String {
        format!("{{{}}}", self.list(0, |g| format!("\"{}\" = {}", g.name(""), g.attribute(depth))))
    }

    fn ops(&mut self, depth: u32, scope: &mut Scope, out: &mut String) {
        for _ in 0..self.rng.usize(1..4) {
            let count = if scope.is_empty() { 0 } else { self.rng.usize(..3) };
            let (operands, inputs): (Vec<_>, Vec<_>) = (0..count).map(|_| self.pick(scope)).unzip();
            let (operands, inputs) = (operands.join(", "), inputs.join(", "));
            let results: Vec<String> = (0..self.rng.usize(1..3)).map(|_| self.ty(2)).collect();
            let (name, outputs) = (self.name("%"), results.join(", "));
            write!(out, "{name}:{} = ", results.len()).unwrap();
            if self.rng.u8(..4) == 0 && count > 0 {
                write!(out, "builtin.unrealized_conversion_cast {operands} : {inputs} to {outputs}").unwrap();
            } else {
                write!(out, "\"t.op\"({operands})").unwrap();
                if depth > 0 && self.rng.u8(..3) == 0 {
                    write!(out, " ({})", self.list(1, |g| g.region(depth - 1, scope))).unwrap();
                }
                write!(out, " {} : ({inputs}) -> ({outputs})", self.dictionary(2)).unwrap();
            }
            writeln!(out, " loc({})", self.location(2)).unwrap();
            scope.extend(results.into_iter().enumerate().map(|(index, ty)| (format!("{name}#{index}"), ty)));
        }
    }

    /// Each block uses only its own values and the entry block's, so any branch keeps dominance.
    fn region(&mut self, depth: u32, outer: &Scope) -> String {
        let labels: Vec<String> = (0..self.rng.usize(..5)).map(|_| self.name("^")).collect();
        let (mut out, mut entry_scope) = ("{\n".to_owned(), outer.clone());
        for (index, label) in labels.iter().enumerate() {
            let mut scope = entry_scope.clone();
            let arguments = self.list(0, |g| {
                let (name, ty) = (g.name("%"), g.ty(1));
                scope.push((name.clone(), ty.clone()));
                format!("{name}: {ty} loc({})", g.location(1))
            });
            writeln!(out, "{label}({arguments}):").unwrap();
            self.ops(depth, &mut scope, &mut out);
            let targets = if labels.len() > 1 { self.list(0, |g| g.pick(&labels[1..])) } else { String::new() };
            let targets = if targets.is_empty() { targets } else { format!("[{targets}]") };
            writeln!(out, "\"t.end\"(){targets} : () -> () loc(unknown)").unwrap();
            if index == 0 {
                entry_scope = scope;
            }
        }
        out + "}"
    }
}
