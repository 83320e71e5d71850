//! The attributes and types that definitions fix, made when first needed.

use brogue_spec::Constant;
use smallvec::SmallVec;

use crate::{Attribute, Context};

impl Context {
    /// Returns a constant, with a type as a type attribute. It is `None` if it needs a dialect that is not here.
    #[doc(hidden)]
    pub fn constant(&mut self, constant: Constant) -> Option<Attribute> {
        if let Some(&known) = self.registry.constants.get(&constant) {
            return known;
        }
        let made = self.make_constant(constant);
        self.registry.constants.insert(constant, made);
        made
    }

    #[cold]
    fn make_constant(&mut self, constant: Constant) -> Option<Attribute> {
        let (name, given) = match constant {
            Constant::Text(text) => return self.parse_attribute(text).ok(),
            Constant::Def(name, given) => (name, given),
        };
        let Some(def) = self.def_named(name).filter(|def| !def.is_kept_as_text(self)) else {
            return given.is_empty().then(|| self.parse_attribute(name).ok())?;
        };
        def.prepare(self);
        let parameters: SmallVec<[Option<Attribute>; 8]> = (0..def.spec(self).parameters.len())
            .map(|index| match given.get(index) {
                Some(&value) => self.constant(value),
                None => def.default(self, index),
            })
            .collect();
        Some(def.instance(self, &parameters))
    }
}
