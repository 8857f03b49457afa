//! A random project, with its imports and perhaps a solution, that MSBuild can evaluate.
//!
//! In these texts, the part of a path between `«` and `»` may be given in another letter case.

use fastrand::Rng;

const SHADER: &str = "[RootSignature(\"CBV(b0)\")] [numthreads(1, 1, 1)] void main() {}\n";
const SHADERS: [&str; 7] =
    ["p/a", "p/b", "p/lib/c", "p/lib/a", "p/lib/deep/d", "p/lib/deep/er/e", "shared/f"];

const PATHS: &[&str] = &[
    "«a.hlsl»",
    "«b.hlsl»",
    r".\«b.hlsl»",
    r"«lib\c.hlsl»",
    "«lib/deep/d.hlsl»",
    r"«lib\..\a.hlsl»",
    r"..\«shared\f.hlsl»",
    "«*.hlsl»",
    r"«lib\*.hlsl»",
    r"«**\*.hlsl»",
    r"«lib\**\*.hlsl»",
    r"«l*\deep\?.hlsl»",
    r"«**\deep\**\*.hlsl»",
    r"«lib\**»",
    r"«lib\*.*»",
    r"«**\a.hlsl»",
    r"«none\*.hlsl»",
    r"..\«shared\*.hlsl»",
    r"$(MSBuildProjectDirectory)\«lib\**\?.hlsl»",
    "@(First)",
    "@(Second)",
    "$(Listed)",
    "@(First->'%(FullPath)')",
    "@(Second->'%(RelativeDir)%(Filename).hlsl')",
];

const VALUES: &[&str] = &[
    "", "1", "1.0", "01", "+1", "0x1", "0x10", "16", "-1", "1.10", "1.9", "1.0.0", "true", "TRUE",
    "on", "yes", "!false", "false", "off", "no", "!on", "a", "A", "%41", " a", "1e1", "10",
];

const NUMBERS: &[&str] = &["1", "2", "1.9", "1.10", "1.9.0", "1.10.0", "1.0.0", "16.0", "0.5"];

const EXISTS_OPERANDS: &[&str] = &[
    "«a.hlsl»",
    "«lib»",
    r"«lib\deep\»",
    "«f.hlsl»",
    "«second.props»",
    r"..\«shared»",
    "«absent»",
    "",
    "«a.hlsl;b.hlsl»",
    "«a.hlsl;absent»",
    "$(MSBuildThisFileDirectory)«f.hlsl»",
];

/// What may stand in any metadata, and then what only an item's own may have.
const METADATA_VALUES: &[&str] = &[
    "1",
    "$(A)",
    "$(B)",
    "$(Configuration)$(Platform)",
    "%(Filename)",
    "%(Kind)",
    "%(RecursiveDir)",
    "x%(Extension)",
];
const ITEM_ONLY_METADATA_VALUES: &[&str] =
    &["%(RecursiveDir)", "@(First->'%(Filename)', '+')", "@(Second->'%(Kind)','')"];

const PROJECT_CONFIGURATIONS: [&str; 4] =
    ["Debug|x64", "Debug|Win32", "Release|x64", "Release|Win32"];

