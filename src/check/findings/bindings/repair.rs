//! The text to add to a signature, or to change in it. Each repair is made on the decoded
//! signature, and offered only if both front ends accept the result, the fault is gone, and no
//! entry point has a new one.

use super::needs::Needs;
use super::reason::Reason;
use crate::bindings::{Entry, EntryKind, Resource, Stage};
use crate::hlsl::resources::UsedResource;
use crate::signature::outline::Outline;
use crate::signature::{
    DescriptorKind, DescriptorRange, DescriptorTable, Parameter, RangeKind, RootDescriptor,
    Signature, Visibility,
};
use crate::{Family, Request, dxc};

pub struct Repairer<'a> {
    pub signature: &'a Signature,
    pub text: &'a str,
    pub outline: &'a Outline,
    pub needs: &'a Needs,
}

struct Repair {
    advice: String,
    repaired: Signature,
    /// A signature of only the element that is new or changed.
    changed: Signature,
}

impl Repairer<'_> {
    pub fn for_resource(
        &self,
        reason: &Reason,
        stage: Stage,
        used: &UsedResource,
    ) -> Option<String> {
        let resource = &used.registers;
        let (preferred, last_resort) = match reason {
            Reason::Denied => return self.for_flags(),
            Reason::NoEntry(Some(nearest)) if nearest.space == resource.space => {
                (None, self.widen(&[*nearest], resource))
            }
            Reason::NoEntry(_) | Reason::NotLookedFor => (None, None),
            Reason::OtherSpace(entry) => (self.move_to_space(entry, used), None),
            Reason::OtherStage(entry) => (self.show_to_all(entry), None),
            Reason::TooShort(entry) | Reason::Typed(entry) | Reason::Counter(entry) => {
                (self.widen(&[*entry], resource), None)
            }
            Reason::Split(entries) => (self.widen(entries, resource), None),
        };
        let mut others = self.needs.unmet(self.signature);
        others.remove(&(stage, *resource));
        let mut repairs =
            preferred.into_iter().chain(self.additions(resource, stage)).chain(last_resort);
        let repair = repairs
            .find(|it| self.needs.unmet(&it.repaired).is_subset(&others) && self.is_sound(it));
        repair.map(|it| it.advice)
    }

    /// There is one `RootFlags`, so every finding about it gets the same repair.
    pub fn for_flags(&self) -> Option<String> {
        let flags = self.needs.repaired_flags(self.signature.flags);
        let changed = Signature { version: self.signature.version, flags, ..Signature::default() };
        let advice = match self.outline.root_flags.map(|span| &self.text[span.range()]) {
            Some(old) if flags.is_empty() => format!("Remove `{old}`."),
            Some(old) => format!("Change `{old}` to `{changed}`."),
            None => format!("Add `{changed}` to the signature."),
        };
        let repair =
            Repair { advice, repaired: Signature { flags, ..self.signature.clone() }, changed };
        self.is_sound(&repair).then_some(repair.advice)
    }

    /// A signature that was already too large, or not portable, may stay so.
    fn is_sound(&self, Repair { repaired, changed, .. }: &Repair) -> bool {
        let run = |family: Family, signature: &Signature| {
            family
                .newest()
                .run(&Request { version: signature.version, ..Request::new(signature.to_string()) })
        };
        let is_portable =
            |it: &Signature| run(Family::Dxc, it).agrees_with(&run(Family::Clang, it));
        let fits = |it: &Signature| it.cost() <= Signature::MAX_COST;
        dxc::validation(repaired, "").signature.is_some()
            && run(Family::Dxc, changed).signature.is_some()
            && is_portable(changed)
            && (is_portable(repaired) || !is_portable(self.signature))
            && (fits(repaired) || !fits(self.signature))
    }

    /// A new parameter goes last, so that the others keep the indices that the application uses.
    fn additions(&self, resource: &Resource, stage: Stage) -> impl Iterator<Item = Repair> {
        let parameters = [Visibility::All, stage.visibility()].into_iter().flat_map(|visibility| {
            let table = table(
                range(resource.class, resource.space, resource.lower, resource.upper),
                visibility,
            );
            root_descriptor(resource, visibility).into_iter().chain([table])
        });
        parameters.map(|parameter| {
            let changed = self.alone(parameter.clone());
            let mut repaired = self.signature.clone();
            repaired.parameters.push(parameter);
            Repair {
                advice: format!("Add `{changed}` at the end of the signature."),
                repaired,
                changed,
            }
        })
    }

    fn move_to_space(&self, entry: &Entry, used: &UsedResource) -> Option<Repair> {
        let resource = &used.registers;
        let mut repaired = self.signature.clone();
        let space = match entry.kind {
            EntryKind::StaticSampler(index) => &mut repaired.static_samplers[index].space,
            kind => match (&mut repaired.parameters[parameter_of(kind)?], kind) {
                (Parameter::Constants(constants), _) => &mut constants.space,
                (Parameter::Descriptor(descriptor), _) => &mut descriptor.space,
                (Parameter::Table(table), EntryKind::Range { range, .. }) => {
                    &mut table.ranges[range].space
                }
                (Parameter::Table(_), _) => return None,
            },
        };
        *space = resource.space;
        let mut repair = self.change(&[entry.kind], repaired)?;
        let register =
            format!("{}{}, space{}", resource.class.letter(), resource.lower, entry.space);
        // Neither `$Globals` nor a member of a struct can be given a space.
        if used.source.as_ref().is_none_or(|it| it.loose_global.is_none() && !it.name.contains('.'))
        {
            repair.advice += &format!(" Or declare the resource with `register({register})`.");
        }
        Some(repair)
    }

    fn show_to_all(&self, entry: &Entry) -> Option<Repair> {
        let mut repaired = self.signature.clone();
        let visibility = match entry.kind {
            EntryKind::StaticSampler(index) => &mut repaired.static_samplers[index].visibility,
            kind => match &mut repaired.parameters[parameter_of(kind)?] {
                Parameter::Constants(constants) => &mut constants.visibility,
                Parameter::Descriptor(descriptor) => &mut descriptor.visibility,
                Parameter::Table(table) => &mut table.visibility,
            },
        };
        *visibility = Visibility::All;
        let holder = if matches!(entry.kind, EntryKind::Range { .. }) {
            "the table that has"
        } else {
            "the entry"
        };
        let advice = format!(
            "Write `visibility={}` in {holder} `{}`.",
            Visibility::All,
            self.written(entry.kind)?
        );
        Some(Repair { advice, ..self.change(&[entry.kind], repaired)? })
    }

    /// Makes the first entry a range that holds the resource and all the entries, and drops the rest.
    fn widen(&self, entries: &[Entry], resource: &Resource) -> Option<Repair> {
        let mut kinds: Vec<_> = entries.iter().map(|entry| entry.kind).collect();
        kinds.sort_by_key(|kind| position(*kind));
        let first = entries.iter().find(|entry| entry.kind == kinds[0])?;
        let lower = entries.iter().map(|entry| entry.lower).fold(resource.lower, u32::min);
        let upper = entries.iter().map(|entry| entry.upper).fold(resource.upper, u32::max);
        let wide = range(resource.class, resource.space, lower, upper);

        let mut repaired = self.signature.clone();
        kinds[1..].iter().rev().for_each(|kind| remove(&mut repaired, *kind));
        match (&mut repaired.parameters[parameter_of(first.kind)?], first.kind) {
            (Parameter::Table(table), EntryKind::Range { range, .. }) => {
                let old = table.ranges[range];
                table.ranges[range] =
                    DescriptorRange { offset: old.offset, flags: old.flags, ..wide };
            }
            (parameter, _) => *parameter = table(wide, first.visibility),
        }
        let mut repair = self.change(&kinds, repaired)?;
        if kinds.iter().any(|kind| self.is_followed_by_other_range(*kind, &kinds)) {
            repair.advice += " The ranges after it in the table must move, in their offsets and in the descriptor heap.";
        }
        Some(repair)
    }

    fn is_followed_by_other_range(&self, kind: EntryKind, changed: &[EntryKind]) -> bool {
        let EntryKind::Range { parameter, range } = kind else { return false };
        let Parameter::Table(table) = &self.signature.parameters[parameter] else { return false };
        let next = EntryKind::Range { parameter, range: range + 1 };
        range + 1 < table.ranges.len()
            && changed.binary_search_by_key(&position(next), |it| position(*it)).is_err()
    }

    /// The repair in which the first of `kinds` has changed, and the others are gone.
    fn change(&self, kinds: &[EntryKind], repaired: Signature) -> Option<Repair> {
        let changed = match kinds[0] {
            EntryKind::StaticSampler(index) => Signature {
                version: repaired.version,
                static_samplers: vec![repaired.static_samplers[index]],
                ..Signature::default()
            },
            kind => match (&repaired.parameters[parameter_of(kind)?], kind) {
                (Parameter::Table(it), EntryKind::Range { range, .. }) => {
                    self.alone(table(it.ranges[range], Visibility::All))
                }
                (parameter, _) => self.alone(parameter.clone()),
            },
        };
        let text = changed.to_string();
        let new = match kinds[0] {
            EntryKind::Range { .. } => text.split_once('(')?.1.strip_suffix(')')?,
            _ => &text,
        };
        let old: Vec<_> = kinds.iter().map(|kind| self.written(*kind)).collect::<Option<_>>()?;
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
    fn written(&self, kind: EntryKind) -> Option<&str> {
        Some(&self.text[self.outline.span(kind.site())?.range()])
    }

    fn alone(&self, parameter: Parameter) -> Signature {
        Signature {
            version: self.signature.version,
            parameters: vec![parameter],
            ..Signature::default()
        }
    }
}

fn parameter_of(kind: EntryKind) -> Option<usize> {
    match kind {
        EntryKind::Constants(parameter)
        | EntryKind::Descriptor(parameter)
        | EntryKind::Range { parameter, .. } => Some(parameter),
        EntryKind::StaticSampler(_) => None,
    }
}

/// Sorts entries as the signature has them.
fn position(kind: EntryKind) -> (usize, usize) {
    match kind {
        EntryKind::Constants(parameter) | EntryKind::Descriptor(parameter) => (parameter, 0),
        EntryKind::Range { parameter, range } => (parameter, range),
        EntryKind::StaticSampler(index) => (usize::MAX, index),
    }
}

fn remove(signature: &mut Signature, kind: EntryKind) {
    match kind {
        EntryKind::StaticSampler(index) => _ = signature.static_samplers.remove(index),
        EntryKind::Range { parameter, range }
            if let Parameter::Table(table) = &mut signature.parameters[parameter]
                && table.ranges.len() > 1 =>
        {
            table.ranges.remove(range);
        }
        EntryKind::Constants(parameter)
        | EntryKind::Descriptor(parameter)
        | EntryKind::Range { parameter, .. } => {
            signature.parameters.remove(parameter);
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

/// `None` if the resource cannot be on one.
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
