//! Generates signatures from a seed: valid ones, and ones with an edge case or a typo.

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

const VIEWS: [RangeKind; 3] = [RangeKind::Cbv, RangeKind::Srv, RangeKind::Uav];

/// An endless sequence of valid and nearly valid requests. The same seed gives the same sequence.
pub fn generate(seed: u64) -> impl Iterator<Item = Request> {
    Generator::new(seed)
}

/// As [`generate`], but only signatures of ordinary size that every release accepts.
pub fn generate_valid(seed: u64) -> impl Iterator<Item = Request> {
    Generator { only_valid: true, ..Generator::new(seed) }
}

struct Generator {
    rng: Rng,
    only_valid: bool,
    version: Version,
    /// The probability that any one choice is an edge case.
    edge_case_percent: u8,
    /// Ordinary registers increase, so that they never overlap.
    next_register: u32,
}

impl Generator {
    fn new(seed: u64) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            only_valid: false,
            version: Version::V1_1,
            edge_case_percent: 0,
            next_register: 0,
        }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.u32(..choices.len() as u32) as usize]
    }

    fn chance(&mut self, percent: u8) -> bool {
        self.rng.u8(..100) < percent
    }

    fn wants_edge_case(&mut self) -> bool {
        self.chance(self.edge_case_percent)
    }

    fn signature(&mut self) -> String {
        let count = if self.only_valid {
            self.rng.u32(2..=11)
        } else {
            self.pick(&[0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 6, 9])
        };
        let mut elements: Vec<_> = (0..count).map(|_| self.element()).collect();
        // A first `RootFlags` is common, and a second is only ever an edge case.
        for usual_chance in [25, 0] {
            if self.chance(usual_chance) || self.wants_edge_case() {
                let flags = if self.wants_edge_case() {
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
        let separator = if self.wants_edge_case() {
            self.pick(&[",", " , ", ",\t", ",\n", ",\r\n"])
        } else {
            ", "
        };
        let has_trailing_comma = self.wants_edge_case() && self.chance(30);
        items.join(separator) + if has_trailing_comma { "," } else { "" }
    }

    fn element(&mut self) -> String {
        match self.rng.u8(..10) {
            0 => {
                let fields = [Field::Num32BitConstants, Field::Space, Field::Visibility];
                self.keyword_with_arguments("RootConstants", RangeKind::Cbv, &fields)
            }
            1..=3 => {
                let kind = self.pick(&VIEWS);
                let fields = [Field::Space, Field::Flags, Field::Visibility];
                self.keyword_with_arguments(kind.name(), kind, &fields)
            }
            4..=7 => self.descriptor_table(),
            _ => {
                let mut fields = Field::ALL.to_vec();
                fields.retain(|field| SamplerField::from_field(*field).is_some());
                self.keyword_with_arguments("StaticSampler", RangeKind::Sampler, &fields)
            }
        }
    }

    fn descriptor_table(&mut self) -> String {
        const FIELDS: [Field; 4] =
            [Field::NumDescriptors, Field::Space, Field::Offset, Field::Flags];
        let kinds: &[_] = if self.wants_edge_case() {
            RangeKind::ALL
        } else if self.chance(25) {
            &[RangeKind::Sampler]
        } else {
            &VIEWS
        };
        let min_count = u32::from(!self.wants_edge_case());
        let mut entries = Vec::new();
        for _ in 0..self.rng.u32(min_count..=3) {
            let kind = self.pick(kinds);
            entries.push(self.keyword_with_arguments(kind.name(), kind, &FIELDS));
        }
        if self.chance(40) {
            entries.push(format!("visibility={}", self.pick(Visibility::ALL)));
        }
        format!("DescriptorTable({})", self.list(entries))
    }

    fn keyword_with_arguments(
        &mut self,
        keyword: &str,
        class: RangeKind,
        fields: &[Field],
    ) -> String {
        self.next_register += 8;
        let number = self.next_register.to_string();
        let number = if self.wants_edge_case() { self.edge_case_number() } else { number };
        let mut arguments = vec![format!("{}{number}", class.letter())];
        let is_static = keyword == "StaticSampler";
        let is_range = !is_static && fields.contains(&Field::Offset);
        for &field in fields {
            let is_unportable =
                field == Field::Flags && (is_static || self.version == Version::V1_0);
            let usual_chance = match field {
                Field::Num32BitConstants => 100,
                _ if is_unportable => 0,
                _ if is_static => 25,
                _ => 40,
            };
            // An edge case may invert the usual choice.
            let is_usually_given = self.chance(usual_chance);
            let is_inverted = self.wants_edge_case() && self.chance(40);
            if is_usually_given == is_inverted {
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

    fn flags<F: Flags + Copy>(&mut self, usual: F, max_count: u8) -> String {
        let (allowed, max_count) =
            if self.wants_edge_case() { (F::all(), 3) } else { (usual, max_count) };
        let names: Vec<_> = allowed.iter_names().map(|(name, _)| name).collect();
        match self.rng.u8(..=max_count) {
            0 if self.wants_edge_case() => {
                self.pick(&["+0", "00", "-0", "1", "08", "0.0", "+ 0"]).into()
            }
            0 => "0".into(),
            count => (0..count).map(|_| self.pick(&names)).collect::<Vec<_>>().join(" | "),
        }
    }

    fn value(&mut self, field: Field) -> String {
        let is_edge_case = self.wants_edge_case();
        match field {
            Field::Visibility => self.named(Visibility::ALL, |_| true),
            Field::Filter => self.named(Filter::ALL, |_| true),
            Field::AddressU | Field::AddressV | Field::AddressW if is_edge_case => {
                "TEXTURE_ADDRESS_MIRRORONCE".into()
            }
            Field::AddressU | Field::AddressV | Field::AddressW => {
                self.named(AddressMode::ALL, |it| it != AddressMode::MirrorOnce)
            }
            Field::ComparisonFunc => self.named(Comparison::ALL, |it| it != Comparison::None),
            Field::BorderColor => self.named(BorderColor::ALL, |it| !it.is_uint()),
            Field::MipLodBias | Field::MinLod | Field::MaxLod => self.float(is_edge_case),
            Field::NumDescriptors if is_edge_case && self.rng.bool() => "unbounded".into(),
            _ if is_edge_case => {
                self.pick(&["", "", "", "+", "+ ", "-"]).to_owned() + &self.edge_case_number()
            }
            Field::Offset if self.chance(20) => "DESCRIPTOR_RANGE_OFFSET_APPEND".into(),
            Field::Space => self.rng.u8(..3).to_string(),
            _ => self.rng.u8(1..=8).to_string(),
        }
    }

    fn named<T: Copy + Display>(&mut self, all: &[T], is_portable: impl Fn(T) -> bool) -> String {
        let choices: Vec<_> =
            all.iter().copied().filter(|it| is_portable(*it) != self.wants_edge_case()).collect();
        self.pick(if choices.is_empty() { all } else { &choices }).to_string()
    }

    fn edge_case_number(&mut self) -> String {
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
            _ => self.random_number_text(),
        }
    }

    fn float(&mut self, is_edge_case: bool) -> String {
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
        if !is_edge_case {
            let value = f32::from(self.rng.u16(..15_000)) / 1000.0;
            return match self.rng.u8(..3) {
                0 => format!("{value:?}f"),
                1 => format!("{value:.3e}"),
                _ => (value as u8).to_string(),
            };
        }
        let sign = self.pick(&["", "", "", "-", "+", "- "]).to_owned();
        let number =
            if self.chance(60) { self.pick(&EDGES).into() } else { self.edge_case_number() };
        sign + &number
    }

    /// A short random string of the characters that occur in numbers.
    fn random_number_text(&mut self) -> String {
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
        self.edge_case_percent = self.pick(&[0, 2, 5, 5, 12, 30]);
        let mut source = self.signature();
        for _ in 0..self.pick(&[0, 0, 0, 0, 0, 1, 1, 2]) {
            source = mutate::mutate(&source, &mut self.rng);
        }
        Some(Request { source, version: self.version, context })
    }
}
