//! The table of `-import-binding-table` or `-binding-table-define`, which gives registers to
//! resources that have none.
//!
//! ```text
//! ResourceName, Binding, Space
//! albedo,       t3,      1
//! ```

use std::collections::HashMap;

use anyhow::{Context, Result, bail};

use super::registers::Requested;
use super::requests::Request;
use crate::hlsl::invocation::Flags;
use crate::hlsl::preprocess::{TokenKind, Unit, integer_literal};
use crate::signature::RangeKind;
use crate::support::text::shortened;
use crate::support::{files, limits};

#[derive(Default)]
pub struct BindingTable(HashMap<(String, RangeKind), Requested>);

impl BindingTable {
    /// If there are both, DXC takes the macro.
    pub fn read(unit: &Unit<'_>, flags: &Flags) -> Result<Self> {
        if let Some(name) = &flags.binding_table_macro {
            let definition = unit.binding_table.as_ref();
            let body = &definition
                .with_context(|| format!("the binding table `{name}` is not defined"))?
                .body;
            let words = body.iter().map(|it| match (it.kind, unit.map.text(it)) {
                (TokenKind::String, text) => text.trim_matches('"'),
                (_, text) => text,
            });
            Self::parse(&words.collect::<String>())
                .with_context(|| format!("the binding table `{name}`"))
        } else if let Some(path) = &flags.binding_table {
            Self::parse(&files::read_text(path, limits::SHADER_FILE)?)
                .with_context(|| files::shown(path))
        } else {
            Ok(Self::default())
        }
    }

    /// A row ends at a line break or a semicolon.
    fn parse(text: &str) -> Result<Self> {
        let rows = text.split(['\r', '\n', ';']).filter(|row| !row.trim().is_empty());
        let mut rows = rows
            .map(|row| (row, Vec::from_iter(row.split(',').map(|it| it.trim().trim_matches('"')))));
        let (_, headings) = rows.next().unwrap_or_default();
        let columns = ["ResourceName", "Binding", "Space"]
            .map(|name| headings.iter().position(|it| it.eq_ignore_ascii_case(name)));
        let [Some(name), Some(binding), Some(space)] = columns else {
            bail!("its first row must have the headings ResourceName, Binding and Space");
        };
        let number = |text: &str| integer_literal(text)?.try_into().ok();
        let entry = |cells: Vec<&str>| {
            let (letter, register) = cells.get(binding)?.split_at_checked(1)?;
            let requested = Requested {
                register: Some(number(register)?),
                space: Some(number(cells.get(space)?)?),
            };
            Some((
                (cells.get(name)?.to_string(), RangeKind::from_letter(letter.as_bytes()[0])?),
                requested,
            ))
        };
        let entries = rows.map(|(row, cells)| {
            entry(cells)
                .with_context(|| format!("cannot read the row `{}`", shortened(row.trim(), 80)))
        });
        entries.collect::<Result<_>>().map(Self)
    }

    pub fn apply(&self, request: Request) -> Request {
        let is_open = request.requested.register.is_none() && !self.0.is_empty();
        match is_open.then(|| self.0.get(&(request.name.clone(), request.class))).flatten() {
            Some(&requested) => Request { requested, is_predicted: false, ..request },
            None => request,
        }
    }
}
