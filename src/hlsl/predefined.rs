//! The macros that each compiler defines before it reads a shader.

use super::flags::{Flags, LIBRARY, STAGES, Target};
use crate::Compiler;

/// A `#define` line for each, and then for each `-D`.
pub fn definitions(compiler: Compiler, flags: &Flags) -> String {
    const NO_STAGE: u8 = 15;
    let (stage, major, minor) = match flags.target {
        Some(Target::Shader { stage, major, minor }) => (stage, major, minor),
        Some(Target::RootSignature(_)) => (NO_STAGE, 0, 0),
        // The first profile that has subobjects, so that guards on them let them through.
        None => (LIBRARY, 6, 3),
    };
    let dxc = |minor: u8| {
        format!(
            "__hlsl_dx_compiler __clang_major__=3 __GNUC__=4 __DXC_VERSION_MAJOR=1 __DXC_VERSION_MINOR={minor}"
        )
    };
    let clang = |major: u8| {
        format!("__hlsl_clang __clang_major__={major} __HLSL_202x=2028 __HLSL_202y=2029")
    };
    let (own, language) = match compiler {
        Compiler::Dxc1_6 => (dxc(6), "2018"),
        Compiler::Dxc1_8 => (dxc(8), "2021"),
        Compiler::Dxc1_9 => (dxc(9), "2021"),
        Compiler::Clang22 => (clang(22), "2028"),
        Compiler::Clang23 => (clang(23), "2028"),
    };
    let language = flags
        .language_version
        .as_deref()
        .map_or(language, |it| if it == "202x" { "2028" } else { it });
    let stages =
        STAGES.map(|(_, name, number)| format!("__SHADER_STAGE_{name}={number}")).join(" ");
    let all = format!(
        "{own} {stages} __clang__ __llvm__ __HLSL_VERSION={language} __SHADER_TARGET_STAGE={stage} \
         __SHADER_TARGET_MAJOR={major} __SHADER_TARGET_MINOR={minor}"
    );
    let line = |define: &str| {
        let (name, value) = define.split_once('=').unwrap_or((define, "1"));
        // The blank line keeps a value that ends in a backslash from taking the next definition.
        format!("#define {name} {value}").replace(['\n', '\r'], " ") + "\n\n"
    };
    all.split(' ').chain(flags.defines.iter().map(String::as_str)).map(line).collect()
}
