//! Reads the items of `compiles`.

use std::fmt;

use anyhow::{Context, Result, ensure};
use indexmap::IndexSet;
use serde::Deserialize;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};

use super::{MatchedFile, Reader};
use crate::builds;
use crate::check::inputs::compiles::{CompileItem, Define};
use crate::hlsl::invocation::{Flags, SHADER_EXTENSIONS};
use crate::support::{command_line, files, limits};

#[derive(Deserialize)]
pub struct StoredCompile {
    shaders: Vec<String>,
    entries: Option<Vec<String>>,
    #[serde(default)]
    args: Arguments,
    #[serde(default)]
    defines: Defines,
}

/// One line, or a list of words.
#[derive(Default)]
struct Arguments(Vec<String>);

impl<'de> Deserialize<'de> for Arguments {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct LineOrList;
        impl<'de> Visitor<'de> for LineOrList {
            type Value = Vec<String>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("dxc's flags, such as -T ps_6_6 -I include")
            }

            fn visit_str<E: serde::de::Error>(self, line: &str) -> Result<Self::Value, E> {
                command_line::split(line).map_err(E::custom)
            }

            fn visit_seq<A: SeqAccess<'de>>(self, words: A) -> Result<Self::Value, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(words))
            }
        }
        from.deserialize_any(LineOrList).map(Self)
    }
}

/// Each is read as text, so `1.0` and `0x10` stay as they are written.
struct Values(Vec<Option<String>>);

impl<'de> Deserialize<'de> for Values {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct List;
        impl<'de> Visitor<'de> for List {
            type Value = Vec<Option<String>>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a list of values, such as [1] or [null, 4]")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, values: A) -> Result<Self::Value, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(values))
            }
        }
        from.deserialize_seq(List).map(Self)
    }
}

/// In the order of the file.
#[derive(Default)]
struct Defines(Vec<(String, Values)>);

impl<'de> Deserialize<'de> for Defines {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct InOrder;
        impl<'de> Visitor<'de> for InOrder {
            type Value = Defines;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a list of values for each macro, such as {SHADOWS: [0, 1]}")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Defines, A::Error> {
                let entries = std::iter::from_fn(|| map.next_entry().transpose());
                entries.collect::<Result<_, _>>().map(Defines)
            }
        }
        from.deserialize_map(InOrder)
    }
}

impl Reader<'_> {
    /// The items, and all the shaders that they name. `shared` comes before each item's own flags.
    pub(super) fn compiles(
        &self,
        stored: Vec<StoredCompile>,
        shared: &Flags,
    ) -> Result<(Vec<CompileItem>, Vec<MatchedFile>)> {
        let mut items = Vec::new();
        let mut all_shaders = Vec::new();
        let mut total = 0_usize;
        for (index, stored) in stored.into_iter().enumerate() {
            let key = format!("compiles.{index}");
            self.refuse_empty_lists(&key, &stored.shaders, stored.entries.as_deref())?;
            let shaders = self.list(&format!("{key}.shaders"), &stored.shaders, |pattern| {
                self.sources(pattern)
            })?;
            let shaders = Vec::from_iter(shaders.into_iter().flatten());
            let item = self.compile(&key, stored, &shaders, shared)?;
            total = total.saturating_add(item.count());
            limits::CONFIGURED_COMPILES.check(total).with_context(|| {
                let advice = "split its `defines` among items, so that fewer are combined";
                format!("{}: this item has too many combinations ({advice})", self.place(&key))
            })?;
            items.push(item);
            all_shaders.extend(shaders);
        }
        Ok((items, all_shaders))
    }

    /// The headers and the compiled shaders in a folder are passed over.
    fn sources(&self, pattern: &str) -> Result<Vec<MatchedFile>> {
        let mut matched = self.shaders(pattern)?;
        matched.retain(|it| it.is_named || files::has_extension(&it.path, &SHADER_EXTENSIONS));
        ensure!(!matched.is_empty(), "no .hlsl or .fx file matches `{pattern}`");
        Ok(matched)
    }

    fn compile(
        &self,
        key: &str,
        StoredCompile { entries, args, defines, .. }: StoredCompile,
        shaders: &[MatchedFile],
        shared: &Flags,
    ) -> Result<CompileItem> {
        let key = |name: &str| format!("{key}.{name}");
        let flags = builds::flags_of(args.0, self.folder, shared)
            .with_context(|| self.place(&key("args")))?;
        let entries = self.list(&key("entries"), &entries.unwrap_or_default(), |name| {
            ensure!(is_identifier(name), "`{name}` is not a function's name, which -E needs");
            ensure!(flags.entry == shared.entry, "`args` has -E too; keep only one of them");
            Ok(name.to_owned())
        })?;
        let mut entries = IndexSet::<_>::from_iter(entries);
        let mut varied = Vec::new();
        for (name, Values(values)) in defines.0 {
            let own = &flags.defines[shared.defines.len()..];
            check_define(&name, &values, own)
                .with_context(|| self.place(&key(&format!("defines.{name}"))))?;
            // A flag wins over the file, so `-D` picks out the combinations that have its value.
            if !has_define(&shared.defines, &name) {
                varied.push(Define { name, values: values.into_iter().collect() });
            }
        }
        // `-E` on the command line picks out one of the entry points.
        let has_entries = !entries.is_empty();
        entries.retain(|entry| shared.entry.as_ref().is_none_or(|wanted| wanted == entry));
        Ok(CompileItem {
            shaders: shaders.iter().map(|it| it.canonical_path.clone()).collect(),
            entries: has_entries.then(|| entries.into_iter().collect()),
            flags: Flags {
                takes_every_entry_point: true,
                guesses_includes: !flags.is_whole_command && flags.include_folders.is_empty(),
                ..flags
            },
            defines: varied,
        })
    }
}

fn check_define(name: &str, values: &[Option<String>], in_arguments: &[String]) -> Result<()> {
    ensure!(is_identifier(name), "`{name}` is not the name of a macro");
    ensure!(!values.is_empty(), "`{name}` has no values; write [null] to leave it undefined");
    ensure!(!has_define(in_arguments, name), "`args` defines `{name}` too; keep only one of them");
    Ok(())
}

fn has_define(defines: &[String], name: &str) -> bool {
    defines.iter().any(|define| define.split('=').next() == Some(name))
}

fn is_identifier(name: &str) -> bool {
    regex::regex!(r"^[A-Za-z_]\w*$").is_match(name)
}
