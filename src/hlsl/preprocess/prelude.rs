//! The macros that no flag or release changes. There are some 400, and defining them takes longer
//! than reading a small shader, so it is done once for the whole process.

use std::sync::{Arc, LazyLock};

use super::file::File;
use super::macros::{BuiltIn, Definition, MacroTable};
use super::symbol::Symbols;
use super::token::SourceOffset;
use crate::Family;
use crate::hlsl::source::SourceFile;

pub static PRELUDE: LazyLock<Prelude> = LazyLock::new(Prelude::new);

pub struct Prelude {
    /// Every other table of symbols extends this one.
    pub symbols: Symbols,
    /// The built-in headers, whose offsets come before those of every other file.
    pub files: [Arc<File>; 2],
    dxc: MacroTable,
    clang: MacroTable,
}

impl Prelude {
    fn new() -> Self {
        let mut symbols = Symbols::fixed();
        let mut lex = |text: &str, start| {
            let source = SourceFile::in_memory("<built-in>", text.into());
            let file = File::lex(source, text.into(), start, false, &mut symbols);
            Arc::new(file.expect("the built-in headers are within the limits"))
        };
        let common = lex(include_str!("predefined/common.h"), SourceOffset(0));
        let of_clang = lex(include_str!("predefined/clang.h"), common.end());
        let dxc = macros(Family::Dxc, &[&common], &mut symbols);
        let clang = macros(Family::Clang, &[&common, &of_clang], &mut symbols);
        Self { symbols, files: [common, of_clang], dxc, clang }
    }

    pub fn macros(&self, family: Family) -> &MacroTable {
        match family {
            Family::Dxc => &self.dxc,
            Family::Clang => &self.clang,
        }
    }
}

fn macros(family: Family, headers: &[&File], symbols: &mut Symbols) -> MacroTable {
    let mut table = MacroTable::default();
    for (name, built_in) in built_ins(family) {
        table.set(symbols.intern(name), Some(Definition::BuiltIn(built_in)));
    }
    for header in headers {
        for chunk in 0..header.lexed.chunks.len() {
            let definition = header.definition(chunk, symbols).expect("each line is a #define");
            table.set(definition.name.symbol, Some(Definition::Macro(definition)));
        }
    }
    table
}

fn built_ins(family: Family) -> impl Iterator<Item = (&'static str, BuiltIn)> {
    const BOTH: &[(&str, BuiltIn)] = &[
        ("__LINE__", BuiltIn::Line),
        ("__FILE__", BuiltIn::File),
        ("__BASE_FILE__", BuiltIn::BaseFile),
        ("__COUNTER__", BuiltIn::Counter),
        ("__INCLUDE_LEVEL__", BuiltIn::IncludeLevel),
        ("__DATE__", BuiltIn::Clock),
        ("__TIME__", BuiltIn::Clock),
        ("__TIMESTAMP__", BuiltIn::Clock),
        ("_Pragma", BuiltIn::Pragma),
        ("__has_attribute", BuiltIn::Test),
        ("__has_builtin", BuiltIn::Test),
        ("__has_cpp_attribute", BuiltIn::Test),
        ("__has_declspec_attribute", BuiltIn::Test),
        ("__has_extension", BuiltIn::Test),
        ("__has_feature", BuiltIn::Test),
        ("__has_include", BuiltIn::Test),
        ("__has_include_next", BuiltIn::Test),
        ("__has_warning", BuiltIn::Test),
        ("__is_identifier", BuiltIn::Test),
    ];
    const CLANG: &[(&str, BuiltIn)] = &[
        ("__FILE_NAME__", BuiltIn::FileName),
        ("__building_module", BuiltIn::Test),
        ("__has_constexpr_builtin", BuiltIn::Test),
        ("__has_embed", BuiltIn::Test),
        ("__is_target_arch", BuiltIn::Test),
        ("__is_target_environment", BuiltIn::Test),
        ("__is_target_os", BuiltIn::Test),
        ("__is_target_vendor", BuiltIn::Test),
    ];
    BOTH.iter().chain(if family == Family::Clang { CLANG } else { &[] }).copied()
}
