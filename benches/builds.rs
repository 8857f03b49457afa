//! `cargo bench --bench builds -- [FILTER]`
//!
//! Shows how the time to read a build grows when the build is ten times as large, and how long
//! large builds take.

mod common;
#[path = "common/timing.rs"]
mod timing;

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use tempfile::TempDir;

use self::timing::fastest;

const SMALL: usize = 1000;
const LARGE: usize = 10_000;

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

struct LargeBuild {
    name: &'static str,
    file: &'static str,
    text: String,
    compiles: usize,
}

/// Builds that add to one variable 500 times, and builds that give 200 flags to each of 5,000 compiles.
fn large_builds() -> [LargeBuild; 6] {
    let additions = |part| repeated(part, 500);
    let compiles = |part| repeated(part, 5000);
    let flags = repeated("-DA_LONG_NAME_@N=1 ", 200);
    let defines = repeated("A_LONG_NAME_@N=1;", 200);
    let definitions = |value: &str| {
        format!(
            r#"<ItemDefinitionGroup><FxCompile PreprocessorDefinitions="{value}" /></ItemDefinitionGroup>"#
        )
    };
    // The first line of each script must not read `F`, which is not set yet.
    let sh_additions = additions("F=\"$F -DA_LONG_NAME_@N=1\"\n").replacen("$F", "", 1);
    let cmd_additions = additions("set F=%F% -DA_LONG_NAME_@N=1\n").replacen("%F%", "", 1);
    let msbuild_additions =
        additions("<PropertyGroup><F>$(F);A_LONG_NAME_@N=1</F></PropertyGroup>");
    let updates = repeated(
        r#"<ItemGroup><FxCompile Update="**/@N?.hlsl" EntryPointName="f" /></ItemGroup>"#,
        50,
    );
    [
        LargeBuild {
            name: "500 additions in sh",
            file: "a.sh",
            text: sh_additions + "dxc $F s/0.hlsl",
            compiles: 1,
        },
        LargeBuild {
            name: "500 additions in cmd",
            file: "a.bat",
            text: cmd_additions + "dxc %F% s/0.hlsl",
            compiles: 1,
        },
        LargeBuild {
            name: "500 additions in MSBuild",
            file: "a.vcxproj",
            text: msbuild_additions + &definitions("$(F)") + &repeated(INCLUDE, 1),
            compiles: 1,
        },
        LargeBuild {
            name: "5,000 compiles in sh",
            file: "a.sh",
            text: format!("F='{flags}'\n{}", compiles("dxc $F s/@N.hlsl\n")),
            compiles: 5000,
        },
        LargeBuild {
            name: "5,000 compiles in cmd",
            file: "a.bat",
            text: format!("set F={flags}\n{}", compiles("dxc %F% s/@N.hlsl\n")),
            compiles: 5000,
        },
        LargeBuild {
            name: "5,000 compiles in MSBuild",
            file: "a.vcxproj",
            text: definitions(&defines) + &compiles(INCLUDE) + &updates,
            compiles: 5000,
        },
    ]
}

/// Writes `text` to `path`, and returns the fastest of three readings. Each must find this many compiles.
fn time_to_read(path: &Path, text: String, compiles: usize) -> io::Result<Duration> {
    let is_project = path.ends_with("a.vcxproj");
    fs::write(path, if is_project { format!("<Project>{text}</Project>") } else { text })?;
    Ok(fastest(3, || assert_eq!(rootsig::builds::count_compiles(path), compiles)))
}

/// A folder with the empty shaders `s/0.hlsl`, `s/1.hlsl` and so on.
fn folder_of_shaders(count: usize) -> io::Result<TempDir> {
    let folder = TempDir::new()?;
    fs::create_dir(folder.path().join("s"))?;
    for number in 0..count {
        fs::write(folder.path().join(format!("s/{number}.hlsl")), "")?;
    }
    Ok(folder)
}

fn main() -> io::Result<()> {
    let Some(filters) = common::arguments() else { return Ok(()) };
    let is_chosen = |name: &str| filters.iter().all(|filter| name.contains(filter));
    let (small_folder, large_folder) = (folder_of_shaders(SMALL)?, folder_of_shaders(LARGE)?);

    println!("Time for {LARGE} over that for {SMALL}");
    for &(name, file, parts) in SHAPES.iter().filter(|(name, ..)| is_chosen(name)) {
        let time = |folder: &TempDir, size| {
            let text = parts.iter().map(|part| repeated(part, size)).collect();
            time_to_read(&folder.path().join(file), text, size)
        };
        let (large, small) = (time(&large_folder, LARGE)?, time(&small_folder, SMALL)?);
        println!("{name:30} {:4.1}", large.div_duration_f64(small));
    }

    println!("\nSeconds, with 200 flags on each of the 5,000 compiles");
    for LargeBuild { name, file, text, compiles } in large_builds() {
        if is_chosen(name) {
            let time = time_to_read(&large_folder.path().join(file), text, compiles)?;
            println!("{name:30} {:.3}", time.as_secs_f64());
        }
    }
    Ok(())
}
