//! Gathers a dialect's hooks for registration.

use crate::hooks::Hook;

/// Each hook, with the name of its owner.
pub type Hooks = Vec<(&'static str, Hook)>;

#[cold]
pub fn wrong_arguments() -> ! {
    unreachable!("a custom directive is given the arguments that its spec lists")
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
    (<$class:ty as $hooks:ident>::$function:ident($argument:expr => $parameter:ty)) => {{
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
