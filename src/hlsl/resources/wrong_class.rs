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
    let mut check =
        |name: Token, annotations: &Annotations<'_>, class: Option<RangeKind>, others: &str| {
            for tokens in &annotations.registers {
                if let Some((letter, register)) = Annotation::read(names, tokens).letter
                    && Some(letter) != class.map(RangeKind::letter)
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
            check(scope.name.unwrap_or(*keyword), annotations, Some(class), "");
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
        let (class, others) = match base {
            Base::Resource(resource) => (Some(resource.kind.class), resource.kind.other_letters),
            Base::Numeric(_) => (None, "bci"),
            // DXC takes any letter on a struct.
            Base::Struct(_) | Base::Enum(_) | Base::Unknown => continue,
        };
        check(variable.name, &variable.annotations, class, others);
    }
    found.into()
}
