//! How the cost grows from 10,000 elements to 100,000.

use rootsig::Request;

use super::{FRONT_ENDS, fastest};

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

pub fn print() {
    println!("\ntime for 100,000 elements, over that for 10,000");
    for (name, around, element) in SHAPES {
        let requests = [10_000, 100_000].map(|count| {
            let list = (0..count).map(element).collect::<Vec<_>>().join(", ");
            Request::new(if around.is_empty() { list } else { format!("{around}({list})") })
        });
        let ratios = FRONT_ENDS.map(|(front_end, run)| {
            let [small, large] = requests.each_ref().map(|request| fastest(15, || run(request)));
            format!("{front_end} {:4.1}", large.div_duration_f64(small))
        });
        println!("{name:28}{}", ratios.join("   "));
    }
}
