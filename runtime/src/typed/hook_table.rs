//! Gathers a dialect's hooks for registration.

use brogue_spec::DialectSpec;

use crate::Context;
use crate::hooks::{Hook, VerifyOp};

#[derive(Default)]
pub struct Hooks {
    named: Vec<(&'static str, Hook)>,
    /// By the clause's marker.
    clauses: foldhash::HashMap<&'static str, VerifyOp>,
}

impl Hooks {
    pub fn add(&mut self, owner: &'static str, hook: Hook) {
        self.named.push((owner, hook));
    }

    pub fn add_clause(&mut self, marker: &'static str, verify: VerifyOp) {
        self.clauses.insert(marker, verify);
    }

    /// Registers the dialect. Each op gets the verifiers of its clauses, in their order, before its own.
    pub fn register(self, cx: &mut Context, dialect: &'static DialectSpec) {
        let mut table = Vec::new();
        if !self.clauses.is_empty() {
            for op in dialect.ops {
                let verifiers = op.markers.iter().filter_map(|marker| self.clauses.get(marker));
                table.extend(verifiers.map(|&verify| (op.name, Hook::VerifyOp(verify))));
            }
        }
        table.extend(self.named);
        cx.register_dialect(dialect, &table);
    }
}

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
