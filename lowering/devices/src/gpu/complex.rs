//! Writes the functions of complex numbers in terms of real ones. Infinities get no special care.

use brogue::{Type, Value};
use brogue_core_dialects::llvm::{self, FCmpPredicate};
use brogue_llvm_lowering::code::Code;

/// The real and the imaginary part.
type Complex = [Value; 2];

/// Takes the first number, and the parts of the other arguments.
type Function = fn(&mut Code, Complex, &[Value]) -> Complex;

/// Computes the library function `name`, if it is one of these. x86-64 passes a small complex number in a vector, and
/// a large one as two floats.
pub fn compute(code: &mut Code, name: &str, arguments: &[Value], result: Type) -> Option<Value> {
    let name = match name {
        "__divsc3" | "__divdc3" => "div",
        "_FortranAcpowi" | "_FortranAcpowk" | "_FortranAzpowi" | "_FortranAzpowk" => "powi",
        _ => name.strip_prefix('c').map(|name| name.strip_suffix('f').unwrap_or(name))?,
    };
    let (count, function): (usize, Function) = match name {
        "abs" => (2, |code, z, _| [code.call_maths("hypot", &z); 2]),
        "acos" => (2, |code, z, _| acos(code, z)),
        "acosh" => (2, |code, z, _| acosh(code, z)),
        "asin" => (2, |code, z, _| asin(code, z)),
        "asinh" => (2, |code, z, _| mirrored(code, z, asin)),
        "atan" => (2, |code, z, _| mirrored(code, z, atanh)),
        "atanh" => (2, |code, z, _| atanh(code, z)),
        "cos" => (2, |code, z, _| cos(code, z)),
        "cosh" => (2, |code, z, _| cosh(code, z)),
        "div" => (4, |code, z, w| divide(code, z, [w[0], w[1]])),
        "exp" => (2, |code, z, _| exp(code, z)),
        "log" => (2, |code, z, _| log(code, z)),
        "pow" => (4, |code, z, w| power(code, z, [w[0], w[1]])),
        "powi" => (3, |code, z, n| whole_power(code, z, n[0])),
        "sin" => (2, |code, z, _| sin(code, z)),
        "sinh" => (2, |code, z, _| mirrored(code, z, sin)),
        "sqrt" => (2, |code, z, _| sqrt(code, z)),
        "tan" => (2, |code, z, _| mirrored(code, z, tanh)),
        "tanh" => (2, |code, z, _| tanh(code, z)),
        _ => return None,
    };
    let parts: Vec<Value> = arguments.iter().flat_map(|&argument| unpack(code, argument)).collect();
    if parts.len() != count || ![Type::F32, Type::F64].contains(&parts[0].ty(code)) {
        return None;
    }
    let value = function(code, [parts[0], parts[1]], &parts[2..]);
    Some(if result.is_float(code) { value[0] } else { pack(code, result, value) })
}

fn unpack(code: &mut Code, value: Value) -> Vec<Value> {
    if !value.ty(code).is_shaped(code) {
        return vec![value];
    }
    let part = |index: i64| {
        let index = code.i64(index);
        llvm::ExtractElementOp::build(code.builder(), value, index).finish().res(code)
    };
    (0..2).map(part).collect()
}

fn pack(code: &mut Code, ty: Type, parts: Complex) -> Value {
    if !ty.is_shaped(code) {
        return code.aggregate(ty, &parts);
    }
    let empty = code.poison(ty);
    parts.into_iter().zip(0..).fold(empty, |vector, (part, index)| {
        let index = code.i64(index);
        llvm::InsertElementOp::build(code.builder(), vector, part, index).finish().res(code)
    })
}

fn select(code: &mut Code, condition: Value, chosen: Complex, otherwise: Complex) -> Complex {
    [0, 1].map(|part| code.select(condition, chosen[part], otherwise[part]))
}

fn multiply(code: &mut Code, [a, b]: Complex, [c, d]: Complex) -> Complex {
    let [ac, bd, ad, bc] = [(a, c), (b, d), (a, d), (b, c)].map(|(left, right)| code.fmul(left, right));
    [code.fsub(ac, bd), code.fadd(ad, bc)]
}

/// The divisor is scaled first, so that its square does not overflow.
fn divide(code: &mut Code, z: Complex, w: Complex) -> Complex {
    let [size_re, size_im] = w.map(|part| code.fabs(part));
    let scale = code.fmax(size_re, size_im);
    let [re, im] = w.map(|part| code.fdiv(part, scale));
    let conjugate = [re, code.fneg(im)];
    let [norm, _] = multiply(code, w, conjugate);
    multiply(code, z, conjugate).map(|part| code.fdiv(part, norm))
}

fn exp(code: &mut Code, [re, im]: Complex) -> Complex {
    let size = code.call_maths("exp", &[re]);
    ["cos", "sin"].map(|name| product_with(code, size, name, im))
}

fn log(code: &mut Code, [re, im]: Complex) -> Complex {
    let size = code.call_maths("hypot", &[re, im]);
    [code.call_maths("log", &[size]), code.call_maths("atan2", &[im, re])]
}

fn sin(code: &mut Code, [re, im]: Complex) -> Complex {
    let [sine, cosine] = ["sin", "cos"].map(|name| code.call_maths(name, &[re]));
    [product_with(code, sine, "cosh", im), product_with(code, cosine, "sinh", im)]
}

fn cos(code: &mut Code, [re, im]: Complex) -> Complex {
    let [sine, cosine] = ["sin", "cos"].map(|name| code.call_maths(name, &[re]));
    let negated = code.fneg(sine);
    [product_with(code, cosine, "cosh", im), product_with(code, negated, "sinh", im)]
}

