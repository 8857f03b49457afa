//! How the cost grows from 10,000 elements to 100,000.

use rootsig::Request;

use super::{FRONT_ENDS, fastest, instructions};

type Shape = (&'static str, &'static str, fn(usize) -> String);

/// A name, the keyword around all the elements, and the element at an index.
const SHAPES: [Shape; 5] = [
    ("distinct ranges", "DescriptorTable", |index| format!("SRV(t{index})")),
    ("distinct ranges, shuffled", "DescriptorTable", |index| {
        format!("SRV(t{})", index * 7919 % 1_000_003)
    }),
    ("overlapping ranges", "DescriptorTable", |index| {
        format!("SRV(t{index}, numDescriptors=1000000, offset=0)")
    }),
    ("equal root descriptors", "", |_| "CBV(b0)".into()),
    ("an error in each element", "", |_| "CBV(xx)".into()),
];

const SIZES: [usize; 2] = [10_000, 100_000];

/// The signature that a workload name from [`print`] stands for.
pub fn workload(name: &str) -> Option<Request> {
    let (count, name) = name.split_once(' ')?;
    let (_, around, element) = SHAPES.iter().find(|(it, ..)| *it == name)?;
    let list = (0..count.parse().ok()?).map(element).collect::<Vec<_>>().join(", ");
    Some(Request::new(if around.is_empty() { list } else { format!("{around}({list})") }))
}

pub fn print() {
    println!("\n100,000 elements over 10,000, in instructions (and in time)");
    for (name, ..) in SHAPES {
        let names = SIZES.map(|count| format!("{count} {name}"));
        let counts = names.each_ref().map(|name| instructions(name));
        print!("{name:26}");
        for (index, (front_end, run)) in FRONT_ENDS.into_iter().enumerate() {
            let time = |name: &String| workload(name).map(|request| fastest(15, || run(&request)));
            let [small, large] = names.each_ref().map(|name| time(name).unwrap_or_default());
            let counted = counts[1]
                .zip(counts[0])
                .map(|(large, small)| large[index] as f64 / small[index] as f64);
            let counted = counted.map_or("-".into(), |ratio| format!("{ratio:.1}"));
            print!("  {front_end} {counted:>4} ({:4.1})", large.div_duration_f64(small));
        }
        println!();
    }
}
