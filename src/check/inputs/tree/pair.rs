//! Gives the entry points of one input their signatures, by the rules in `inputs::pairing`.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use super::{Permutation, Tree, Unpaired};
use crate::Compiler;
use crate::check::inputs::association::associate;
use crate::check::inputs::external_signature::ExternalReader;
use crate::check::inputs::pairing::{
    self, Embedding, Externals, PairedEntryPoint, PairingItem, ReadSignature, SignatureRef,
};
use crate::check::inputs::signature_source::only_dxc;
use crate::hlsl::compare::{BoundEntryPoint, SignatureUse};
use crate::hlsl::resources::{Unchecked, UncheckedReason};

impl Tree {
    /// Adds an external signature to the tree as used by `entry`. If it could not be read, the
    /// entry point is marked as not compared.
    fn give(
        &mut self,
        external: &ReadSignature,
        entry: &mut BoundEntryPoint,
    ) -> Option<SignatureRef> {
        let external = match external {
            Ok(external) => external,
            Err(error) => {
                let reason = format!("its signature cannot be read: {error:#}");
                entry.analysis =
                    Err(Unchecked::new(UncheckedReason::UnreadSignature, reason, &entry.location));
                return None;
            }
        };
        let (index, usage) = self.usage(external.source.clone());
        usage.uses.insert(SignatureUse {
            name: entry.shown_name().into(),
            location: entry.location.clone(),
        });
        Some(SignatureRef { index, name: Some(external.name.clone()) })
    }

    pub(super) fn pair(
        &mut self,
        permutation: Permutation,
        contents: Unpaired,
        reader: &ExternalReader<'_>,
        externals: &Externals,
    ) {
        let shader = &permutation.shader;
        let flags = reader.flags;
        let mut all = Vec::from_iter(contents.entry_points.into_iter().map(|(entry, own)| {
            PairedEntryPoint {
                embedding: Embedding::of(&entry, flags),
                entry,
                global: own.map(|index| SignatureRef { index, name: None }),
                local: None,
                conflict: None,
                unresolved: None,
            }
        }));
        for unknown in
            associate(&mut all, contents.subobjects, &contents.subobject_signatures, flags)
        {
            self.unknown_names.entry(unknown).or_default().insert(shader.clone());
        }
        let items = externals.items_for(shader.path());
        let mut indices = HashMap::<_, BTreeSet<_>>::new();
        let read_file = |(file, is_embedded): (&Option<PathBuf>, bool)| {
            let file = file.as_ref().filter(|_| externals.for_all.is_none())?;
            Some((reader.file(file).map(Arc::new).map_err(Arc::new), is_embedded))
        };
        let of_flags = [(&flags.signature_file, true), (&flags.verified_signature_file, false)];
        let of_flags = Vec::from_iter(of_flags.into_iter().filter_map(read_file));
        for own in all {
            let item = pairing::first_match(&items, own.entry.name.as_deref());
            for paired in self.pairings(own, item, &of_flags, reader, externals) {
                let key = (paired.entry.shown_name().to_owned(), paired.entry.location.clone());
                let slot = self.entry_points.entry(paired);
                indices.entry(key).or_default().insert(slot.index());
                slot.or_default().insert(permutation.clone());
            }
        }
        for listed in contents.listing {
            let own =
                indices.remove(&(listed.name.clone(), listed.location.clone())).unwrap_or_default();
            self.listing.entry((listed, Arc::clone(&permutation.flags))).or_default().extend(own);
        }
    }

    /// The entry point with each signature that it is compared with. `of_flags` has those that its
    /// flags name, each with whether DXC embeds it.
    fn pairings(
        &mut self,
        mut own: PairedEntryPoint,
        item: Option<&PairingItem>,
        of_flags: &[(ReadSignature, bool)],
        reader: &ExternalReader<'_>,
        externals: &Externals,
    ) -> Vec<PairedEntryPoint> {
        if own.entry.analysis.as_ref().is_err_and(|it| it.kind == UncheckedReason::NotModelled) {
            return vec![own];
        }
        let is_ray = own.entry.library_stage.is_some();
        let read = |named| externals.read_named(named, reader);
        if is_ray
            && own.local.is_none()
            && let Some(local) = item.and_then(|it| it.local.as_ref())
        {
            own.local = self.give(&read(local), &mut own.entry);
        }
        if pairing::loses_own_signature(&own.entry, reader.flags, item.is_some()) {
            own.global = None;
        }
        // A library's own global signature wins over the application's.
        let of_application = if is_ray && own.global.is_some() {
            None
        } else {
            externals.for_all.clone().map(Ok).or_else(|| Some(read(&item?.global)))
        };
        if of_application.is_none() && of_flags.is_empty() {
            return vec![own];
        }
        let mut all = Vec::from_iter(own.global.is_some().then(|| own.clone()));
        for (signature, is_embedded) in of_application.map(|it| (it, false)).iter().chain(of_flags)
        {
            let mut paired = own.clone();
            paired.global = self.give(signature, &mut paired.entry);
            if !is_embedded {
                paired.embedding = Embedding::Apart;
            }
            let is_same = |earlier: &PairedEntryPoint| {
                self.is_same_signature(&earlier.global, &paired.global, reader.compilers)
            };
            if let Some(same) = all.iter().position(is_same) {
                // One signature from two sources is compared once. It is validated if either source
                // is, and stripping it casts no doubt, since the other source vouches for it.
                if all.remove(same).embedding == Embedding::Validated {
                    paired.embedding = Embedding::Validated;
                } else if paired.embedding == Embedding::Stripped {
                    paired.embedding = Embedding::Apart;
                }
            }
            all.push(paired);
        }
        all
    }

    /// Whether DXC gives the two one meaning, however they are spelt or stored.
    fn is_same_signature(
        &self,
        left: &Option<SignatureRef>,
        right: &Option<SignatureRef>,
        compilers: &[Compiler],
    ) -> bool {
        let (Some(left), Some(right)) = (left, right) else { return false };
        let meaning = |given: &SignatureRef| {
            let (source, _) = self.signatures.get_index(given.index)?;
            source.outcomes(&only_dxc(compilers)).pop_last()?.1?.signature
        };
        left.index == right.index || meaning(left).is_some_and(|it| Some(it) == meaning(right))
    }
}
