//! Gathers a dialect's hooks for registration.

use brogue_spec::Directive;

use crate::hooks::Hook;
use crate::{Attribute, OperandRef, ParseArgument, Parser, PrintArgument, Printer, Result, Type};

/// Each hook, with the name of its owner.
pub type Hooks = Vec<(&'static str, Hook)>;

/// The struct that owns a dialect's hooks.
pub trait Dialect {
    const NAMESPACE: &'static str;
}

#[cold]
pub fn wrong_arguments() -> ! {
    unreachable!("a custom directive is given the arguments that its spec lists")
}

/// The error where a dialect borrows the hook of a directive, and gives it other arguments.
#[cold]
pub fn unfit_directive(p: &Parser<'_>) -> crate::Diagnostic {
    p.error("the hook that reads this takes other arguments than the op's format gives it")
}

/// A parameter of a directive's parser.
pub trait Lent {
    fn lend(&mut self) -> ParseArgument;
    fn take_back(&mut self, argument: ParseArgument);
}

macro_rules! lent {
    ($($variant:ident: $ty:ty),*) => {$(
        impl Lent for $ty {
            fn lend(&mut self) -> ParseArgument {
                ParseArgument::$variant(std::mem::take(self))
            }

            fn take_back(&mut self, argument: ParseArgument) {
                let ParseArgument::$variant(held) = argument else { wrong_arguments() };
                *self = held;
            }
        }
    )*};
}

lent!(Operands: Vec<OperandRef>, Types: Vec<Type>, Slot: Option<Attribute>);

/// The default body of the parser of a directive that MLIR supplies.
pub fn parse_shipped(p: &mut Parser<'_>, directive: Directive, parameters: &mut [&mut dyn Lent]) -> Result<()> {
    let mut arguments: Vec<ParseArgument> = parameters.iter_mut().map(|each| each.lend()).collect();
    crate::format::shipped::hooks(directive).0(p, &mut arguments)?;
    parameters.iter_mut().zip(arguments).for_each(|(each, argument)| each.take_back(argument));
    Ok(())
}

pub fn print_shipped(p: &mut Printer<'_>, directive: Directive, arguments: &[PrintArgument<'_>]) {
    crate::format::shipped::hooks(directive).1(p, arguments);
}

/// Says that a definition asks for the optional hook `H`, which is otherwise never looked for.
#[diagnostic::on_unimplemented(
    message = "the definition of `{Self}` does not ask for this hook",
    note = "the hook's documentation says what the `.td` file needs, and `brogue check` lists the hooks that it may have"
)]
pub trait Asks<H> {}

/// Lets a view or a struct have some optional hooks.
#[doc(hidden)]
#[macro_export]
macro_rules! __asks {
    ($class:ident, [$($hook:ident),* $(,)?] $(,)?) => {
        $(impl $crate::typed::Asks<$crate::typed::asked::$hook> for $class {})*
    };
}

/// What a method call falls back to when the bound of an inherent `call` does not hold.
pub trait Unimplemented {
    fn call<A>(&self, _: &mut A) {}
}

impl<T> Unimplemented for T {}

/// Calls a function of a hook trait, if the type implements the trait.
#[doc(hidden)]
#[macro_export]
macro_rules! __if_implemented {
    (<$class:ty as $hooks:path>::$function:ident($argument:expr => $parameter:ty)) => {{
        use $crate::typed::Unimplemented as _;
        #[allow(non_camel_case_types)]
        struct __Probe<T>(::core::marker::PhantomData<T>);
        impl<__T: $hooks> __Probe<__T> {
            fn call(&self, argument: &mut $parameter) {
                <__T as $hooks>::$function(argument);
            }
        }
        __Probe::<$class>(::core::marker::PhantomData).call($argument);
    }};
}
