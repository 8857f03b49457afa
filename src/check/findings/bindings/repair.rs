//! The text to add to a signature, or to change in it. Each repair is made on the decoded
//! signature, and offered only if both front ends accept the result, the fault is gone, and no
//! entry point has a new one.

use super::compared_signature::ComparedSignature;
use super::reason::Mismatch;
use crate::bindings::{Entry, Resource, Stage};
use crate::direct3d::{self, raytracing};
use crate::hlsl::resources::UsedResource;
use crate::signature::outline::Site;
use crate::signature::{
    DescriptorKind, DescriptorRange, DescriptorTable, Parameter, RangeKind, RootConstants,
    RootDescriptor, Signature, Visibility,
};
use crate::{Family, Request, dxc};

struct Repair {
    advice: String,
    repaired: Signature,
    /// A signature of only the element that is new or changed.
    changed: Signature,
}

impl ComparedSignature<'_> {
    pub fn repair_resource(
        &self,
        reason: &Mismatch,
        stage: Stage,
        used: &UsedResource,
    ) -> Option<String> {
        let resource = &used.registers;
        let (preferred, last_resort) = match reason {
            Mismatch::Denied => return self.repair_flags(),
            Mismatch::NoEntry(Some(nearest)) if nearest.space == resource.space => {
                (None, self.widen(&[*nearest], resource))
            }
            Mismatch::NoEntry(_) | Mismatch::Unexplained => (None, None),
            Mismatch::OtherSpace(entry) => (self.move_to_space(entry, used), None),
            Mismatch::OtherStage(entry) => (self.show_to_all(entry), None),
            Mismatch::TooShort(entry) | Mismatch::Typed(entry) | Mismatch::Counter(entry) => {
                (self.widen(&[*entry], resource), None)
            }
            Mismatch::Split(entries) => (self.widen(entries, resource), None),
        };
        let mut others = self.needs.unmet(&self.signature);
        others.remove(&(stage, *resource));
        let mut repairs =
            preferred.into_iter().chain(self.additions(resource, stage)).chain(last_resort);
        let repair = repairs.find(|repair| {
            self.needs.unmet(&repair.repaired).is_subset(&others) && self.is_sound(repair)
        });
        repair.map(|it| it.advice)
    }

    /// There is one `RootFlags`, so every finding about it gets the same repair.
    pub fn repair_flags(&self) -> Option<String> {
        let flags = self.needs.repaired_flags(self.signature.flags);
        let changed = Signature { version: self.signature.version, flags, ..Signature::default() };
        let advice = match self.outline().root_flags.map(|span| &self.text.value[span.range()]) {
            Some(old) if flags.is_empty() => format!("Remove `{old}`."),
            Some(old) => format!("Change `{old}` to `{changed}`."),
            None => format!("Add `{changed}` to the signature."),
        };
        let repair =
            Repair { advice, repaired: Signature { flags, ..self.signature.clone() }, changed };
        self.is_sound(&repair).then_some(repair.advice)
    }

    /// More constants if that is enough and they fit, and otherwise a CBV in their place.
    pub fn repair_constants(
        &self,
        index: usize,
        used: &UsedResource,
        is_overrun: bool,
    ) -> Option<String> {
        let (resource, Parameter::Constants(old)) =
            (&used.registers, &self.signature.parameters[index])
        else {
            return None;
        };
        let needed = self.needs.reads.get(resource).filter(|_| is_overrun);
        let more = needed.map(|end| {
            Parameter::Constants(RootConstants { num_32bit_constants: end.div_ceil(4), ..*old })
        });
        let in_table = table(
            range(resource.class, resource.space, resource.lower, resource.upper),
            old.visibility,
        );
        let mut repairs = more
            .into_iter()
            .chain(root_descriptor(resource, old.visibility))
            .chain([in_table])
            .filter_map(|new| {
                let mut repaired = self.signature.clone();
                repaired.parameters[index] = new;
                self.change(&[Site::Parameter(index)], repaired)
            });
        repairs.find(|repair| self.is_sound(repair)).map(|repair| repair.advice)
    }

    /// `kind` is `local` or `global`.
    pub fn repair_by_removal(&self, entry: &Entry, kind: &str) -> Option<String> {
        let site = entry.kind.site();
        let mut repaired = self.signature.clone();
        remove(&mut repaired, site);
        let is_harmless = self.needs.unmet(&repaired).is_subset(&self.needs.unmet(&self.signature));
        let advice = format!(
            "Remove `{}` from the {kind} signature, where no shader needs it. Later entries then move up.",
            self.written(site)?
        );
        let repair = Repair {
            advice,
            repaired,
            changed: Signature { version: self.signature.version, ..Signature::default() },
        };
        (is_harmless && self.is_sound(&repair)).then_some(repair.advice)
    }

    /// Whether a repair adds no problem. A signature that was already too large, or not portable,
    /// may stay so.
    fn is_sound(&self, Repair { repaired, changed, .. }: &Repair) -> bool {
        let run = |family: Family, signature: &Signature| {
            family
                .newest()
                .run(&Request { version: signature.version, ..Request::new(signature.to_string()) })
        };
        let is_portable = |signature: &Signature| {
            run(Family::Dxc, signature).agrees_with(&run(Family::Clang, signature))
        };
        let fits =
            |signature: &Signature| signature.is_local() || signature.cost() <= Signature::MAX_COST;
        let violations = |signature: &Signature| {
            let overlapping = self
                .partners
                .values()
                .filter(|other| raytracing::overlap(signature, other).is_some());
            direct3d::check(signature).len() + overlapping.count()
        };
        dxc::validation(repaired, "").signature.is_some()
            && run(Family::Dxc, changed).signature.is_some()
            && is_portable(changed)
            && (is_portable(repaired) || !is_portable(&self.signature))
            && (fits(repaired) || !fits(&self.signature))
            && violations(repaired) <= violations(&self.signature)
    }

    /// A new parameter goes last, so that the others keep the indices that the application uses.
    fn additions(&self, resource: &Resource, stage: Stage) -> impl Iterator<Item = Repair> {
        let place = if self.partners.is_empty() {
            "signature"
        } else if self.signature.is_local() {
            "local signature"
        } else {
            "global signature"
        };
        let parameters = [Visibility::All, stage.visibility()].into_iter().flat_map(|visibility| {
            let table = table(
                range(resource.class, resource.space, resource.lower, resource.upper),
                visibility,
            );
            root_descriptor(resource, visibility).into_iter().chain([table])
        });
        parameters.map(move |parameter| {
            let changed = self.alone(parameter.clone());
            let mut repaired = self.signature.clone();
            repaired.parameters.push(parameter);
            Repair {
                advice: format!("Add `{changed}` at the end of the {place}."),
                repaired,
                changed,
            }
        })
    }

    fn move_to_space(&self, entry: &Entry, used: &UsedResource) -> Option<Repair> {
        let resource = &used.registers;
        let mut repaired = self.signature.clone();
        let space = match entry.kind.site() {
            Site::Sampler(index) => &mut repaired.static_samplers[index].space,
            Site::Range { parameter, slot } => &mut ranges(&mut repaired, parameter)?[slot].space,
            Site::Parameter(index) => match &mut repaired.parameters[index] {
                Parameter::Constants(constants) => &mut constants.space,
                Parameter::Descriptor(descriptor) => &mut descriptor.space,
                Parameter::Table(_) => return None,
            },
        };
        *space = resource.space;
        let mut repair = self.change(&[entry.kind.site()], repaired)?;
        let register =
            format!("{}{}, space{}", resource.class.letter(), resource.lower, entry.space);
        // Neither `$Globals` nor a member of a struct can be given a space.
        if used.name.as_ref().is_none_or(|it| !it.contains(['$', '.'])) {
            repair.advice += &format!(" Or declare the resource with `register({register})`.");
        }
        Some(repair)
    }

    fn show_to_all(&self, entry: &Entry) -> Option<Repair> {
        let site = entry.kind.site();
        let mut repaired = self.signature.clone();
        let visibility = match site {
            Site::Sampler(index) => &mut repaired.static_samplers[index].visibility,
            Site::Parameter(parameter) | Site::Range { parameter, .. } => {
                match &mut repaired.parameters[parameter] {
                    Parameter::Constants(constants) => &mut constants.visibility,
                    Parameter::Descriptor(descriptor) => &mut descriptor.visibility,
                    Parameter::Table(table) => &mut table.visibility,
                }
            }
        };
        *visibility = Visibility::All;
        let holder = if let Site::Range { .. } = site { "the table that has" } else { "the entry" };
        let all = Visibility::All;
        let written = self.written(site)?;
        let advice = format!("Write `visibility={all}` in {holder} `{written}`.");
        Some(Repair { advice, ..self.change(&[site], repaired)? })
    }

    /// Makes the first entry a range that holds the resource and all the entries, and drops the rest.
    fn widen(&self, entries: &[Entry], resource: &Resource) -> Option<Repair> {
        let mut sites: Vec<_> = entries.iter().map(|entry| entry.kind.site()).collect();
        sites.sort_by_key(position);
        let first = entries.iter().find(|entry| entry.kind.site() == sites[0])?;
        let lower = entries.iter().map(|entry| entry.lower).fold(resource.lower, u32::min);
        let upper = entries.iter().map(|entry| entry.upper).fold(resource.upper, u32::max);
        let wide = range(resource.class, resource.space, lower, upper);

        let mut repaired = self.signature.clone();
        for &site in sites[1..].iter().rev() {
            remove(&mut repaired, site);
        }
        match sites[0] {
            Site::Range { parameter, slot } => {
                let old = &mut ranges(&mut repaired, parameter)?[slot];
                *old = DescriptorRange { offset: old.offset, flags: old.flags, ..wide };
            }
            Site::Parameter(index) => repaired.parameters[index] = table(wide, first.visibility),
            Site::Sampler(_) => return None,
        }
        let mut repair = self.change(&sites, repaired)?;
        if sites.iter().any(|site| self.is_followed_by_other_range(*site, &sites)) {
            repair.advice += " The ranges after it in the table must move, in their offsets and in the descriptor heap.";
        }
        Some(repair)
    }

    fn is_followed_by_other_range(&self, site: Site, changed: &[Site]) -> bool {
        let Site::Range { parameter, slot } = site else { return false };
        let Parameter::Table(table) = &self.signature.parameters[parameter] else { return false };
        slot + 1 < table.ranges.len()
            && changed.binary_search_by_key(&(parameter, slot + 1), position).is_err()
    }

    /// The repair in which the first of `sites` has changed, and the others are gone.
    fn change(&self, sites: &[Site], mut repaired: Signature) -> Option<Repair> {
        let changed = match sites[0] {
            Site::Sampler(index) => Signature {
                version: repaired.version,
                static_samplers: vec![repaired.static_samplers[index]],
                ..Signature::default()
            },
            Site::Range { parameter, slot } => {
                self.alone(table(ranges(&mut repaired, parameter)?[slot], Visibility::All))
            }
            Site::Parameter(index) => self.alone(repaired.parameters[index].clone()),
        };
        let text = changed.to_string();
        let new = match sites[0] {
            Site::Range { .. } => text.split_once('(')?.1.strip_suffix(')')?,
            Site::Parameter(_) | Site::Sampler(_) => &text,
        };
        let old: Vec<_> = sites.iter().map(|site| self.written(*site)).collect::<Option<_>>()?;
        let mut advice = format!("Change `{}` to `{new}`", old[0]);
        if old.len() > 1 {
            advice += &format!(", and remove `{}`", old[1..].join("` and `"));
        }
        if repaired.parameters.len() < self.signature.parameters.len() {
            advice += ", with any table that is then empty; later parameters move up";
        }
        Some(Repair { advice: advice + ".", repaired, changed })
    }

    /// The entry as its author wrote it.
    fn written(&self, site: Site) -> Option<&str> {
        Some(&self.text.value[self.outline().span(site)?.range()])
    }

    fn alone(&self, parameter: Parameter) -> Signature {
        Signature {
            version: self.signature.version,
            parameters: vec![parameter],
            ..Signature::default()
        }
    }
}

