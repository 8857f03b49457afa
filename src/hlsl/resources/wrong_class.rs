//! Finds the registers whose letter does not suit their resource. DXC refuses these as it parses,
//! so it makes no difference whether the resource is used.

use std::sync::Arc;

use super::names::Names;
use super::registers::Annotation;
use super::types::Base;
use super::uniforms::Uniforms;
use super::usage::WrongClass;
use crate::hlsl::preprocess::Token;
use crate::hlsl::syntax::{Annotations, ScopeKind};
use crate::signature::RangeKind;

pub fn find(names: &Names<'_>, uniforms: &Uniforms) -> Arc<[WrongClass]> {
    let mut found = Vec::new();
    let mut check = |name: Token, annotations: &Annotations<'_>, class: RangeKind, others: &str| {
        for tokens in &annotations.registers {
            if let Some((letter, register)) = Annotation::read(names, tokens).letter
                && letter != class.letter()
                && !others.contains(letter)
            {
                found.push(WrongClass {
                    name: names.text(&name).into(),
                    declaration: names.locate(name),
                    class,
                    register: names.text(&register).into(),
                    location: names.locate(register),
                });
            }
        }
    };
    for scope in names.tree.scope_ids().map(|id| names.tree.scope(id)) {
        if let ScopeKind::Buffer { keyword, annotations } = &scope.kind {
            let is_texture_buffer = names.text(keyword) == "tbuffer";
            let class = if is_texture_buffer { RangeKind::Srv } else { RangeKind::Cbv };
            check(scope.name.unwrap_or(*keyword), annotations, class, "");
        }
    }
    for (index, variable) in names.tree.variables.iter().enumerate() {
        if variable.annotations.registers.is_empty() {
            continue;
        }
        let base = match uniforms.variables.get(&index) {
            Some(uniform) => uniform.ty.base.clone(),
            None => names.at_variable(index).type_of(variable).base,
        };
        if let Base::Resource(resource) = base {
            let kind = resource.kind;
            check(variable.name, &variable.annotations, kind.class, kind.other_letters);
        }
    }
    found.into()
}