pub struct Case {
    seed: u64,
    /// The project or the solution to build, with its configuration and platform.
    pub input: &'static str,
    pub chosen: [&'static str; 2],
    texts: Vec<(&'static str, String)>,
}

impl Case {
    pub fn new(seed: u64) -> Self {
        let mut generator = Generator { rng: Rng::with_seed(seed) };
        let build_props = r#"<PropertyGroup><A>1</A><B>on</B><C></C><Listed>@(First);«b.hlsl»</Listed></PropertyGroup>
<ItemDefinitionGroup><FxCompile><ShaderType>Compute</ShaderType><ShaderModel>6.0</ShaderModel></FxCompile></ItemDefinitionGroup>
<ItemGroup><First Include="«lib\**\*.hlsl»" Kind="first" /><Second Include="«a.hlsl»" /></ItemGroup>"#;
        let configurations = PROJECT_CONFIGURATIONS
            .map(|name| format!(r#"<ProjectConfiguration Include="{name}" />"#))
            .concat();
        let imports = [
            r"..\«shared\first.props»",
            r"..\«shared\*.props»",
            r"$(MSBuildThisFileDirectory)..\«shared\second.props»",
        ];
        let project = format!(
            r#"<ItemGroup>{configurations}</ItemGroup>
<Import Project="$(VCTargetsPath)\«Microsoft.Cpp.Default.props»" />
{}
<ItemGroup><FxCompile Include="{}" /></ItemGroup>
{}
<Import Project="$(VCTargetsPath)\«Microsoft.Cpp.targets»" />"#,
            generator.body(&imports),
            generator.pick(PATHS),
            generator.body(&imports),
        );
        let texts = [
            ("«Directory.Build.props»", build_props.into()),
            ("p/p.vcxproj", project),
            ("shared/first.props", generator.body(&["«second.props»", r"..\«shared\s*.props»"])),
            ("shared/second.props", generator.body(&[])),
        ];
        let mut texts =
            Vec::from(texts.map(|(name, body)| (name, format!("<Project>\n{body}\n</Project>\n"))));
        let input = generator.pick(&["p/p.vcxproj", "p/p.vcxproj", "all.sln", "all.slnx"]);
        let mut chosen = [generator.pick(&["Debug", "Ship"]), generator.pick(&["x64", "x86"])];
        match input {
            "all.sln" => texts.push((input, generator.solution())),
            "all.slnx" => texts.push((input, generator.xml_solution())),
            _ => {
                chosen = [generator.pick(&["Debug", "Release"]), generator.pick(&["x64", "Win32"])]
            }
        }
        Self { seed, input, chosen, texts }
    }

    pub fn name(&self) -> String {
        self.seed.to_string()
    }

    pub fn configuration(&self) -> String {
        self.chosen.join("|")
    }

    /// The name and the text of each file.
    pub fn files(&self, changes_case: bool) -> Vec<(String, String)> {
        let spelled = |text: &str| -> String {
            let parts = text.split(['«', '»']).zip([false, changes_case].into_iter().cycle());
            parts
                .map(|(part, changes)| if changes { part.to_uppercase() } else { part.into() })
                .collect()
        };
        let shaders = SHADERS.map(|name| (format!("{name}.hlsl"), SHADER.into()));
        self.texts
            .iter()
            .map(|(name, text)| (spelled(name), spelled(text)))
            .chain(shaders)
            .collect()
    }
}

struct Generator {
    rng: Rng,
}

impl Generator {
    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.rng.usize(..choices.len())]
    }

    /// From one to `most` of them, joined.
    fn join_up_to(
        &mut self,
        most: usize,
        separator: &str,
        mut make: impl FnMut(&mut Self) -> String,
    ) -> String {
        (0..self.rng.usize(1..=most)).map(|_| make(self)).collect::<Vec<_>>().join(separator)
    }

    fn body(&mut self, imports: &[&'static str]) -> String {
        self.join_up_to(6, "\n", |this| match this.rng.u8(..9) {
            0 if !imports.is_empty() => format!(r#"<Import Project="{}"{} />"#, this.pick(imports), this.maybe_condition(&[])),
            1 if !imports.is_empty() => format!(r#"<ImportGroup{}><Import Project="{}" /></ImportGroup>"#, this.maybe_condition(&[]), this.pick(imports)),
            2 => {
                let (test, first, second) = (this.test(&[], 1), this.properties(), this.items());
                format!(r#"<Choose><When Condition="{test}">{first}</When><Otherwise>{second}</Otherwise></Choose>"#)
            }
            3 | 4 => this.properties(),
            5 => {
                let (group, own, kind) = (this.maybe_condition(&[]), this.maybe_condition(&["'%(Kind)' == ''"]), this.item_type());
                let metadata = this.metadata(METADATA_VALUES, &["'%(Kind)' == 'k1'"]);
                format!("<ItemDefinitionGroup{group}><{kind}{own}>{metadata}</{kind}></ItemDefinitionGroup>")
            }
            _ => this.items(),
        })
    }

    fn properties(&mut self) -> String {
        let properties = self.join_up_to(3, "", |this| {
            let name = this.pick(&["A", "B", "C", "a", "Configuration"]);
            let value = if this.rng.bool() {
                this.pick(VALUES)
            } else {
                this.pick(&["$(A)", "$(B)x", "$(c)"])
            };
            format!("<{name}{}>{value}</{name}>", this.maybe_condition(&[]))
        });
        format!("<PropertyGroup{}>{properties}</PropertyGroup>", self.maybe_condition(&[]))
    }

    fn item_type(&mut self) -> &'static str {
        self.pick(&["FxCompile", "FxCompile", "FXCompile", "First", "Second"])
    }

    fn items(&mut self) -> String {
        let tests_of_lists = ["'@(Second)' == ''", "'@(First->'%(Kind)')' != 'first'"];
        let items = self.join_up_to(3, "\n  ", |this| {
            let (kind, condition) = (this.item_type(), this.maybe_condition(&tests_of_lists));
            let paths = this.join_up_to(2, ";", |this| this.pick(PATHS).into());
            let metadata =
                this.metadata(&[METADATA_VALUES, ITEM_ONLY_METADATA_VALUES].concat(), &["'%(Filename)' == 'a'", "'%(Kind)' != ''"]);
            match this.rng.u8(..6) {
                0 => format!(r#"<{kind} Remove="{paths}"{condition} />"#),
                // After `Update="a;*"`, MSBuild updates `a` a second time, at some later point.
                1 | 2 => {
                    format!(r#"<{kind} Update="{}"{condition}>{metadata}</{kind}>"#, this.pick(PATHS))
                }
                3 => {
                    // MSBuild never matches `l*\deep` with what an absolute pattern found. We do.
                    let is_alike = |path: &&str| !(path.contains("l*") && paths.contains("$(MSBuild"));
                    let excluded = Some(this.pick(PATHS)).filter(is_alike).unwrap_or("«b.hlsl»");
                    format!(r#"<{kind} Include="{paths}" Exclude="{excluded}" Kind="k$(A)"{condition} />"#)
                }
                _ => format!(r#"<{kind} Include="{paths}"{condition}>{metadata}</{kind}>"#),
            }
        });
        format!("<ItemGroup{}>\n  {items}\n</ItemGroup>", self.maybe_condition(&tests_of_lists))
    }

    fn metadata(&mut self, values: &[&'static str], tests: &[&'static str]) -> String {
        self.join_up_to(3, "", |this| {
            let define = format!("D{}={}_", this.rng.u8(..), this.pick(values));
            let (name, value) = match this.rng.u8(..8) {
                0 => ("Kind", this.pick(&["k1", "k2", "k$(B)"]).into()),
                1 => ("ShaderModel", this.pick(&["6.1", "6.5"]).into()),
                2 if this.rng.bool() => ("ExcludedFromBuild", this.pick(&["true", "false"]).into()),
                3 => ("PreprocessorDefinitions", define),
                _ => ("PreprocessorDefinitions", format!("{define};%(PreprocessorDefinitions)")),
            };
            format!("<{name}{}>{value}</{name}>", this.maybe_condition(tests))
        })
    }

    /// The attribute, or nothing. `extra_tests` are the tests that only some elements may have.
    fn maybe_condition(&mut self, extra_tests: &[&'static str]) -> String {
        if self.rng.u8(..3) > 0 {
            String::new()
        } else {
            format!(r#" Condition="{}""#, self.test(extra_tests, 2))
        }
    }

    fn test(&mut self, extra_tests: &[&'static str], depth: u8) -> String {
        let equality = self.pick(&["==", "!="]);
        match self.rng.u8(..10) {
            0 if depth > 0 => format!("!({})", self.test(extra_tests, depth - 1)),
            1 if depth > 0 => {
                let operator = self.pick(&["and", "or", "And"]);
                format!(
                    "{} {operator} {}",
                    self.test(extra_tests, depth - 1),
                    self.test(extra_tests, depth - 1)
                )
            }
            2 | 3 if !extra_tests.is_empty() => self.pick(extra_tests).into(),
            4 | 5 => format!("Exists('{}')", self.pick(EXISTS_OPERANDS)),
            6 => format!(
                "'$(Configuration)|$(Platform)' {equality} '{}'",
                self.pick(&PROJECT_CONFIGURATIONS)
            ),
            7 => {
                let operator = self.pick(&["&lt;", "&gt;", "&lt;=", "&gt;="]);
                format!("'{}' {operator} '{}'", self.pick(NUMBERS), self.pick(NUMBERS))
            }
            _ => format!(
                "'{}' {equality} '{}'",
                self.pick(&["$(A)", "$(B)", "$(C)"]),
                self.pick(VALUES)
            ),
        }
    }

    fn solution(&mut self) -> String {
        const ID: &str = "{11111111-2222-3333-4444-555555555555}";
        let (mut names, mut map) = (String::new(), String::new());
        for name in ["Debug|x64", "Debug|x86", "Ship|x64", "Ship|x86"] {
            let own = self.pick(&PROJECT_CONFIGURATIONS);
            names += &format!("\t\t{name} = {name}\n");
            map += &format!("\t\t{ID}.{name}.ActiveCfg = {own}\n");
            if self.rng.u8(..6) > 0 {
                map += &format!("\t\t{ID}.{name}.Build.0 = {own}\n");
            }
        }
        format!(
            r#"Microsoft Visual Studio Solution File, Format Version 12.00
Project("{{8BC9CEB8-8B4A-11D0-8D11-00A0C91BC942}}") = "p", "«p\p.vcxproj»", "{ID}"
EndProject
Global
	GlobalSection(SolutionConfigurationPlatforms) = preSolution
{names}	EndGlobalSection
	GlobalSection(ProjectConfigurationPlatforms) = postSolution
{map}	EndGlobalSection
EndGlobal
"#
        )
    }

    fn xml_solution(&mut self) -> String {
        // MSBuild refuses two rules of one kind for the same configurations.
        let mut scopes = vec!["*|*", "Ship|*", "*|x86", "Debug|x64", ""];
        let rules = self.join_up_to(4, "", |this| {
            let (kind, values) = match this.rng.u8(..5) {
                0 => ("Build", ["false", "true"]),
                1 | 2 => ("Platform", ["x64", "Win32"]),
                _ => ("BuildType", ["Debug", "Release"]),
            };
            let scope = match scopes.swap_remove(this.rng.usize(..scopes.len())) {
                "" => String::new(),
                pattern => format!(r#" Solution="{pattern}""#),
            };
            format!(r#"<{kind}{scope} Project="{}" />"#, this.pick(&values))
        });
        let project = format!(r#"<Project Path="«p/p.vcxproj»">{rules}</Project>"#);
        let project = if self.rng.bool() {
            format!(r#"<Folder Name="/f/">{project}</Folder>"#)
        } else {
            project
        };
        format!(
            r#"<Solution><Configurations><BuildType Name="Debug" /><BuildType Name="Ship" /><Platform Name="x64" /><Platform Name="x86" /></Configurations>
<!-- <Project Path="gone.vcxproj" /> -->
{project}</Solution>"#
        )
    }
}
