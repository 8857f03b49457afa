//! How the cost grows from 10,000 elements to 100,000.

use rootsig::Request;

use super::{FRONT_ENDS, fastest, instructions};

struct Shape {
    name: &'static str,
    /// The elements are the ranges of one descriptor table, and not root parameters.
    is_table: bool,
    /// The element at an index.
    element: fn(usize) -> String,
}

const SHAPES: [Shape; 5] = [
    Shape { name: "distinct ranges", is_table: true, element: |index| format!("SRV(t{index})") },
    Shape {
        name: "distinct ranges, shuffled",
        is_table: true,
        // The modulus is a prime above every index, so no register comes twice.
        element: |index| format!("SRV(t{})", index * 7919 % 1_000_003),
    },
    Shape {
        name: "overlapping ranges",
        is_table: true,
        element: |index| format!("SRV(t{index}, numDescriptors=1000000, offset=0)"),
    },
    Shape { name: "equal root descriptors", is_table: false, element: |_| "CBV(b0)".into() },
    Shape { name: "an error in each element", is_table: false, element: |_| "CBV(xx)".into() },
];

const SIZES: [usize; 2] = [10_000, 100_000];

impl Shape {
    fn request(&self, size: usize) -> Request {
        let list = (0..size).map(self.element).collect::<Vec<_>>().join(", ");
        Request::new(if self.is_table { format!("DescriptorTable({list})") } else { list })
    }
}

/// The signature that a workload's name stands for, such as `10000 distinct ranges`.
pub fn workload(name: &str) -> Option<Request> {
    let (size, shape_name) = name.split_once(' ')?;
    let shape = SHAPES.iter().find(|shape| shape.name == shape_name)?;
    Some(shape.request(size.parse().ok()?))
}

pub fn print() {
    println!("\n100,000 elements over 10,000, in instructions (and in time)");
    for shape in &SHAPES {
        let counts = SIZES.map(|size| instructions(&format!("{size} {}", shape.name)));
        print!("{:26}", shape.name);
        for (index, (front_end, run)) in FRONT_ENDS.into_iter().enumerate() {
            let [small_time, large_time] = SIZES.map(|size| {
                let request = shape.request(size);
                fastest(15, || run(&request))
            });
            let time_ratio = large_time.div_duration_f64(small_time);
            let count_ratio = match counts {
                [Some(small), Some(large)] => {
                    format!("{:.1}", large[index] as f64 / small[index] as f64)
                }
                _ => "-".into(),
            };
            print!("  {front_end} {count_ratio:>4} ({time_ratio:4.1})");
        }
        println!();
    }
}
