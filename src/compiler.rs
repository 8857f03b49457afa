//! The compiler releases that are modelled, and the entry point to both front ends.

use crate::{Family, Outcome, Request, clang, dxc};

impl Family {
    /// The modelled releases, oldest first.
    pub fn releases(self) -> impl Iterator<Item = Compiler> {
        Compiler::ALL.iter().copied().filter(move |compiler| compiler.family() == self)
    }

    /// The newest release, which is what `dxc` or `clang` means on the command line.
    pub fn newest(self) -> Compiler {
        match self {
            Self::Dxc => Compiler::Dxc1_9,
            Self::Clang => Compiler::Clang23,
        }
    }
}

named_enum! {
    /// One release of one compiler.
    #[non_exhaustive]
    pub enum Compiler {
        /// DXC 1.6.2104 to 1.6.2112.
        Dxc1_6 => "dxc-1.6",
        /// DXC 1.7.2207 to 1.9.2602.
        Dxc1_8 => "dxc-1.8",
        /// DXC 1.9.2607 and later.
        Dxc1_9 => "dxc-1.9",
        Clang22 => "clang-22",
        /// Behaves as clang 22 does.
        Clang23 => "clang-23",
    }
}

impl Compiler {
    /// The compiler that this release belongs to.
    pub fn family(self) -> Family {
        if self.dxc_release().is_some() { Family::Dxc } else { Family::Clang }
    }

    pub(crate) fn dxc_release(self) -> Option<dxc::Release> {
        match self {
            Self::Dxc1_6 => Some(dxc::Release::V1_6),
            Self::Dxc1_8 => Some(dxc::Release::V1_8),
            Self::Dxc1_9 => Some(dxc::Release::V1_9),
            Self::Clang22 | Self::Clang23 => None,
        }
    }

    /// What the real compiler does with `request`. If it would hang or crash, the outcome's status
    /// says so. This function always returns, in near-linear time.
    ///
    /// ```
    /// use rootsig::{Compiler, Request, Status};
    ///
    /// let request = Request::new("CBV(b0;)");
    /// assert_eq!(Compiler::Dxc1_9.run(&request).diagnostics[0].code, Some(4612));
    /// assert_eq!(Compiler::Clang22.run(&request).status, Status::Hung);
    /// ```
    pub fn run(self, request: &Request) -> Outcome {
        match self.dxc_release() {
            Some(release) => dxc::outcome(request, release),
            None => clang::outcome(request),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Compiler;
    use crate::signature::{Filter, Signature, StaticSampler};
    use crate::{Request, Status};

    #[test]
    fn a_filter_with_no_keyword_is_rejected_as_text() {
        for value in [0x54, 0xd4, 0x154, 0x1d4] {
            let filter = Filter::from_value(value).unwrap();
            let static_samplers = vec![StaticSampler { filter, ..StaticSampler::default() }];
            let signature = Signature { static_samplers, ..Signature::default() };
            for compiler in Compiler::ALL {
                let outcome = compiler.run(&Request::new(signature.to_string()));
                assert_eq!(outcome.status, Status::Rejected);
            }
        }
    }
}
