//! `cargo bench --bench builds -- [FILTER]`
//!
//! Shows how the time to read a build grows when the build is ten times as large, and how long
//! large builds take.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io};

const SIZES: [usize; 2] = [1000, 10_000];

/// A name, the file, and its parts. Each part is repeated, with a number in place of `@N`. There is
/// a shader `s/@N.hlsl` for each number.
const SHAPES: &[(&str, &str, &[&str])] = &[
    (
        "Update",
        "a.vcxproj",
        &[INCLUDE, r#"<ItemGroup><FxCompile Update="s/@N.hlsl" EntryPointName="f" /></ItemGroup>"#],
    ),
    (
        "Remove",
        "a.vcxproj",
        &[INCLUDE, r#"<ItemGroup><FxCompile Remove="s/@N.hlsl" /></ItemGroup>"#, INCLUDE],
    ),
    (
        "Update with wildcards",
        "a.vcxproj",
        &[INCLUDE, r#"<ItemGroup><FxCompile Update="s/@N.*" EntryPointName="f" /></ItemGroup>"#],
    ),
    (
        "Include with wildcards",
        "a.vcxproj",
        &[r#"<ItemGroup><FxCompile Include="s/@N.*" /></ItemGroup>"#],
    ),
    (
        "item definitions",
        "a.vcxproj",
        &[
            r#"<ItemDefinitionGroup><FxCompile EntryPointName="f@N" /></ItemDefinitionGroup>"#,
            INCLUDE,
        ],
    ),
    (
        "Exists of a missing file",
        "a.vcxproj",
        &[r#"<PropertyGroup Condition="Exists('s/@N.props')" />"#, INCLUDE],
    ),
    (
        "lists of items",
        "a.vcxproj",
        &[r#"<ItemGroup><L@N Include="s/@N.hlsl" /><FxCompile Include="@(L@N)" /></ItemGroup>"#],
    ),
    ("pairs of cd in sh", "a.sh", &["cd s; dxc -T cs_6_0 @N.hlsl; cd ..\n"]),
    ("pairs of cd in cmd", "a.bat", &["cd s\ndxc -T cs_6_0 @N.hlsl\ncd ..\n"]),
    (
        "variables and labels",
        "a.bat",
        &["set V@N=1\n", "if x==%1 goto l@N\n:l@N\ndxc -T cs_6_0 s/@N.hlsl\n"],
    ),
    ("variables and unread scripts", "a.sh", &["V@N=1\n", ". gone.sh; dxc -T cs_6_0 s/@N.hlsl\n"]),
    (
        "pipes and here-documents",
        "a.sh",
        &["cat <<E | tee log\ntext\nE\ndxc -T cs_6_0 s/@N.hlsl | tee log\n"],
    ),
    (
        "commands on one line",
        "a.log",
        &["echo $( && dxc -T cs_6_0 $(X) && ", "\ndxc -T cs_6_0 s/@N.hlsl"],
    ),
    ("lines with prefixes", "a.log", &["12:00:01 ##[command]dxc -T cs_6_0 s/@N.hlsl\n"]),
    (
        "lines that get a warning",
        "a.log",
        &["echo dxc -T cs_6_1 s/@N.hlsl | sh\ndxc -T cs_6_0 s/@N.hlsl\n"],
    ),
];

const INCLUDE: &str = r#"<ItemGroup><FxCompile Include="s/@N.hlsl" /></ItemGroup>"#;

/// The part once for each number.
fn repeated(part: &str, count: usize) -> String {
    (0..count).map(|number| part.replace("@N", &number.to_string())).collect()
}

/// A name, the file, its text, and how many compiles it has.
fn large_builds() -> [(&'static str, &'static str, String, usize); 6] {
    let additions = |part| repeated(part, 500);
    let (flags, defines) =
        (repeated("-DA_LONG_NAME_@N=1 ", 200), repeated("A_LONG_NAME_@N=1;", 200));
    let definitions = |value: &str| {
        format!(
            r#"<ItemDefinitionGroup><FxCompile PreprocessorDefinitions="{value}" /></ItemDefinitionGroup>"#
        )
    };
    let property = additions("<PropertyGroup><F>$(F);A_LONG_NAME_@N=1</F></PropertyGroup>");
    let updates = repeated(
        r#"<ItemGroup><FxCompile Update="**/@N?.hlsl" EntryPointName="f" /></ItemGroup>"#,
        50,
    );
    [
        (
            "500 additions in sh",
            "a.sh",
            additions("F=\"$F -DA_LONG_NAME_@N=1\"\n").replacen("$F", "", 1) + "dxc $F s/0.hlsl",
            1,
        ),
        (
            "500 additions in cmd",
            "a.bat",
            additions("set F=%F% -DA_LONG_NAME_@N=1\n").replacen("%F%", "", 1) + "dxc %F% s/0.hlsl",
            1,
        ),
        (
            "500 additions in MSBuild",
            "a.vcxproj",
            property + &definitions("$(F)") + &repeated(INCLUDE, 1),
            1,
        ),
        (
            "5,000 compiles in sh",
            "a.sh",
            format!("F='{flags}'\n{}", repeated("dxc $F s/@N.hlsl\n", 5000)),
            5000,
        ),
        (
            "5,000 compiles in cmd",
            "a.bat",
            format!("set F={flags}\n{}", repeated("dxc %F% s/@N.hlsl\n", 5000)),
            5000,
        ),
        (
            "5,000 compiles in MSBuild",
            "a.vcxproj",
            definitions(&defines) + &repeated(INCLUDE, 5000) + &updates,
            5000,
        ),
    ]
}

/// The least of three times to read the text as this file.
fn time_to_read(path: &Path, text: String, compiles: usize) -> io::Result<Duration> {
    let is_project = path.ends_with("a.vcxproj");
    fs::write(path, if is_project { format!("<Project>{text}</Project>") } else { text })?;
    let mut fastest = Duration::MAX;
    for _ in 0..3 {
        let start = Instant::now();
        assert_eq!(rootsig::builds::count_compiles(path), compiles);
        fastest = fastest.min(start.elapsed());
    }
    Ok(fastest)
}

fn main() -> io::Result<()> {
    let mut filters: Vec<_> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, without the flag.
    if filters.extract_if(.., |argument| argument == "--bench").count() == 0 {
        return Ok(());
    }
    let folders = [tempfile::tempdir()?, tempfile::tempdir()?];
    for (folder, size) in folders.iter().zip(SIZES) {
        fs::create_dir(folder.path().join("s"))?;
        (0..size).try_for_each(|it| fs::write(folder.path().join(format!("s/{it}.hlsl")), ""))?;
    }
    let is_chosen = |name: &str| filters.iter().all(|filter| name.contains(filter));
    println!("Time for {} over that for {}", SIZES[1], SIZES[0]);
    for &(name, file, parts) in SHAPES.iter().filter(|shape| is_chosen(shape.0)) {
        let time = |index: usize| {
            let text = parts.iter().map(|part| repeated(part, SIZES[index])).collect();
            time_to_read(&folders[index].path().join(file), text, SIZES[index])
        };
        println!("{name:30} {:4.1}", time(1)?.div_duration_f64(time(0)?));
    }
    println!("\nSeconds, with 200 flags on each of the 5,000 compiles");
    for (name, file, text, compiles) in large_builds() {
        if is_chosen(name) {
            let time = time_to_read(&folders[1].path().join(file), text, compiles)?;
            println!("{name:30} {:.3}", time.as_secs_f64());
        }
    }
    Ok(())
}
