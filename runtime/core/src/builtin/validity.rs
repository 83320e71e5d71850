//! What makes a type or an attribute one that reads back. The parser asks as it reads; the verifier asks of the rest.

use brogue_support::limits;

use super::dense::check_size;
use super::wrap;
use crate::constraint::{Subject, admits, holds};
use crate::expression::{About, unmet};
use crate::{AffineExpr, AffineExprKind, AttrKind, Attribute, Context, Def, LocationKind, Type, TypeKind};

type Verdict = Result<(), String>;

fn require(holds: bool, fault: &str) -> Verdict {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

/// A type that is kept as text may have any interface.
fn is_scalar_or_marked(cx: &Context, ty: Type, interface: &str) -> bool {
    match ty.kind(cx) {
        TypeKind::Integer(..) | TypeKind::Index | TypeKind::Float(_) | TypeKind::Opaque { .. } => true,
        TypeKind::Dialect(..) => ty.has_marker(cx, interface),
        _ => false,
    }
}

pub(crate) fn complex_element(cx: &Context, element: Type) -> Verdict {
    require(element.width(cx).is_some(), "invalid element type for complex")
}

pub(crate) fn vector(cx: &Context, shape: &[i64], element: Type) -> Verdict {
    let fault = "failed to verify 'elementType': VectorElementTypeInterface instance";
    require(is_scalar_or_marked(cx, element, "::mlir::VectorElementTypeInterface"), fault)?;
    if shape.iter().all(|&size| size > 0) {
        return Ok(());
    }
    let sizes = shape.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
    Err(format!("vector types must have positive constant sizes but got {sizes}"))
}

pub(crate) fn tensor_element(cx: &Context, element: Type) -> Verdict {
    let is_allowed = matches!(element.kind(cx), TypeKind::Complex(_) | TypeKind::Vector { .. } | TypeKind::Dialect(..));
    require(is_allowed || is_scalar_or_marked(cx, element, ""), "invalid tensor element type")
}

pub(crate) fn memref_element(cx: &Context, element: Type) -> Verdict {
    let is_allowed = matches!(
        element.kind(cx),
        TypeKind::Complex(_) | TypeKind::Vector { .. } | TypeKind::MemRef { .. } | TypeKind::UnrankedMemRef { .. }
    );
    let is_marked = || is_scalar_or_marked(cx, element, "::mlir::MemRefElementTypeInterface");
    require(is_allowed || is_marked(), "invalid memref element type")
}

pub(crate) fn memory_space(cx: &Context, space: Option<Attribute>) -> Verdict {
    use AttrKind::{Dialect, Dictionary, Integer, Opaque, String, WideInteger};
    let is_allowed = |kind| {
        matches!(kind, &(Integer(..) | WideInteger(..) | String(..) | Dictionary(_) | Dialect(..) | Opaque { .. }))
    };
    require(space.is_none_or(|space| is_allowed(space.kind(cx))), "unsupported memory space Attribute")
}

pub(crate) fn layout(cx: &Context, layout: Option<Attribute>, rank: usize) -> Verdict {
    let Some(layout) = layout else { return Ok(()) };
    match layout.kind(cx) {
        AttrKind::AffineMap(map) if map.dimensions as usize != rank => {
            Err(format!("memref layout mismatch between rank and affine map: {rank} != {}", map.dimensions))
        }
        AttrKind::StridedLayout { strides, .. } => {
            require(strides.len() == rank, "expected the number of strides to match the rank")
        }
        AttrKind::AffineMap(_) | AttrKind::Opaque { .. } => Ok(()),
        _ => require(layout.has_marker(cx, "::mlir::MemRefLayoutAttrInterface"), "invalid memref layout"),
    }
}

pub(crate) fn sparse(cx: &Context, ty: Type, indices: Attribute, values: Attribute) -> Verdict {
    let shape = ty.shape(cx).filter(|shape| !shape.contains(&Type::DYNAMIC));
    let shape = shape.ok_or("elements literal type must have static shape")?;
    let indices = indices.as_dense_elements(cx).filter(|indices| indices.ty().element_type(cx) == Some(Type::I64));
    let indices = indices.ok_or("sparse indices must be dense elements of i64")?;
    let value_shape = match *values.kind(cx) {
        AttrKind::DenseElements(own, _) | AttrKind::DenseStrings(own, _)
            if own.element_type(cx) == ty.element_type(cx) =>
        {
            own.shape(cx).unwrap_or_default()
        }
        _ => return Err("sparse values must be dense elements of the element type".into()),
    };
    let &[rows] = value_shape else { return Err("expected 1-d tensor for sparse element values".into()) };
    let index_shape = indices.ty().shape(cx).unwrap_or_default();
    if index_shape != [rows, shape.len() as i64] && (index_shape != [rows] || shape.len() != 1) {
        return Err(format!(
            "expected shape ({shape:?}); inferred shape of indices literal ({index_shape:?}); inferred shape of values literal ({value_shape:?})"
        ));
    }
    let rows = if indices.is_splat() || shape.is_empty() { rows.min(1) } else { rows };
    for row in 0..rows as usize {
        let index =
            || (0..shape.len()).flat_map(|at| indices.element_bits(row * shape.len() + at)).map(|bits| bits as i64);
        if !index().zip(shape).all(|(position, &size)| (0..size).contains(&position)) {
            let (index, ty) = (index().collect::<Vec<_>>(), ty.display(cx));
            return Err(format!(
                "sparse index #{row} is not contained within the value shape, with index={index:?}, and type='{ty}'"
            ));
        }
    }
    Ok(())
}

/// Checks the parameters of a dialect's attribute or type, whose defaults are filled in.
pub(crate) fn instance(cx: &mut Context, def: Def, parameters: &[Option<Attribute>]) -> Verdict {
    let spec = def.spec(cx);
    for (slot, &held) in spec.parameters.iter().zip(parameters) {
        match held {
            None if slot.optional || slot.default.is_some() => {}
            None => return Err(format!("{} lacks its parameter '{}'", spec.name, slot.name)),
            Some(value) if holds(cx, &slot.constraint.predicate, &Subject::Attribute(value)) => {}
            Some(_) => return Err(format!("failed to verify '{}': {}", slot.name, slot.constraint.summary)),
        }
    }
    unmet(cx, About::Instance(spec.parameters, parameters), spec.requires).map_or(Ok(()), Err)?;
    def.info(cx).verify.map_or(Ok(()), |verify| verify(cx, parameters))
}

/// As [`instance`], for parameters that no format has read.
fn built_instance(cx: &mut Context, def: Def, parameters: &[Option<Attribute>], is_type: bool) -> Verdict {
    let spec = def.spec(cx);
    require(def.is_type(cx) == is_type, "a type's definition makes only types, and an attribute's only attributes")?;
    if parameters.len() != spec.parameters.len() {
        return Err(format!("{} has {} parameters, not {}", spec.name, spec.parameters.len(), parameters.len()));
    }
    // A syntax hook may keep a parameter in a form of its own.
    let is_checked = def.info(cx).syntax.is_none();
    let mut slots = spec.parameters.iter().zip(parameters);
    match slots.find(|(slot, held)| is_checked && held.is_some_and(|value| !admits(cx, &slot.repr, value))) {
        Some((slot, _)) => Err(format!("the parameter '{}' of {} is of the wrong kind", slot.name, spec.name)),
        None => instance(cx, def, parameters),
    }
}

/// Checks a type, but not what it holds.
pub(crate) fn of_type(cx: &mut Context, ty: Type) -> Verdict {
    let sizes =
        |shape: &[i64]| require(shape.iter().all(|&size| size >= 0 || size == Type::DYNAMIC), "invalid dimension");
    match *ty.kind(cx) {
        TypeKind::Integer(width, _) if width > limits::IR_INTEGER_WIDTH => {
            Err(format!("integer bitwidth is limited to {} bits", limits::IR_INTEGER_WIDTH))
        }
        TypeKind::Complex(element) => complex_element(cx, element),
        TypeKind::Vector { ref shape, ref scalable, element } => {
            require(shape.len() == scalable.len(), "a vector type needs a scalable flag for each dimension")?;
            vector(cx, shape, element)
        }
        TypeKind::RankedTensor { ref shape, element, .. } => sizes(shape).and(tensor_element(cx, element)),
        TypeKind::UnrankedTensor(element) => tensor_element(cx, element),
        TypeKind::MemRef { ref shape, element, layout: held, memory_space: space } => sizes(shape)
            .and(memref_element(cx, element))
            .and(layout(cx, held, shape.len()))
            .and(memory_space(cx, space)),
        TypeKind::UnrankedMemRef { element, memory_space: space } => {
            memref_element(cx, element).and(memory_space(cx, space))
        }
        TypeKind::Dialect(def, ref parameters) => {
            let parameters = parameters.clone();
            built_instance(cx, def, &parameters, true)
        }
        _ => Ok(()),
    }
}

/// Checks an attribute, but not what it holds.
pub(crate) fn of_attribute(cx: &mut Context, attribute: Attribute) -> Verdict {
    let is_integer = |ty: Type| ty == Type::INDEX || ty.is_integer(cx);
    let fits = |ty: Type, value: i64| {
        let (width, unsigned) = ty.integer_layout(cx);
        wrap(value, width, unsigned) == value
    };
    match *attribute.kind(cx) {
        AttrKind::Integer(ty, value) => {
            require(is_integer(ty), "an integer attribute needs an integer or index type")?;
            require(fits(ty, value), "integer constant out of range for attribute")
        }
        AttrKind::WideInteger(ty, _) => require(is_integer(ty), "an integer attribute needs an integer or index type"),
        AttrKind::Float(ty, bits) => {
            let fits = ty.as_float(cx).is_some_and(|kind| bits.checked_shr(kind.width()).unwrap_or(0) == 0);
            require(fits, "a float attribute needs a float type that holds its bits")
        }
        AttrKind::Dictionary(ref entries) => {
            require(entries.iter().all(|entry| !entry.name.text(cx).is_empty()), "expected valid attribute name")?;
            let is_sorted = entries.is_sorted_by(|one, next| one.name.text(cx) < next.name.text(cx));
            require(is_sorted, "a dictionary's names must be sorted and distinct")
        }
        AttrKind::DenseArray(element, _) => {
            let is_allowed = element.width(cx).is_some_and(|width| width == 1 || (width % 8 == 0 && width <= 64));
            require(is_allowed, "a dense array needs an integer or float type of whole bytes, 8 at most")
        }
        AttrKind::DenseElements(ty, ref bytes) => check_size(cx, ty, bytes),
        AttrKind::DenseStrings(ty, ref strings) => {
            let is_whole =
                ty.element_count(cx).is_some_and(|count| strings.len() == 1 || strings.len() as u64 == count);
            require(is_whole, "dense strings need a static shape, and one string or one for each element")
        }
        AttrKind::DenseResource(ty, _) => require(ty.is_shaped(cx), "`dense_resource` expected a shaped type"),
        AttrKind::SparseElements { ty, indices, values } => {
            // What it holds may be as new, and not checked yet.
            of_attribute(cx, indices).and_then(|()| sparse(cx, ty, indices, values))
        }
        AttrKind::AffineMap(ref map) => affine(cx, map.dimensions, map.symbols, map.results.to_vec()),
        AttrKind::IntegerSet(ref set) => {
            affine(cx, set.dimensions, set.symbols, set.constraints.iter().map(|constraint| constraint.0).collect())
        }
        AttrKind::Location(ref location) => {
            let parts = match location {
                LocationKind::Name(_, child) => std::slice::from_ref(child),
                LocationKind::CallSite { callee, caller } => &[*callee, *caller],
                LocationKind::Fused(parts, _) => &parts[..],
                LocationKind::Unknown | LocationKind::File { .. } => &[],
            };
            let is_location = |part: &Attribute| matches!(part.kind(cx), AttrKind::Location(_) | AttrKind::Dialect(..));
            require(parts.iter().all(is_location), "a location can hold only locations")
        }
        AttrKind::Dialect(def, ref parameters) => {
            let parameters = parameters.clone();
            built_instance(cx, def, &parameters, false)
        }
        _ => Ok(()),
    }
}

fn affine(cx: &Context, dimensions: u32, symbols: u32, mut pending: Vec<AffineExpr>) -> Verdict {
    let mut seen = foldhash::HashSet::default();
    while let Some(expression) = pending.pop() {
        match expression.kind(cx) {
            AffineExprKind::Dimension(at) => {
                require(at < dimensions, "an affine expression uses an undeclared dimension")?
            }
            AffineExprKind::Symbol(at) => require(at < symbols, "an affine expression uses an undeclared symbol")?,
            AffineExprKind::Binary(_, left, right) if seen.insert(expression) => pending.extend([left, right]),
            _ => {}
        }
    }
    Ok(())
}
