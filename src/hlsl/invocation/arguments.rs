//! Spells flags again, for a real dxc and for the front end of a real clang.

use super::{Flags, Profile, ShaderModel, version_profile};
use crate::signature::Version;

/// Skips the last stage, which compares a shader's resources with its signature.
pub const NO_VALIDATION: &str = "-Vd";

/// Only the flags that we understand are passed on, so a case cannot make dxc write elsewhere.
pub fn dxc_arguments(flags: &Flags, is_validated: bool) -> Vec<String> {
    let named = [
        ("-T", flags.target.map(|it| it.to_string())),
        ("-E", flags.entry.clone().filter(|_| !flags.is_library())),
        ("-rootsig-define", flags.signature_macro.clone()),
        ("-force-rootsig-ver", flags.forced_version.map(version_profile)),
        ("-HV", flags.language_version.clone()),
        ("-auto-binding-space", flags.auto_binding_space.map(|it| it.to_string())),
        ("-exports", (!flags.exported.is_empty()).then(|| flags.exported.join(";"))),
    ];
    let named =
        named.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten();
    let switches = [
        ("-enable-16bit-types", flags.has_16_bit_types),
        ("-flegacy-macro-expansion", flags.has_legacy_macro_expansion),
        ("-flegacy-resource-reservation", flags.has_legacy_resource_reservation),
        ("-Gec", flags.is_backward_compatible),
        ("-spirv", flags.targets_spirv),
        (NO_VALIDATION, !is_validated),
    ];
    let switches = switches.into_iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag.into());
    named.chain(switches).chain(flags.preprocessor_arguments()).collect()
}

pub fn clang_version_flag(version: Version) -> String {
    format!("-fdx-rootsignature-version={}", version_profile(version))
}

/// What clang's dxc-compatible driver passes to the front end for these flags.
pub fn clang_arguments(flags: &Flags) -> Vec<String> {
    let triple = |ShaderModel { major, minor }, environment: &str| {
        if flags.targets_spirv {
            format!("spirv1.6-unknown-vulkan1.3-{environment}")
        } else {
            format!("dxil-pc-shadermodel{major}.{minor}-{environment}")
        }
    };
    let signature_triple =
        |version| format!("dxilv{version}-unknown-shadermodel{version}-rootsignature");
    let triple = match flags.target {
        Some(Profile::Shader(stage, model)) => triple(model, stage.name()),
        Some(Profile::Library(model)) => triple(model, "library"),
        Some(Profile::RootSignature(version)) => signature_triple(version),
        None => signature_triple(Version::default()),
    };
    let mut arguments = vec!["-triple".into(), triple];
    if !flags.is_library() {
        arguments.extend(["-hlsl-entry".into(), flags.entry_name().into()]);
    }
    if flags.has_16_bit_types {
        arguments.extend(["-fnative-half-type", "-fnative-int16-type"].map(String::from));
    }
    if let Some(year) = &flags.language_version {
        arguments.push(format!("-std=hlsl{year}"));
    }
    if let Some(name) = &flags.signature_macro {
        arguments.push(format!("-fdx-rootsignature-define={name}"));
    }
    if let Some(version) = flags.forced_version {
        arguments.push(clang_version_flag(version));
    }
    arguments.extend(flags.preprocessor_arguments());
    arguments
}
