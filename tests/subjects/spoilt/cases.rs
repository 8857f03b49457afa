//! The signatures that spoilers act on. No release has a bug on any of them, so a failure can only
//! be the spoiler's.

use crate::support::Project;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Case {
    Valid,
    /// A repeated parameter, between two sound elements.
    Repeat,
    /// A stray word, which DXC quotes.
    Stray,
    /// clang adds a note.
    Overlap,
    /// clang reports both mistakes, and DXC the first.
    TwoMistakes,
    /// Of clang, only the back end rejects it.
    Overflow,
}

impl Case {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn source(self) -> &'static str {
        match self {
            Self::Valid => {
                "RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT), CBV(b1), DescriptorTable(SRV(t1)), StaticSampler(s2)"
            }
            Self::Repeat => "SRV(t0), CBV(b0, space=1, space=2), UAV(u0)",
            Self::Stray => "CBV(b0, bogus), SRV(t0)",
            Self::Overlap => "SRV(t3), DescriptorTable(UAV(u0, numDescriptors=4)), UAV(u2)",
            Self::TwoMistakes => "CBV(b0, space=4294967280), StaticSampler(s0, maxAnisotropy=17)",
            Self::Overflow => "DescriptorTable(CBV(b4294967294, numDescriptors=3))",
        }
    }

    pub fn verdicts(self) -> &'static str {
        match self {
            Self::Valid => "{dxc: accepted, clang: accepted}",
            Self::Repeat => {
                "{dxc: {id: dxc-repeated-parameter}, clang: {id: err_hlsl_rootsig_repeat_param}}"
            }
            Self::Stray => "{dxc: {id: dxc-unexpected-token}, clang: {id: err_hlsl_invalid_token}}",
            Self::Overlap => {
                "{dxc: {id: dxc-overlap}, clang: {id: err_hlsl_resource_range_overlap}}"
            }
            Self::TwoMistakes => {
                "{dxc: {id: dxc-reserved-space}, clang: {id: err_hlsl_invalid_rootsig_value}}"
            }
            Self::Overflow => {
                "{dxc: {id: dxc-register-overflow}, clang: {back_end: {id: llvm-register-overflow}}}"
            }
        }
    }

    pub fn add_to(self, project: &Project) {
        project.case(&self.name(), self.source(), self.verdicts());
    }
}

/// A corpus of these cases, blessed from the reference.
pub fn project(cases: &[Case]) -> Project {
    let project = Project::new();
    cases.iter().for_each(|case| case.add_to(&project));
    project.run(&["bless"]).exits(0);
    project
}
