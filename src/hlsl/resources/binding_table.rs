//! The table of `-import-binding-table` or `-binding-table-define`, which gives registers to
//! resources that have none.
//!
//! ```text
//! ResourceName, Binding, Space
//! albedo,       t3,      1
//! ```

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};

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
    /// If the flags name both a macro and a file, DXC takes the macro.
    pub fn read(unit: &Unit<'_>, flags: &Flags) -> Result<Self> {
        if let Some(name) = &flags.binding_table_macro {
            let definition = unit.binding_table.as_ref();
            let body = &definition
                .with_context(|| format!("the binding table `{name}` is not defined"))?
                .body;
            let words = body.iter().map(|token| match (token.kind, unit.map.text(token)) {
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

    /// A row ends at a line break or a semicolon, even inside quotes.
    fn parse(text: &str) -> Result<Self> {
        let rows = text.split(['\r', '\n', ';']).filter(|row| !row.trim().is_empty());
        let unreadable = |row: &str| format!("cannot read the row `{}`", shortened(row.trim(), 80));
        let mut rows =
            rows.map(|row| anyhow::Ok((row, cells(row).with_context(|| unreadable(row))?)));
        let (_, headings) = rows.next().transpose()?.unwrap_or_default();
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
        let entries = rows.map(|row| {
            let (row, cells) = row?;
            entry(cells).with_context(|| unreadable(row))
        });
        entries.collect::<Result<_>>().map(Self)
    }

    pub fn apply(&self, request: Request) -> Request {
        if request.requested.register.is_some() || self.0.is_empty() {
            return request;
        }
        match self.0.get(&(request.name.clone(), request.class)) {
            Some(&requested) => Request { requested, is_predicted: false, ..request },
            None => request,
        }
    }
}

/// A cell in quotes keeps its commas and spaces. Unlike CSV, there is no way to write a quote, and
/// there may be spaces around the quotes.
fn cells(row: &str) -> Result<Vec<&str>> {
    let mut cells = Vec::new();
    let mut rest = row.trim();
    while !rest.is_empty() {
        let (cell, after) = if let Some(quoted) = rest.strip_prefix('"') {
            let (cell, after) = quoted.split_once('"').context("a quote is not closed")?;
            let (between, after) = after.split_once(',').unwrap_or((after, ""));
            ensure!(between.trim().is_empty(), "a cell has text after its closing quote");
            (cell, after)
        } else {
            let (cell, after) = rest.split_once(',').unwrap_or((rest, ""));
            ensure!(!cell.contains('"'), "a cell has a quote that is not at its start");
            (cell.trim_end(), after)
        };
        cells.push(cell);
        rest = after.trim_start();
    }
    Ok(cells)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(row: &str) -> Result<BindingTable> {
        BindingTable::parse(&format!("\"Note, if any\", ResourceName, Binding, Space\r\n{row}"))
    }

    #[test]
    fn a_quoted_cell_may_hold_commas() {
        for row in [r#" "sky, b0, 7" , "map", t3, "1""#, r#""",map,t3,1,"#, ", map , t3, 1"] {
            let found = parse(row).unwrap().0[&("map".into(), RangeKind::Srv)];
            assert_eq!((found.register, found.space), (Some(3), Some(1)), "{row}");
        }
    }

    #[test]
    fn a_misplaced_quote_is_an_error() {
        for (row, cause) in [
            (r#""sky, map, t3, 1"#, "a quote is not closed"),
            (r#""a ""b""", map, t3, 1"#, "a cell has text after its closing quote"),
            (r#"4" wide, map, t3, 1"#, "a cell has a quote that is not at its start"),
        ] {
            let error = format!("{:#}", parse(row).err().unwrap());
            assert_eq!(error, format!("cannot read the row `{row}`: {cause}"));
        }
    }
}
