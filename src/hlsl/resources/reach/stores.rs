//! Resources that are stored in a variable or a member. DXC drops one if nothing reads it from there.
//!
//! What is stored is not followed, so this goes by the name alone, and only casts doubt on the use.

use super::walker::{Value, Walk, Walker};
use crate::hlsl::preprocess::{Symbol, Token};
use crate::hlsl::resources::types::{Base, Type};
use crate::hlsl::syntax::{self, Cursor};

impl<'a> Walker<'_, 'a> {
    /// As [`Self::consume`], for a value that goes into a variable or a member of this name.
    pub fn store(&mut self, value: &Value, name: Symbol, at: Token) {
        let is_resource = matches!(value.ty.base, Base::Resource(_));
        let Some(object) = value.object.as_ref().filter(|_| is_resource && !self.is_in_doubt)
        else {
            return self.consume(value, at);
        };
        self.stores.stored.push((object.clone(), name));
        // The use stays doubtful unless `finish` finds that the name is read.
        self.is_in_doubt = true;
        self.consume(value, at);
        self.is_in_doubt = false;
    }

    /// Notes whether a variable or a member is read or assigned. The cursor is just after its name.
    pub fn note_access(&mut self, name: Token, value: &Value, mut cursor: Cursor<'a, '_>) {
        if self.is_in_doubt || !matches!(value.ty.base, Base::Resource(_) | Base::Unknown) {
            return;
        }
        // Skip only an array's own indices. `images[1] = other` assigns to the variable, while
        // `image[at] = 0` reads the resource from it.
        for _ in &value.ty.dimensions {
            cursor.group('[');
        }
        if cursor.is('=') {
            self.stores.target = Some(name.symbol);
        } else {
            self.stores.read.insert(name.symbol);
        }
    }

    /// Walks a local's initializer. A list with one value for each member stores them there.
    pub fn initializer(&mut self, ty: &Type, tokens: &'a [Token], at: Token) -> Walk<Value> {
        if let (Base::Struct(instance), []) = (&ty.base, &ty.dimensions[..])
            && let [open, inside @ .., close] = tokens
            && open.is('{')
            && close.is('}')
            && let Some(fields) = self.names.fields(instance)
            && let items = syntax::split_list(inside, self.names.unit.map.symbols())
            && items.len() == fields.len()
        {
            for ((field, ty), item) in fields.into_iter().zip(items) {
                let start = item.first().copied().unwrap_or(at);
                let value = self.nested(at, |this| this.over(item, at, Self::whole))?;
                if ty.is_like(&value.ty) {
                    self.store(&value, self.names.tree.variables[field].name.symbol, start);
                } else {
                    self.consume(&value, start);
                }
            }
            return Ok(Value::UNKNOWN);
        }
        self.over(tokens, at, Self::whole)
    }
}
