//! `check --commands` with Visual Studio's projects.

use snapbox::str;

use crate::check_scripts::{SHADER, listed, listed_in};
use crate::support::{Project, assert_snapshot};

fn project(body: &str) -> Project {
    let project = Project::new();
    for name in ["game/a", "game/b", "game/lib/c", "game/lib/d", "shared/e"] {
        project.write(&format!("{name}.hlsl"), SHADER);
    }
    let text = format!(
        r#"<?xml version="1.0" encoding="utf-8"?>
<Project xmlns="http://schemas.microsoft.com/developer/msbuild/2003">
  <ItemGroup><ProjectConfiguration Include="Debug|x64" /><ProjectConfiguration Include="Release|x64" /></ItemGroup>
  <Import Project="$(VCTargetsPath)\Microsoft.Cpp.Default.props" />
  <ItemDefinitionGroup><FXCompile><ShaderType>Compute</ShaderType><ShaderModel>6.0</ShaderModel></FXCompile></ItemDefinitionGroup>
{body}
</Project>"#
    );
    project.write("game/Game.vcxproj", format!("\u{feff}{}", text.replace('\n', "\r\n")));
    project
}

const GAME: &str = "game/Game.vcxproj";

#[test]
fn an_item_gets_its_definitions_for_each_configuration() {
    let project = project(
        r#"<ItemGroup>
  <FxCompile Include="a.hlsl">
    <PreprocessorDefinitions>A=1%3B;%(PreprocessorDefinitions)</PreprocessorDefinitions>
  </FxCompile>
  <FxCompile Include="B.HLSL">
    <ExcludedFromBuild Condition="'$(Configuration)|$(Platform)'=='Debug|x64'">true</ExcludedFromBuild>
    <ShaderType>
    </ShaderType>
    <AdditionalOptions>/Tcs_6_6 /Fd &quot;$(OutDir)\&quot; /D N=%(Filename) %(AdditionalOptions)</AdditionalOptions>
  </FxCompile>
  <FxCompile Include="lib\c.hlsl"><ShaderType>Effect</ShaderType></FxCompile>
</ItemGroup>
<ItemDefinitionGroup Condition="'$(Configuration)' == 'debug' and !('$(Platform)' != 'x64')">
  <FxCompile><PreprocessorDefinitions>DEBUG</PreprocessorDefinitions></FxCompile>
</ItemDefinitionGroup>"#,
    );
    assert_snapshot(
        listed(&project, GAME),
        str![[r#"
game/a.hlsl:1: main (-T cs_6_0 -D A=1; -D DEBUG)
game/a.hlsl:1: main (-T cs_6_0 -D A=1;)
game/b.hlsl:1: main (-T cs_6_6 -D N=B)
took 3 compile commands, and passed over 3 others
exit 0
"#]],
    );
    let only = |name| listed_in(&project, GAME, &[name]);
    assert_snapshot(
        only("release"),
        str![[r#"
game/a.hlsl:1: main (-T cs_6_0 -D A=1;)
game/b.hlsl:1: main (-T cs_6_6 -D N=B)
took 2 compile commands, and passed over 1 other
exit 0
"#]],
    );
    assert_eq!(only("Release|x64"), only("release"));
    assert_snapshot(
        only("Profile"),
        str![[r#"
error: game/Game.vcxproj:2: no configuration is `Profile`; it has Debug|x64, Release|x64
exit 2
"#]],
    );
}

#[test]
fn imports_properties_and_wildcards_are_followed() {
    let project = project(
        r#"<Import Project="..\shared\Shared.vcxitems" />
<Import Project="absent.props" Condition="Exists('absent.props')" />
<Choose>
  <When Condition="$(Platform.StartsWith('ARM'))"><PropertyGroup><Cpu>arm</Cpu></PropertyGroup></When>
  <Otherwise><PropertyGroup><Cpu>other</Cpu></PropertyGroup></Otherwise>
</Choose>
<ItemGroup>
  <FxCompile Include="$(ProjectDir)**\*.hlsl" Exclude="a.hlsl" />
  <FxCompile Remove="lib\d.hlsl" />
  <FxCompile Update="b.hlsl" PreprocessorDefinitions="CPU=$(Cpu);Q=$(Quality)" />
</ItemGroup>"#,
    );
    let default = r#"<Quality Condition="'$(Quality)' == ''">2</Quality>"#;
    project.write(
        "Directory.Build.props",
        format!("<Project><PropertyGroup>{default}</PropertyGroup></Project>"),
    );
    let item = r#"<FxCompile Include="$(MSBuildThisFileDirectory)e.hlsl" />"#;
    project.write(
        "shared/Shared.vcxitems",
        format!("<Project><ItemGroup>{item}</ItemGroup></Project>"),
    );
    assert_snapshot(
        listed(&project, GAME),
        str![[r#"
shared/e.hlsl:1: main (-T cs_6_0)
game/b.hlsl:1: main (-T cs_6_0 -D CPU=other -D Q=2)
game/lib/c.hlsl:1: main (-T cs_6_0)
exit 0
"#]],
    );
}

#[test]
fn a_solution_gives_its_projects_and_its_folder() {
    let project = project(
        r#"<ItemGroup><FxCompile Include="a.hlsl">
<AdditionalIncludeDirectories>$(SolutionDir)shared</AdditionalIncludeDirectories>
</FxCompile></ItemGroup>"#,
    );
    project.write("game/a.hlsl", "#include <e.hlsl>");
    project
        .run(&["check", "--commands", GAME])
        .exits(2)
        .says("only MSBuild knows `$(SolutionDir)`");
    project.write("All.sln", "Project(\"{8BC9}\") = \"Game\", \"game\\Game.vcxproj\", \"{1}\"\r\n");
    project
        .check("All.sln --configuration Relase")
        .exits(2)
        .says("no project has the configuration");
    for file in ["All.sln", GAME] {
        assert_eq!(listed(&project, file), "shared/e.hlsl:1: main (-T cs_6_0 -I shared)\nexit 0");
    }
}

#[test]
fn a_custom_build_step_is_a_batch_file() {
    let project = project(
        r#"<ItemGroup><CustomBuild Include="lib\c.hlsl"><Command>echo %(Identity)
dxc.exe -Tcs_6_1 -E"main" -Fo"$(OutDir)%(Filename).cso" "%(FullPath)"</Command></CustomBuild></ItemGroup>"#,
    );
    assert_snapshot(
        listed(&project, GAME),
        str![[r#"
game/lib/c.hlsl:1: main (-T cs_6_1 -E main)
took 2 compile commands, and passed over 2 others
exit 0
"#]],
    );
}

#[test]
fn custom_metadata_and_makefile_projects_are_read() {
    let project = project(
        r#"<ItemGroup><FxCompile Include="a.hlsl">
<Quality>2</Quality><PreprocessorDefinitions>Q=%(Quality)</PreprocessorDefinitions>
</FxCompile></ItemGroup>
<PropertyGroup><NMakeBuildCommandLine>dxc -T cs_6_1 b.hlsl</NMakeBuildCommandLine></PropertyGroup>
<ItemDefinitionGroup><PreBuildEvent><Command>for %%f in (*.hlsl) do dxc -T cs_6_0 %%f</Command></PreBuildEvent></ItemDefinitionGroup>"#,
    );
    assert_snapshot(
        listed(&project, GAME),
        str![[r#"
game/a.hlsl:1: main (-T cs_6_0 -D Q=2)
game/b.hlsl:1: main (-T cs_6_1)
error: game/Game.vcxproj:10: cannot expand `%%f`, which this compile depends on
exit 2
"#]],
    );
}

#[test]
fn each_unknown_behind_a_chain_of_conditions_is_named() {
    let project = project(
        r#"<PropertyGroup>
<A Condition="'$(First)' == ''">1</A>
<B Condition="'$(A)' != '2' and '$(A)' != '3' and '$(A)' != '4'">1</B>
<C Condition="'$(B)' != '2' and '$(B)' != '3' and '$(B)' != '4' and '$(Second)' == ''">1</C>
</PropertyGroup>
<ItemGroup><FxCompile Include="a.hlsl" Condition="'$(C)' == '1'" /></ItemGroup>"#,
    );
    let found = listed(&project, GAME);
    for name in ["First", "Second"] {
        assert!(found.contains(&format!("only MSBuild knows `$({name})`")), "{found}");
    }
}

#[test]
fn what_only_msbuild_knows_is_named_once() {
    let project = project(
        r#"<ItemDefinitionGroup><FxCompile>
<AdditionalIncludeDirectories>$(SdkRoot)\include</AdditionalIncludeDirectories>
<PreprocessorDefinitions Condition="'$(UseRays)' == 'true'">RAYS</PreprocessorDefinitions>
<ObjectFileOutput>$(IntDir)%(Filename).cso</ObjectFileOutput>
</FxCompile></ItemDefinitionGroup>
<ItemGroup><FxCompile Include="a.hlsl;b.hlsl;$(Generated)\x.hlsl" /></ItemGroup>
<Import Project="absent.props" />
<Target Name="More"><Exec Command="dxc -T cs_6_0 @(More)" /></Target>"#,
    );
    assert_snapshot(
        listed(&project, GAME),
        str![[r#"
game/a.hlsl:1: main (-T cs_6_0)
game/b.hlsl:1: main (-T cs_6_0)
took 4 compile commands, and passed over 2 others
game/Game.vcxproj(12,1): warning partly-read-project: cannot find the import game/absent.props
game/Game.vcxproj(8,1): warning partly-read-project: only MSBuild knows `$(UseRays)`, so it is left out; an environment variable can set it
game/Game.vcxproj(11,1): warning partly-read-project: only MSBuild knows `$(SdkRoot)`, so it is left out; an environment variable can set it
game/Game.vcxproj(11,1): warning partly-read-project: only MSBuild knows `$(Generated)`, so the shader that it names is not checked; an environment variable can set it
game/Game.vcxproj(13,1): warning partly-read-project: a target compiles shaders, and those are not checked
exit 0
"#]],
    );
}

#[test]
fn a_bad_project_is_named_with_its_line() {
    let many_attributes: String = (0..200).map(|number| format!("a{number}='' ")).collect();
    let bodies = [
        "<ItemGroup>\n</PropertyGroup>",
        "<ItemGroup><FxCompile Include=\"gone.hlsl\" /></ItemGroup>",
        "<PropertyGroup Condition=\"'a' = 'b'\" />",
        "<PropertyGroup Condition=\"$(Platform) and true\" />",
        "<PropertyGroup Condition=\"'$(Unset)' == ''\"><A Condition=\"'V142' >= 2\" /></PropertyGroup>",
        "<ItemGroup><FxCompile Include=\"a.hlsl\" ShaderType=\"Pixle\" /></ItemGroup>",
        &"<a>".repeat(100_000),
        &format!("<a {many_attributes} />"),
        &format!("<PropertyGroup Condition=\"{}\" />", "(".repeat(1000)),
    ];
    assert_snapshot(
        bodies.map(|body| listed(&project(body), GAME)).join("\n"),
        str![[r#"
error: game/Game.vcxproj:7: not XML: expected 'ItemGroup' tag, not 'PropertyGroup' at 7:1
exit 2
error: game/Game.vcxproj:6: there is no file game/gone.hlsl
exit 2
error: game/Game.vcxproj:6: cannot read the condition: unexpected `= 'b'`
exit 2
error: game/Game.vcxproj:6: cannot read the condition: 'x64' is not a boolean
exit 2
error: game/Game.vcxproj:6: cannot read the condition: 'V142' is not a number or a version
exit 2
error: game/Game.vcxproj:6: unknown profile `Pixle`; expected one such as ps_6_0 or rootsig_1_1
exit 2
error: game/Game.vcxproj:6: over the limit of 128 levels of nesting in a project
exit 2
error: game/Game.vcxproj:6: over the limit of 128 attributes of an element, or namespaces in a project
exit 2
error: game/Game.vcxproj:6: cannot read the condition: over the limit of 128 levels of nesting in a project
exit 2
"#]],
    );
}

#[test]
fn every_chosen_configuration_must_exist() {
    let project = project(r#"<ItemGroup><FxCompile Include="a.hlsl" /></ItemGroup>"#);
    let run = project.check("game/Game.vcxproj --configuration Debug --configuration Relase");
    run.exits(2).says("no project has the configuration `Relase`");
    project.check("game/Game.vcxproj --configuration Debug --configuration Release").exits(0);
}

/// The values in this test and the next two are MSBuild's.
#[test]
fn a_solution_maps_its_configurations_to_those_of_its_projects() {
    let project = project(
        r#"<ItemGroup><FxCompile Include="a.hlsl" PreprocessorDefinitions="$(Configuration)" /></ItemGroup>"#,
    );
    let map = "Project(\"{8BC9}\") = \"Game\", \"game\\Game.vcxproj\", \"{A}\"
        {A}.Ship|x86.ActiveCfg = Release|x64
        {A}.Ship|x86.Build.0 = Release|x64
        {A}.Debug|x86.ActiveCfg = Debug|x64";
    project.write("All.sln", map);
    let xml = r#"<Solution>
<Configurations><BuildType Name="Debug" /><BuildType Name="Ship" /><Platform Name="x86" /></Configurations>
<!-- <Project Path="gone.vcxproj" /> -->
<Folder Name="/f/"><Project Path='game/Game.vcxproj'>
<BuildType Solution="Ship|*" Project="Release" /><BuildType Project="Debug" /><Platform Project="x64" />
<Build Solution="Debug|*" Project="false" />
</Project></Folder></Solution>"#;
    project.write("All.slnx", xml);
    for solution in ["All.sln", "All.slnx"] {
        let only = |name| listed_in(&project, solution, &[name]);
        for name in ["Ship", "ship|X86", "Release|x64"] {
            assert_eq!(only(name), "game/a.hlsl:1: main (-T cs_6_0 -D Release)\nexit 0");
        }
        assert!(only("Debug").contains("no shader was found"));
    }
}

#[test]
fn items_come_from_lists_with_their_metadata() {
    let project = project(
        r#"<PropertyGroup><Chosen>@(Source)</Chosen></PropertyGroup>
<ItemGroup>
  <Source Include="**\*.hlsl" Exclude="b.hlsl" Kind="first" /><Source Remove="lib\d.*" />
  <Define Include="A;B" />
  <FxCompile Include="$(Chosen)" PreprocessorDefinitions="K=%(Kind);R=%(RecursiveDir);@(Define)" />
  <FxCompile Include="@(Source->'lib\%(Filename).hlsl')" Exclude="lib\a.hlsl" Condition="'@(Define)' != ''" />
  <FxCompile Include="@(FromVisualStudio)" />
</ItemGroup>"#,
    );
    assert_snapshot(
        listed(&project, GAME),
        str![[r#"
game/a.hlsl:1: main (-T cs_6_0 -D K=first -D R= -D A -D B)
game/lib/c.hlsl:1: main (-T cs_6_0 -D K=first -D R=lib/ -D A -D B)
game/lib/c.hlsl:1: main (-T cs_6_0)
took 6 compile commands, and passed over 2 others
game/Game.vcxproj(12,3): warning partly-read-project: only MSBuild knows `@(FromVisualStudio)`, so the shader that it names is not checked
exit 0
"#]],
    );
}

#[test]
fn conditions_compare_and_find_files_as_msbuild_does() {
    let true_condition = "'1' == '1.0' and '0x10' == 16 and 'on' == 'TRUE' and '!false' == 'yes' and '%41' == 'a' \
        and '1e1' != '10' and '1.0.0' != '1.0' and '1.10' &lt; '1.9' and '1.10' &gt; '1.9.0' \
        and Exists('A.HLSL;LIB') and !Exists('a.hlsl;gone') and (true or word)";
    let project = project(&format!(
        r#"<Import Project="..\SHARED\*.PROPS" />
<ItemGroup Condition="{true_condition}"><FxCompile Include="LIB\C*.HLSL" PreprocessorDefinitions="$(Found)" /></ItemGroup>"#
    ));
    let adds = |name| format!("<PropertyGroup><Found>$(Found);{name}</Found></PropertyGroup>");
    project.write("directory.build.PROPS", format!("<Project>{}</Project>", adds("ABOVE")));
    project.write("shared/next.xml", format!("<Project>{}</Project>", adds("BESIDE")));
    let first = r#"<Project><Import Project="NEXT.xml" Condition="Exists('next.xml')" />
<PropertyGroup><Found Condition="Exists('a.hlsl')">$(Found);IN_PROJECT</Found></PropertyGroup></Project>"#;
    project.write("shared/first.props", first);
    let wanted = "game/lib/c.hlsl:1: main (-T cs_6_0 -D ABOVE -D BESIDE -D IN_PROJECT)\nexit 0";
    assert_eq!(listed(&project, GAME), wanted);
}

#[test]
fn a_list_that_doubles_is_refused_in_little_memory() {
    let doubling = r#"<FxCompile Include="@(FxCompile)" />"#.repeat(40);
    // A large item takes few copies to reach the real cap.
    let item = format!(r#"<FxCompile Include="a.hlsl" Command="{}" />"#, "x".repeat(200_000));
    let project = project(&format!("<ItemGroup>{item}{doubling}</ItemGroup>"));
    let error = "Game.vcxproj:6: over the limit of 256 MiB for what a build expands to";
    project.run_capped(&["check", GAME], "").exits(2).says(error);
}

#[test]
fn a_pattern_removes_what_a_wildcard_found_outside_the_folder() {
    let remaining = |include: &str| {
        let items = format!(r#"<FxCompile Include="{include}" /><FxCompile Remove="**\*.hlsl" />"#);
        listed(&project(&format!("<ItemGroup>{items}</ItemGroup>")), GAME)
    };
    assert!(!remaining(r"..\shared\*.hlsl").contains("e.hlsl"));
    // The same file stays if it was included by name.
    assert!(remaining(r"..\shared\e.hlsl").contains("e.hlsl"));
}

#[test]
fn two_stars_inside_a_name_are_no_wildcard() {
    let of_items = |items: &str| listed(&project(&format!("<ItemGroup>{items}</ItemGroup>")), GAME);
    let kept = of_items(r#"<FxCompile Include="a.hlsl" /><FxCompile Remove="**.hlsl" />"#);
    assert_eq!(kept, "game/a.hlsl:1: main (-T cs_6_0)\nexit 0");
    assert!(of_items(r#"<FxCompile Include="**.hlsl" />"#).contains("there is no file"));
}

#[test]
fn a_target_that_runs_a_compiler_through_a_property_gets_a_warning() {
    let project = project(
        r#"<PropertyGroup><Step>dxc -T cs_6_0 b.hlsl</Step></PropertyGroup>
<ItemGroup><FxCompile Include="a.hlsl" /></ItemGroup>
<Target Name="Shaders"><Exec Command="$(Step)" /></Target>"#,
    );
    assert!(listed(&project, GAME).contains("warning partly-read-project"));
}

#[test]
fn a_script_that_an_event_or_a_target_runs_gets_a_warning() {
    for step in [
        "<ItemDefinitionGroup><PreBuildEvent><Command>call $(ProjectDir)more.bat</Command></PreBuildEvent></ItemDefinitionGroup>",
        r#"<Target Name="Shaders"><Exec Command="echo Building &amp;&amp; call more" /></Target>"#,
        "<Target Name='Shaders'><Exec Command='echo &quot;Building&quot;\ncall more' /></Target>",
    ] {
        let project =
            project(&format!(r#"<ItemGroup><FxCompile Include="a.hlsl" /></ItemGroup>{step}"#));
        project.write("game/more.bat", "dxc -T cs_6_0 b.hlsl");
        assert!(listed(&project, GAME).contains("more.bat` may compile shaders"), "{step}");
    }
}
