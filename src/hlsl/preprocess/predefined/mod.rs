//! The macros that each compiler defines before it reads a shader, and its answers to
//! `__has_feature` and the like.

use std::sync::Arc;

use anyhow::Result;

use super::file::File;
use super::sources::Sources;
use crate::hlsl::invocation::{Flags, Profile, ShaderModel};
use crate::hlsl::source::SourceFile;
use crate::{Caret, Compiler, Family};

/// We show a `-D` flag as `dxc ... -D NAME`, and the compilers as `#define NAME`. This is how many
/// columns further right `NAME` is in ours.
pub const FLAG_INDENT: usize = "dxc ... -D ".len() - "#define ".len();

/// The answer to `test(name)`, or `None` if this is a test whose answers are not recorded.
pub fn answer(family: Family, test: &str, name: &str) -> Option<bool> {
    // `__name__` means the same as `name`.
    let name = name.strip_prefix("__").and_then(|it| it.strip_suffix("__")).unwrap_or(name);
    // No scoped attribute is recorded.
    if name.contains("::") {
        return None;
    }
    let mut answer = None;
    for line in include_str!("tests.txt").lines() {
        let mut words = line.split(' ');
        let (recorded, compiler) = (words.next()?, words.next()?);
        if recorded == test || (recorded == "__has_feature" && test == "__has_extension") {
            let applies = compiler == "both" || compiler == family.name();
            *answer.get_or_insert(false) |= applies && words.any(|word| word == name);
        }
    }
    answer
}

/// The files that come between the [prelude](super::prelude) and the shader, in order.
pub fn files(sources: &mut Sources, compiler: Compiler, flags: &Flags) -> Result<Vec<Arc<File>>> {
    // DXC's header declares types as well as macros, so it cannot be part of the prelude.
    let of_dxc = (compiler.family() == Family::Dxc).then_some(include_str!("dxc.h"));
    let variable: String = [of_release(compiler), of_flags(compiler, flags)]
        .concat()
        .iter()
        .map(|definition| format!("#define {definition}\n"))
        .collect();
    let mut files = Vec::new();
    for text in of_dxc.into_iter().chain([variable.as_str()]) {
        files.push(sources.load_text(text, || SourceFile::in_memory("<built-in>", text.into()))?);
    }
    for define in &flags.defines {
        // The two texts have the same layout, so a location in one is right in the other.
        let define = define.replace(['\n', '\r'], " ");
        let shown = format!("dxc ... -D {define}");
        let value = if define.contains('=') { "" } else { " 1" };
        let directive = format!("#define    {}{value}", define.replacen('=', " ", 1));
        files.push(
            sources.load_text(&directive, || SourceFile::in_memory(Caret::COMMAND_LINE, shown))?,
        );
    }
    Ok(files)
}

fn of_release(compiler: Compiler) -> Vec<String> {
    let dxc = |minor: u32, release: u32, commits: u32| {
        vec![
            "__DXC_VERSION_MAJOR 1".into(),
            format!("__DXC_VERSION_MINOR {minor}"),
            format!("__DXC_VERSION_RELEASE {release}"),
            format!("__DXC_VERSION_COMMITS {commits}"),
            format!("__VERSION__ \"4.2.1 Compatible dxcoob 1.{minor}.{release}.{commits}\""),
        ]
    };
    let clang = |major: u32, patch: u32| {
        vec![
            format!("__clang_major__ {major}"),
            format!("__clang_patchlevel__ {patch}"),
            format!("__clang_version__ \"{major}.1.{patch}\""),
            format!("__VERSION__ \"Clang {major}.1.{patch}\""),
            "__FLT_EVAL_METHOD__ 0".into(),
        ]
    };
    // A model that covers several releases has the numbers of the last.
    match compiler {
        Compiler::Dxc1_6 => dxc(6, 2112, 0),
        Compiler::Dxc1_8 => dxc(9, 2602, 17),
        Compiler::Dxc1_9 => dxc(9, 2607, 0),
        Compiler::Clang22 => clang(22, 8),
        Compiler::Clang23 => {
            let added = [
                "__SIG_ATOMIC_MIN__ (-__SIG_ATOMIC_MAX__ - 1)",
                "__SIG_ATOMIC_TYPE__ int",
                "__WCHAR_MIN__ (-__WCHAR_MAX__ - 1)",
                "__WINT_MIN__ (-__WINT_MAX__ - 1)",
                "__cpp_named_character_escapes 202606L",
            ];
            [clang(23, 3), added.map(String::from).into()].concat()
        }
    }
}

/// The macros that tell a shader its profile, with their values.
pub fn target_macros(compiler: Compiler, target: Option<Profile>) -> [(&'static str, u32); 3] {
    const LIBRARY: u32 = 6;
    let is_dxc = compiler.family() == Family::Dxc;
    let model = |major, minor| ShaderModel { major, minor };
    let (stage, ShaderModel { major, minor }) = match target {
        // The dxc program promotes an older profile before it compiles.
        Some(Profile::Shader(stage, old)) if is_dxc && old.major < 6 => {
            (stage.value(), model(6, 0))
        }
        Some(Profile::Shader(stage, model)) => (stage.value(), model),
        Some(Profile::Library(model)) => (LIBRARY, model),
        // Each compiler has the number after its last stage for "none".
        Some(Profile::RootSignature(_)) if !is_dxc => (15, model(1, 1)),
        Some(Profile::RootSignature(_)) if compiler == Compiler::Dxc1_6 => (15, model(0, 0)),
        Some(Profile::RootSignature(_)) => (16, model(0, 0)),
        // The first profile that has subobjects, so that guards on them let them through.
        None => (LIBRARY, model(6, 3)),
    };
    [
        ("__SHADER_TARGET_STAGE", stage),
        ("__SHADER_TARGET_MAJOR", major.into()),
        ("__SHADER_TARGET_MINOR", minor.into()),
    ]
}

fn of_flags(compiler: Compiler, flags: &Flags) -> Vec<String> {
    let mut definitions = vec![format!("__HLSL_VERSION {}", flags.language_year(compiler))];
    let of_target = target_macros(compiler, flags.target);
    definitions.extend(of_target.map(|(name, value)| format!("{name} {value}")));
    if flags.has_16_bit_types && compiler != Compiler::Dxc1_6 {
        definitions.push("__HLSL_ENABLE_16_BIT 1".into());
    }
    if flags.targets_spirv {
        let spirv = ["__spirv__ 1", "__SPIRV_MAJOR_VERSION__ 1", "__SPIRV_MINOR_VERSION__ 0"];
        // clang does not define the version.
        let count = if compiler.family() == Family::Dxc { 3 } else { 1 };
        definitions.extend(spirv.into_iter().take(count).map(String::from));
    }
    definitions
}