/// Turns an odd circular function into its hyperbolic twin, or back, by exchanging the parts before and after it.
fn mirrored(code: &mut Code, [re, im]: Complex, twin: fn(&mut Code, Complex) -> Complex) -> Complex {
    let [im, re] = twin(code, [im, re]);
    [re, im]
}

fn cosh(code: &mut Code, [re, im]: Complex) -> Complex {
    let negated = code.fneg(im);
    cos(code, [negated, re])
}

/// Uses the real tangents, which cannot overflow as `sinh` and `cosh` would.
fn tanh(code: &mut Code, [re, im]: Complex) -> Complex {
    let parts = [code.call_maths("tanh", &[re]), code.call_maths("tan", &[im])];
    let divisor = [code.float(re.ty(code), 1), code.fmul(parts[0], parts[1])];
    divide(code, parts, divisor)
}

/// Returns the roots of `1 - z` and `1 + z`, from which the inverse sine and cosine follow with no cancellation.
fn roots(code: &mut Code, [re, im]: Complex) -> [Complex; 2] {
    let one = code.float(re.ty(code), 1);
    [[code.fsub(one, re), code.fneg(im)], [code.fadd(one, re), im]].map(|z| sqrt(code, z))
}

/// Returns `asinh` of the imaginary part of the conjugate of `z` times `w`.
fn height(code: &mut Code, z: Complex, w: Complex) -> Value {
    let conjugate = [z[0], code.fneg(z[1])];
    let [_, im] = multiply(code, conjugate, w);
    code.call_maths("asinh", &[im])
}

fn asin(code: &mut Code, z: Complex) -> Complex {
    let [less, more] = roots(code, z);
    let [across, _] = multiply(code, less, more);
    [code.call_maths("atan2", &[z[0], across]), height(code, less, more)]
}

fn acos(code: &mut Code, z: Complex) -> Complex {
    let [less, more] = roots(code, z);
    let half = code.call_maths("atan2", &[less[0], more[0]]);
    [code.fadd(half, half), height(code, more, less)]
}

fn acosh(code: &mut Code, z: Complex) -> Complex {
    let [angle, size] = acos(code, z);
    [code.fabs(size), code.copy_sign(angle, z[1])]
}

fn atanh(code: &mut Code, [re, im]: Complex) -> Complex {
    let [one, two, four] = [1, 2, 4].map(|number| code.float(re.ty(code), number));
    let (less, more, negated) = ([code.fsub(one, re), im], [code.fadd(one, re), im], code.fneg(im));
    let ([norm, _], [across, up]) = (multiply(code, less, [less[0], negated]), multiply(code, less, more));
    let scaled = code.fmul(four, re);
    let ratio = code.fdiv(scaled, norm);
    let (size, angle) = (code.call_maths("log1p", &[ratio]), code.call_maths("atan2", &[up, across]));
    [code.fdiv(size, four), code.fdiv(angle, two)]
}

fn product_with(code: &mut Code, factor: Value, function: &str, argument: Value) -> Value {
    let value = code.call_maths(function, &[argument]);
    code.fmul(factor, value)
}

/// Finds the larger part first, which takes no subtraction.
fn sqrt(code: &mut Code, [re, im]: Complex) -> Complex {
    let (size, width, height) = (code.call_maths("hypot", &[re, im]), code.fabs(re), code.fabs(im));
    let (sum, two) = (code.fadd(size, width), code.float(re.ty(code), 2));
    let mean = code.fdiv(sum, two);
    let large = code.sqrt(mean);
    let twice = code.fmul(large, two);
    let (ratio, is_zero) = (code.fdiv(height, twice), code.compare_to_zero(large, FCmpPredicate::Oeq));
    let small = code.select(is_zero, large, ratio);
    let is_left = code.compare_to_zero(re, FCmpPredicate::Olt);
    let [across, up] = select(code, is_left, [small, large], [large, small]);
    [across, code.copy_sign(up, im)]
}

fn power(code: &mut Code, z: Complex, w: Complex) -> Complex {
    let logarithm = log(code, z);
    let exponent = multiply(code, logarithm, w);
    let general = exp(code, exponent);
    let [re_is_zero, im_is_zero] = z.map(|part| code.compare_to_zero(part, FCmpPredicate::Oeq));
    let is_zero = code.and(re_is_zero, im_is_zero);
    select(code, is_zero, z, general)
}

/// Squares repeatedly, so that whole numbers stay exact.
fn whole_power(code: &mut Code, z: Complex, exponent: Value) -> Complex {
    let ty = z[0].ty(code);
    let (one, exponent, zero) = ([code.float(ty, 1), code.zero(ty)], code.wide(exponent), code.i64(0));
    let negated = code.sub(zero, exponent);
    let size = code.max(exponent, negated);
    let end = code.repeat_while(
        &[size, one[0], one[1], z[0], z[1]],
        |code, state| code.differ(state[0], 0),
        |code, state| {
            let (left, product, square) = (state[0], [state[1], state[2]], [state[3], state[4]]);
            let (bit, more) = (code.and(left, 1), multiply(code, product, square));
            let is_odd = code.differ(bit, 0);
            [&[code.udiv(left, 2)][..], &select(code, is_odd, more, product), &multiply(code, square, square)].concat()
        },
    );
    let product = [end[1], end[2]];
    let (is_negative, inverse) = (code.less(exponent, 0), divide(code, one, product));
    select(code, is_negative, inverse, product)
}
