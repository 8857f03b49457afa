//! Compares a shader's resources with a root signature, as DXC's validator does.
//!
//! DXC prints only the first fault. [`check`] gives them all, in DXC's order and in its words.
//!
//! ```
//! use rootsig::bindings::{self, FaultKind, Resource, Stage};
//! use rootsig::{dxc, signature::RangeKind};
//!
//! let signature = dxc::parse("SRV(t0)", dxc::Options::default())?;
//! let texture = Resource::new(RangeKind::Srv, 0, 3..=3).typed();
//! let faults = bindings::check(&signature, Stage::Pixel, &[texture]);
//! assert_eq!(faults[0].kind, FaultKind::Unbound);
//! assert_eq!(
//!     faults[0].to_string(),
//!     "Shader SRV descriptor range (RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=3) \
//!      is not fully bound in root signature."
//! );
//! # Ok::<(), dxc::Error>(())
//! ```

mod compiled;
mod entries;
mod fault;
mod library;
mod resource;

pub use compiled::CompiledShader;
#[cfg(feature = "cli")]
pub(crate) use compiled::LIBRARY_STAGE;
pub use entries::{Entry, EntryKind, entries};
pub use fault::{Fault, FaultKind};
pub use library::{CompiledLibrary, LibraryShader, Subobject, SubobjectKind};
pub use resource::{Resource, Stage};

use self::entries::VisibleEntries;
use crate::signature::{RangeKind, Signature};

/// Every fault, in the order in which DXC would come to them: CBVs, samplers, SRVs and UAVs, each
/// class in the order given, and last a `DENY_` flag.
pub fn check(signature: &Signature, stage: Stage, resources: &[Resource]) -> Vec<Fault> {
    let visible = VisibleEntries::new(signature, stage);
    let mut faults = Vec::new();
    for class in [RangeKind::Cbv, RangeKind::Sampler, RangeKind::Srv, RangeKind::Uav] {
        for (index, resource) in resources.iter().enumerate() {
            if resource.class != class {
                continue;
            }
            let kind = match visible.holder(resource).map(|entry| entry.kind) {
                None => FaultKind::Unbound,
                Some(EntryKind::Descriptor(_)) if class == RangeKind::Cbv => continue,
                Some(EntryKind::Descriptor(_)) if resource.is_typed => {
                    FaultKind::TypedOnRootDescriptor
                }
                Some(EntryKind::Descriptor(_)) if resource.has_counter => {
                    FaultKind::CounterOnRootDescriptor
                }
                Some(_) => continue,
            };
            faults.push(Fault::new(kind, index, *resource));
        }
    }
    if let Some(first) = resources.first()
        && signature.flags.intersects(stage.deny_flag())
    {
        faults.push(Fault::new(FaultKind::StageDenied, 0, *first));
    }
    faults
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faults(text: &str, stage: Stage, resources: &[Resource]) -> Vec<(FaultKind, usize)> {
        let signature = crate::dxc::parse(text, Default::default()).unwrap();
        check(&signature, stage, resources).iter().map(|it| (it.kind, it.resource)).collect()
    }

    #[test]
    fn faults_come_by_class_and_a_denied_stage_comes_last() {
        let resources = [
            Resource::new(RangeKind::Uav, 0, 0..=0).with_counter(),
            Resource::new(RangeKind::Srv, 0, 0..=0).typed(),
            Resource::new(RangeKind::Sampler, 0, 0..=0),
        ];
        let expected = [
            (FaultKind::Unbound, 2),
            (FaultKind::TypedOnRootDescriptor, 1),
            (FaultKind::CounterOnRootDescriptor, 0),
            (FaultKind::StageDenied, 0),
        ];
        let text = "RootFlags(DENY_PIXEL_SHADER_ROOT_ACCESS), SRV(t0), UAV(u0)";
        assert_eq!(faults(text, Stage::Pixel, &resources), expected);
        assert_eq!(faults(text, Stage::Pixel, &[]), []);
    }

    #[test]
    fn an_array_needs_one_entry_and_an_unbounded_one_only_its_first_register() {
        let (array, unbounded) = (0..=1, 0..=Resource::UNBOUNDED);
        let [array, unbounded] =
            [array, unbounded].map(|it| [Resource::new(RangeKind::Srv, 0, it)]);
        let split = "DescriptorTable(SRV(t0), SRV(t1))";
        assert_eq!(faults(split, Stage::Vertex, &array), [(FaultKind::Unbound, 0)]);
        assert_eq!(faults("DescriptorTable(SRV(t0, numDescriptors=2))", Stage::Vertex, &array), []);
        assert_eq!(faults("SRV(t0)", Stage::Vertex, &unbounded), []);
    }

    #[test]
    fn a_compute_shader_sees_only_what_every_stage_sees() {
        let buffer = [Resource::new(RangeKind::Cbv, 0, 0..=0)];
        let text = "CBV(b0, visibility=SHADER_VISIBILITY_PIXEL)";
        assert_eq!(faults(text, Stage::Pixel, &buffer), []);
        assert_eq!(faults(text, Stage::Compute, &buffer), [(FaultKind::Unbound, 0)]);
    }
}
