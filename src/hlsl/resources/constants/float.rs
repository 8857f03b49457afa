//! Floating-point arithmetic. HLSL's rules for the precision of mixed operands are intricate, so an
//! operation is done at each precision that it may have.

use std::cmp::Ordering;

/// A literal with no suffix takes the precision of what it meets.
pub const UNTYPED: u32 = 0;

#[derive(Clone, Copy, PartialEq)]
pub struct Float {
    /// The least and the greatest value that it may have. They have one sign.
    ends: [f64; 2],
    /// The fewest and the most bits that its type may have.
    bits: [u32; 2],
}

impl Float {
    pub fn new(value: f64, bits: u32) -> Option<Self> {
        Self { ends: [value; 2], bits: [bits; 2] }.converted(bits)
    }

    /// An integer may widen the float that it meets.
    pub fn of_integer(value: i64) -> Self {
        Self { ends: [value as f64; 2], bits: [UNTYPED, 64] }
    }

    pub fn converted(self, bits: u32) -> Option<Self> {
        let [low, high] = self.ends.map(|it| rounded(it, bits));
        Some(Self { ends: [low?, high?], bits: [bits; 2] })
    }

    pub fn truncated(self) -> Option<i64> {
        let [low, high] = self.ends;
        // An untyped value may pass through a float on its way.
        ([high, (low as f32).into()].map(f64::trunc) == [low.trunc(); 2]).then_some(low as i64)
    }

    pub fn is_zero(self) -> bool {
        self.ends == [0.0; 2]
    }

    pub fn negated(self) -> Self {
        Self { ends: [-self.ends[1], -self.ends[0]], ..self }
    }

    pub fn compare(self, other: Self) -> Option<Ordering> {
        let pairs = self.pairs(other)?;
        let mut orders = pairs.iter().map(|(a, b, _)| a.partial_cmp(b));
        let first = orders.next()?;
        first.filter(|_| orders.all(|it| it == first))
    }

    /// See [`super::Number::apply`] for the operators.
    pub fn apply(self, operator: &str, other: Self) -> Option<Self> {
        let is_exact = [self, other].iter().all(|it| it.ends[0] == it.ends[1]);
        let [mut low, mut high] = [f64::INFINITY, f64::NEG_INFINITY];
        for (a, b, bits) in self.pairs(other)? {
            let result = match operator {
                "+" => a + b,
                "-" => a - b,
                "*" => a * b,
                "/" => a / b,
                "%" if is_exact => a % b,
                "min" => a.min(b),
                "max" => a.max(b),
                ":" => a,
                _ => return None,
            };
            let result = rounded(result, bits)?;
            (low, high) = (low.min(result), high.max(result));
        }
        let bits = self.common_bits(other);
        (low == high || low > 0.0 || high < 0.0).then_some(Self { ends: [low, high], bits })
    }

    fn common_bits(self, other: Self) -> [u32; 2] {
        [0, 1].map(|end| self.bits[end].max(other.bits[end]))
    }

    /// Each pair of the operands' ends, at each precision that they may be given.
    fn pairs(self, other: Self) -> Option<Vec<(f64, f64, u32)>> {
        let [fewest, most] = self.common_bits(other);
        let possible = if fewest == UNTYPED { 32..=64 } else { fewest..=most };
        let mut pairs = Vec::new();
        for bits in [16, 32, 64].into_iter().filter(|it| possible.contains(it)) {
            let left = self.converted(bits)?.ends;
            let right = other.converted(bits)?.ends;
            pairs.extend(left.into_iter().flat_map(|a| right.map(|b| (a, b, bits))));
        }
        Some(pairs)
    }
}

/// `None` for a value that is not finite, or so small that it may be flushed to zero.
fn rounded(value: f64, bits: u32) -> Option<f64> {
    const EXPONENT: u64 = 0x7ff << 52;
    let (result, normal) = match bits {
        _ if value == 0.0 => return Some(0.0),
        16 => {
            let last_place = f64::from_bits(value.to_bits() & EXPONENT) / 1024.0;
            ((value / last_place).round_ties_even() * last_place, 1.0 / 16384.0..=65504.0)
        }
        32 => ((value as f32).into(), f32::MIN_POSITIVE.into()..=f32::MAX.into()),
        _ => (value, f64::MIN_POSITIVE..=f64::MAX),
    };
    normal.contains(&result.abs()).then_some(result)
}
