//! A success, with the wrong container or the wrong IR.

use rootsig::signature::{
    DescriptorFlags, Parameter, RootDescriptor, RootFlags, Signature, Version, container,
};

use crate::spoilt::output::Output;

/// The new container has a right digest, so that only the signature is spoilt.
pub fn edit_signature(output: &mut Output, edit: impl FnOnce(&mut Signature)) {
    let file = file(output);
    let mut signature = Signature::from_blob(container::blobs(file).unwrap()[0].blob).unwrap();
    let original = signature.clone();
    edit(&mut signature);
    if signature != original {
        *file = container::wrap(&signature.to_blob());
    }
}

fn file(output: &mut Output) -> &mut Vec<u8> {
    output.container.as_mut().unwrap()
}

fn descriptor(signature: &mut Signature) -> &mut RootDescriptor {
    let Parameter::Descriptor(first) = &mut signature.parameters[0] else { panic!("wanted a CBV") };
    first
}

pub fn wrong_register(output: &mut Output) {
    edit_signature(output, |signature| descriptor(signature).register += 1);
}

pub fn lost_flag(output: &mut Output) {
    edit_signature(output, |signature| signature.flags = RootFlags::empty());
}

pub fn wrong_float(output: &mut Output) {
    edit_signature(output, |signature| signature.static_samplers[0].max_lod = 1.0);
}

pub fn wrong_version(output: &mut Output) {
    edit_signature(output, |signature| signature.version = Version::V1_2);
}

pub fn empty_signature(output: &mut Output) {
    edit_signature(output, |signature| *signature = Signature::default());
}

pub fn default_flag_written_out(output: &mut Output) {
    let flags = DescriptorFlags::DATA_STATIC_WHILE_SET_AT_EXECUTE;
    edit_signature(output, |signature| descriptor(signature).flags = flags);
}

pub fn blob_is_no_signature(output: &mut Output) {
    *file(output) = container::wrap(b"a bunch of bananas!!");
}

pub fn corrupt_digest(output: &mut Output) {
    file(output)[4] ^= 0x40;
}

pub fn truncated_container(output: &mut Output) {
    file(output).pop();
}

pub fn no_container(output: &mut Output) {
    output.container = None;
}

fn replace_in_ir(output: &mut Output, old: &str, new: &str) {
    output.stdout = output.stdout.replace(old, new);
}

pub fn wrong_register_in_ir(output: &mut Output) {
    replace_in_ir(output, r#""RootCBV", i32 0, i32 1"#, r#""RootCBV", i32 0, i32 2"#);
}

pub fn unknown_flag_in_ir(output: &mut Output) {
    replace_in_ir(output, r#""RootFlags", i32 1"#, r#""RootFlags", i32 1048577"#);
}

pub fn wrong_float_in_ir(output: &mut Output) {
    replace_in_ir(output, "float 0x47EFFFFFE0000000", "float 1.000000e+00");
    // The spelling of clang 23.
    replace_in_ir(output, "float f0x7F7FFFFF", "float 1.000000e+00");
}

pub fn other_function_in_ir(output: &mut Output) {
    replace_in_ir(output, "!{ptr @f0,", "!{ptr @other,");
}

pub fn no_ir(output: &mut Output) {
    output.stdout.clear();
}