/// `None` unless the parameter is a table.
fn ranges(signature: &mut Signature, parameter: usize) -> Option<&mut Vec<DescriptorRange>> {
    let Parameter::Table(table) = &mut signature.parameters[parameter] else { return None };
    Some(&mut table.ranges)
}

/// Sorts entries as the signature has them.
fn position(site: &Site) -> (usize, usize) {
    match *site {
        Site::Parameter(parameter) => (parameter, 0),
        Site::Range { parameter, slot } => (parameter, slot),
        Site::Sampler(index) => (usize::MAX, index),
    }
}

fn remove(signature: &mut Signature, site: Site) {
    match site {
        Site::Sampler(index) => {
            signature.static_samplers.remove(index);
        }
        Site::Range { parameter, slot } => match ranges(signature, parameter) {
            Some(ranges) if ranges.len() > 1 => {
                ranges.remove(slot);
            }
            _ => {
                signature.parameters.remove(parameter);
            }
        },
        Site::Parameter(index) => {
            signature.parameters.remove(index);
        }
    }
}

fn range(class: RangeKind, space: u32, lower: u32, upper: u32) -> DescriptorRange {
    let num_descriptors =
        if upper == Resource::UNBOUNDED { DescriptorRange::UNBOUNDED } else { upper - lower + 1 };
    DescriptorRange { register: lower, space, num_descriptors, ..DescriptorRange::new(class) }
}

fn table(range: DescriptorRange, visibility: Visibility) -> Parameter {
    Parameter::Table(DescriptorTable { visibility, ranges: vec![range] })
}

/// `None` for a sampler, an array, a typed resource or one with a counter, which all need a table.
fn root_descriptor(resource: &Resource, visibility: Visibility) -> Option<Parameter> {
    let kind = DescriptorKind::ALL.iter().find(|kind| RangeKind::from(**kind) == resource.class)?;
    let is_plain = resource.lower == resource.upper && !resource.is_typed && !resource.has_counter;
    let descriptor = RootDescriptor {
        register: resource.lower,
        space: resource.space,
        visibility,
        ..RootDescriptor::new(*kind)
    };
    is_plain.then_some(Parameter::Descriptor(descriptor))
}
