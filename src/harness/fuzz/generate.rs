//! Seeded signatures: valid ones, and ones with an odd value or a slip in them.

use std::fmt::Display;

use bitflags::Flags;
use fastrand::Rng;

use super::mutate;
use crate::signature::keyword::{ElementField, Field, SamplerField};
use crate::signature::{
    AddressMode, BorderColor, Comparison, DescriptorFlags, Filter, RangeFlags, RangeKind,
    RootFlags, SamplerFlags, Version, Visibility,
};
use crate::{Context, Request};

/// An endless run of requests. The same seed gives the same run.
pub struct Generator {
    rng: Rng,
    only_valid: bool,
    version: Version,
    /// The chance in a hundred that any one choice is an odd one.
    oddness: u8,
    /// Usual registers rise, so that they never overlap.
    next_register: u32,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            only_valid: false,
            version: Version::V1_1,
            oddness: 0,
            next_register: 0,
        }
    }

    /// Only signatures of ordinary size that every release accepts.
    pub fn valid(seed: u64) -> Self {
        Self { only_valid: true, ..Self::new(seed) }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.u32(..choices.len() as u32) as usize]
    }

    fn chance(&mut self, in_a_hundred: u8) -> bool {
        self.rng.u8(..100) < in_a_hundred
    }

    fn is_odd(&mut self) -> bool {
        self.chance(self.oddness)
    }

    fn signature(&mut self) -> String {
        let count = if self.only_valid {
            self.rng.u32(2..=11)
        } else {
            self.pick(&[0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 6, 9])
        };
        let mut elements: Vec<_> = (0..count).map(|_| self.element()).collect();
        for usual_chance in [25, 0] {
            if self.chance(usual_chance) || self.is_odd() {
                let flags = if self.is_odd() {
                    String::new()
                } else {
                    self.flags(RootFlags::all() - RootFlags::LOCAL_ROOT_SIGNATURE, 3)
                };
                elements.push(format!("RootFlags({flags})"));
            }
        }
        self.list(elements)
    }

    fn list(&mut self, mut items: Vec<String>) -> String {
        if self.chance(30) {
            self.rng.shuffle(&mut items);
        }
        let separator =
            if self.is_odd() { self.pick(&[",", " , ", ",\t", ",\n", ",\r\n"]) } else { ", " };
        items.join(separator) + if self.is_odd() && self.chance(30) { "," } else { "" }
    }

    fn element(&mut self) -> String {
        const VIEWS: [RangeKind; 3] = [RangeKind::Cbv, RangeKind::Srv, RangeKind::Uav];
        match self.rng.u8(..10) {
            0 => self.call(
                "RootConstants",
                RangeKind::Cbv,
                &[Field::Num32BitConstants, Field::Space, Field::Visibility],
            ),
            1..=3 => {
                let kind = self.pick(&VIEWS);
                self.call(kind.name(), kind, &[Field::Space, Field::Flags, Field::Visibility])
            }
            4..=7 => {
                let kinds: &[_] = if self.is_odd() {
                    RangeKind::ALL
                } else if self.chance(25) {
                    &[RangeKind::Sampler]
                } else {
                    &VIEWS
                };
                let fewest = u32::from(!self.is_odd());
                let mut entries = Vec::new();
                for _ in 0..self.rng.u32(fewest..=3) {
                    let kind = self.pick(kinds);
                    entries.push(self.call(
                        kind.name(),
                        kind,
                        &[Field::NumDescriptors, Field::Space, Field::Offset, Field::Flags],
                    ));
                }
                if self.chance(40) {
                    entries.push(format!("visibility={}", self.pick(Visibility::ALL)));
                }
                format!("DescriptorTable({})", self.list(entries))
            }
            _ => {
                let is_sampler_s = |it: &Field| SamplerField::from_field(*it).is_some();
                self.call(
                    "StaticSampler",
                    RangeKind::Sampler,
                    &Field::ALL.iter().copied().filter(is_sampler_s).collect::<Vec<_>>(),
                )
            }
        }
    }

    fn call(&mut self, keyword: &str, class: RangeKind, fields: &[Field]) -> String {
        self.next_register += 8;
        let number = self.next_register.to_string();
        let number = if self.is_odd() { self.odd_number() } else { number };
        let mut arguments = vec![format!("{}{number}", class.letter())];
        let (is_static, is_range) = (
            keyword == "StaticSampler",
            fields.contains(&Field::Offset) && keyword != "StaticSampler",
        );
        for &field in fields {
            let is_unportable =
                field == Field::Flags && (is_static || self.version == Version::V1_0);
            let usual_chance = match field {
                Field::Num32BitConstants => 100,
                _ if is_unportable => 0,
                _ if is_static => 25,
                _ => 40,
            };
            // An odd choice turns the usual one round.
            if self.chance(usual_chance) == (self.is_odd() && self.chance(40)) {
                continue;
            }
            let value = match field {
                Field::Flags if is_static => self.flags(SamplerFlags::all(), 2),
                Field::Flags if class == RangeKind::Sampler => {
                    self.flags(RangeFlags::DESCRIPTORS_VOLATILE, 1)
                }
                Field::Flags if is_range => self.flags(RangeFlags::all(), 1),
                Field::Flags => self.flags(DescriptorFlags::all(), 1),
                _ => self.value(field),
            };
            arguments.push(format!("{field}{}{value}", self.pick(&["=", " = "])));
        }
        format!("{keyword}({})", self.list(arguments))
    }

    fn flags<F: Flags + Copy>(&mut self, usual: F, most: u8) -> String {
        let (allowed, most) = if self.is_odd() { (F::all(), 3) } else { (usual, most) };
        let names: Vec<_> = allowed.iter_names().map(|(name, _)| name).collect();
        match self.rng.u8(..=most) {
            0 if self.is_odd() => self.pick(&["+0", "00", "-0", "1", "08", "0.0", "+ 0"]).into(),
            0 => "0".into(),
            count => (0..count).map(|_| self.pick(&names)).collect::<Vec<_>>().join(" | "),
        }
    }

    fn value(&mut self, field: Field) -> String {
        let is_odd = self.is_odd();
        match field {
            Field::Visibility => self.named(Visibility::ALL, |_| true),
            Field::Filter => self.named(Filter::ALL, |_| true),
            Field::AddressU | Field::AddressV | Field::AddressW if is_odd => {
                "TEXTURE_ADDRESS_MIRRORONCE".into()
            }
            Field::AddressU | Field::AddressV | Field::AddressW => {
                self.named(AddressMode::ALL, |it| it != AddressMode::MirrorOnce)
            }
            Field::ComparisonFunc => self.named(Comparison::ALL, |it| it != Comparison::None),
            Field::BorderColor => self.named(BorderColor::ALL, |it| !it.is_uint()),
            Field::MipLodBias | Field::MinLod | Field::MaxLod => self.float(is_odd),
            Field::NumDescriptors if is_odd && self.rng.bool() => "unbounded".into(),
            _ if is_odd => self.pick(&["", "", "", "+", "+ ", "-"]).to_owned() + &self.odd_number(),
            Field::Offset if self.chance(20) => "DESCRIPTOR_RANGE_OFFSET_APPEND".into(),
            Field::Space => self.rng.u8(..3).to_string(),
            _ => self.rng.u8(1..=8).to_string(),
        }
    }

    fn named<T: Copy + Display>(&mut self, all: &[T], is_portable: impl Fn(T) -> bool) -> String {
        let choices: Vec<_> =
            all.iter().copied().filter(|it| is_portable(*it) != self.is_odd()).collect();
        self.pick(if choices.is_empty() { all } else { &choices }).to_string()
    }

    fn odd_number(&mut self) -> String {
        match self.rng.u8(..20) {
            0..=5 => self.rng.u8(..20).to_string(),
            6..=10 => (u64::from(u32::MAX) + 1 - self.pick(&[0, 1, 1, 2, 2, 2, 3, 4, 9, 16, 17]))
                .to_string(),
            11..=13 => {
                format!("{}{}", "0".repeat(self.pick(&[1, 1, 1, 2, 20, 130])), self.rng.u8(..30))
            }
            14 => format!("0{:o}", self.rng.u32(..)),
            15 => format!(
                "{}{}",
                self.rng.u8(..20),
                self.pick(&["x1", "abc", "_0", "u", "f", "e1", "E0", "e1f", "e", "."])
            ),
            _ => self.soup(),
        }
    }

    fn float(&mut self, is_odd: bool) -> String {
        const EDGES: [&str; 18] = [
            "15.99",
            "15.991",
            "16",
            "16.001",
            "3.402823466e+38f",
            "3.4028235e38",
            "1e39",
            "1e-45",
            "1e-50",
            "1e-310",
            "2.2250738585072012e-308",
            "2147483649",
            "FLT_MAX",
            "",
            "1f",
            "1.5f16",
            ".",
            "0",
        ];
        if !is_odd {
            let value = f32::from(self.rng.u16(..15_000)) / 1000.0;
            return [format!("{value:?}f"), format!("{value:.3e}"), format!("{}", value as u8)]
                [usize::from(self.rng.u8(..3))]
            .clone();
        }
        let sign = self.pick(&["", "", "", "-", "+", "- "]).to_owned();
        sign + &if self.chance(60) { self.pick(&EDGES).into() } else { self.odd_number() }
    }

    /// Any short run of the characters that numbers are made of.
    fn soup(&mut self) -> String {
        let pieces = ["0", "0", "1", "7", "9", "16", "308", ".", ".", "e", "E", "f", "F", "+", "-"];
        (0..self.pick(&[1, 2, 2, 3, 3, 4, 5, 12, 20])).map(|_| self.pick(&pieces)).collect()
    }
}

impl Iterator for Generator {
    type Item = Request;

    fn next(&mut self) -> Option<Request> {
        self.next_register = 0;
        if self.only_valid {
            return Some(Request::new(self.signature()));
        }
        let (old, new) = (Version::V1_0, Version::V1_2);
        self.version =
            if self.chance(75) { Version::V1_1 } else { self.pick(&[old, old, old, new]) };
        let context = if self.chance(88) {
            Context::Global
        } else {
            self.pick(&[Context::Local, Context::Standalone])
        };
        self.oddness = self.pick(&[0, 2, 5, 5, 12, 30]);
        let mut source = self.signature();
        for _ in 0..self.pick(&[0, 0, 0, 0, 0, 1, 1, 2]) {
            source = mutate::slip(&source, &mut self.rng);
        }
        Some(Request { source, version: self.version, context })
    }
}
