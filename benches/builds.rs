//! `cargo bench --bench builds -- [FILTER]`
//!
//! Shows how the time to read a build grows when the build is ten times as large.

use std::fs;
use std::time::{Duration, Instant};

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
        "Include in any folder",
        "a.vcxproj",
        &[r#"<ItemGroup><FxCompile Include="**/@N.*" /></ItemGroup>"#],
    ),
    (
        "Remove in any folder",
        "a.vcxproj",
        &[INCLUDE, r#"<ItemGroup><FxCompile Remove="*/@N.*" /></ItemGroup>"#, INCLUDE],
    ),
    (
        "a property that grows",
        "a.vcxproj",
        &[
            "<PropertyGroup><All>$(All);s/@N.hlsl</All></PropertyGroup>",
            r#"<ItemGroup Condition="@N == 0"><FxCompile Include="$(All)" /></ItemGroup>"#,
        ],
    ),
    (
        "a property that is compared",
        "a.vcxproj",
        &[
            r#"<PropertyGroup><A Condition="'$(A)' != 'x'">$(A);a (@N)</A></PropertyGroup>"#,
            INCLUDE,
        ],
    ),
    (
        "metadata that grows",
        "a.vcxproj",
        &[
            "<ItemDefinitionGroup><PreBuildEvent><Command>dxc -T cs_6_0 s/@N.hlsl\n%(Command)</Command></PreBuildEvent></ItemDefinitionGroup>",
        ],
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
    (
        "text that grows in sh",
        "a.sh",
        &["A=\"-DA@N $A\"; B+=\" -DB@N\"; dxc -T cs_6_0 s/@N.hlsl\n"],
    ),
    ("arrays that grow", "a.sh", &["A=(\"${A[@]}\" -DA@N); B+=(-DB@N); dxc -T cs_6_0 s/@N.hlsl\n"]),
    ("arrays that are split", "a.sh", &["A=(${A[@]} -DA@N); dxc -T cs_6_0 s/@N.hlsl\n"]),
    ("operators in text that grows", "a.sh", &["A=\"$A -DA@N=(1|2)\"; dxc -T cs_6_0 s/@N.hlsl\n"]),
    ("text that grows in cmd", "a.bat", &["set A=%A% -DA@N\ndxc -T cs_6_0 s/@N.hlsl\n"]),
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

fn main() -> std::io::Result<()> {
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
    println!("Time for {} over that for {}", SIZES[1], SIZES[0]);
    for &(name, file, parts) in SHAPES {
        if !filters.iter().all(|filter| name.contains(filter)) {
            continue;
        }
        let mut times = [Duration::MAX; 2];
        for ((folder, size), fastest) in folders.iter().zip(SIZES).zip(&mut times) {
            let repeated =
                |part: &'static str| (0..size).map(move |it| part.replace("@N", &it.to_string()));
            let text: String = parts.iter().copied().flat_map(repeated).collect();
            let path = folder.path().join(file);
            let is_project = file.ends_with("vcxproj");
            fs::write(&path, if is_project { format!("<Project>{text}</Project>") } else { text })?;
            for _ in 0..3 {
                let start = Instant::now();
                assert_eq!(rootsig::builds::count_compiles(&path), size, "{name}");
                *fastest = start.elapsed().min(*fastest);
            }
        }
        println!("{name:30} {:4.1}", times[1].div_duration_f64(times[0]));
    }
    Ok(())
}
