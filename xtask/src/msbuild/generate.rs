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

const MARKERS: &[&str] = &[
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
const DEFINED: &[&str] = &[
    "1",
    "$(A)",
    "$(B)",
    "$(Configuration)$(Platform)",
    "%(Filename)",
    "%(Kind)",
    "%(RecursiveDir)",
    "x%(Extension)",
];
const OWN: &[&str] =
    &["%(RecursiveDir)", "@(First->'%(Filename)', '+')", "@(Second->'%(Kind)','')"];

const OWN_CONFIGURATIONS: [&str; 4] = ["Debug|x64", "Debug|Win32", "Release|x64", "Release|Win32"];

pub struct Case {
    seed: u64,
    /// The project or the solution to build, with its configuration and platform.
    pub input: &'static str,
    pub chosen: [&'static str; 2],
    texts: Vec<(&'static str, String)>,
}

impl Case {
    pub fn new(seed: u64) -> Self {
        let mut it = Generator(Rng::with_seed(seed));
        let start = r#"<PropertyGroup><A>1</A><B>on</B><C></C><Listed>@(First);«b.hlsl»</Listed></PropertyGroup>
<ItemDefinitionGroup><FxCompile><ShaderType>Compute</ShaderType><ShaderModel>6.0</ShaderModel></FxCompile></ItemDefinitionGroup>
<ItemGroup><First Include="«lib\**\*.hlsl»" Kind="first" /><Second Include="«a.hlsl»" /></ItemGroup>"#;
        let configurations = OWN_CONFIGURATIONS
            .map(|it| format!(r#"<ProjectConfiguration Include="{it}" />"#))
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
            it.body(&imports),
            it.pick(PATHS),
            it.body(&imports),
        );
        let texts = [
            ("«Directory.Build.props»", start.into()),
            ("p/p.vcxproj", project),
            ("shared/first.props", it.body(&["«second.props»", r"..\«shared\s*.props»"])),
            ("shared/second.props", it.body(&[])),
        ];
        let mut texts =
            Vec::from(texts.map(|(name, body)| (name, format!("<Project>\n{body}\n</Project>\n"))));
        let input = it.pick(&["p/p.vcxproj", "p/p.vcxproj", "all.sln", "all.slnx"]);
        let mut chosen = [it.pick(&["Debug", "Ship"]), it.pick(&["x64", "x86"])];
        match input {
            "all.sln" => texts.push((input, it.solution())),
            "all.slnx" => texts.push((input, it.xml_solution())),
            _ => chosen = [it.pick(&["Debug", "Release"]), it.pick(&["x64", "Win32"])],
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

struct Generator(Rng);

impl Generator {
    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.0.usize(..choices.len())]
    }

    /// From one to `most` of them, joined.
    fn some(
        &mut self,
        most: usize,
        separator: &str,
        mut make: impl FnMut(&mut Self) -> String,
    ) -> String {
        (0..self.0.usize(1..=most)).map(|_| make(self)).collect::<Vec<_>>().join(separator)
    }

    fn body(&mut self, imports: &[&'static str]) -> String {
        self.some(6, "\n", |it| match it.0.u8(..9) {
            0 if !imports.is_empty() => format!(r#"<Import Project="{}"{} />"#, it.pick(imports), it.condition(&[])),
            1 if !imports.is_empty() => format!(r#"<ImportGroup{}><Import Project="{}" /></ImportGroup>"#, it.condition(&[]), it.pick(imports)),
            2 => {
                let (test, first, second) = (it.test(&[], 1), it.properties(), it.items());
                format!(r#"<Choose><When Condition="{test}">{first}</When><Otherwise>{second}</Otherwise></Choose>"#)
            }
            3 | 4 => it.properties(),
            5 => {
                let (group, own, kind) = (it.condition(&[]), it.condition(&["'%(Kind)' == ''"]), it.item_type());
                let metadata = it.metadata(DEFINED, &["'%(Kind)' == 'k1'"]);
                format!("<ItemDefinitionGroup{group}><{kind}{own}>{metadata}</{kind}></ItemDefinitionGroup>")
            }
            _ => it.items(),
        })
    }

    fn properties(&mut self) -> String {
        let properties = self.some(3, "", |it| {
            let name = it.pick(&["A", "B", "C", "a", "Configuration"]);
            let value =
                if it.0.bool() { it.pick(VALUES) } else { it.pick(&["$(A)", "$(B)x", "$(c)"]) };
            format!("<{name}{}>{value}</{name}>", it.condition(&[]))
        });
        format!("<PropertyGroup{}>{properties}</PropertyGroup>", self.condition(&[]))
    }

    fn item_type(&mut self) -> &'static str {
        self.pick(&["FxCompile", "FxCompile", "FXCompile", "First", "Second"])
    }

    fn items(&mut self) -> String {
        let on_lists = ["'@(Second)' == ''", "'@(First->'%(Kind)')' != 'first'"];
        let items = self.some(3, "\n  ", |it| {
            let (kind, condition) = (it.item_type(), it.condition(&on_lists));
            let paths = it.some(2, ";", |it| it.pick(PATHS).into());
            let metadata =
                it.metadata(&[DEFINED, OWN].concat(), &["'%(Filename)' == 'a'", "'%(Kind)' != ''"]);
            match it.0.u8(..6) {
                0 => format!(r#"<{kind} Remove="{paths}"{condition} />"#),
                // After `Update="a;*"`, MSBuild updates `a` a second time, at some later point.
                1 | 2 => {
                    format!(r#"<{kind} Update="{}"{condition}>{metadata}</{kind}>"#, it.pick(PATHS))
                }
                3 => {
                    // MSBuild never matches `l*\deep` with what an absolute pattern found. We do.
                    let is_alike = |it: &&str| !(it.contains("l*") && paths.contains("$(MSBuild"));
                    let excluded = Some(it.pick(PATHS)).filter(is_alike).unwrap_or("«b.hlsl»");
                    format!(r#"<{kind} Include="{paths}" Exclude="{excluded}" Kind="k$(A)"{condition} />"#)
                }
                _ => format!(r#"<{kind} Include="{paths}"{condition}>{metadata}</{kind}>"#),
            }
        });
        format!("<ItemGroup{}>\n  {items}\n</ItemGroup>", self.condition(&on_lists))
    }

    fn metadata(&mut self, values: &[&'static str], tests: &[&'static str]) -> String {
        self.some(3, "", |it| {
            let define = format!("D{}={}_", it.0.u8(..), it.pick(values));
            let (name, value) = match it.0.u8(..8) {
                0 => ("Kind", it.pick(&["k1", "k2", "k$(B)"]).into()),
                1 => ("ShaderModel", it.pick(&["6.1", "6.5"]).into()),
                2 if it.0.bool() => ("ExcludedFromBuild", it.pick(&["true", "false"]).into()),
                3 => ("PreprocessorDefinitions", define),
                _ => ("PreprocessorDefinitions", format!("{define};%(PreprocessorDefinitions)")),
            };
            format!("<{name}{}>{value}</{name}>", it.condition(tests))
        })
    }

    /// The attribute, or nothing. `more` are the tests that only some elements may have.
    fn condition(&mut self, more: &[&'static str]) -> String {
        if self.0.u8(..3) > 0 {
            String::new()
        } else {
            format!(r#" Condition="{}""#, self.test(more, 2))
        }
    }

    fn test(&mut self, more: &[&'static str], depth: u8) -> String {
        let equality = self.pick(&["==", "!="]);
        match self.0.u8(..10) {
            0 if depth > 0 => format!("!({})", self.test(more, depth - 1)),
            1 if depth > 0 => {
                let operator = self.pick(&["and", "or", "And"]);
                format!("{} {operator} {}", self.test(more, depth - 1), self.test(more, depth - 1))
            }
            2 | 3 if !more.is_empty() => self.pick(more).into(),
            4 | 5 => format!("Exists('{}')", self.pick(MARKERS)),
            6 => format!(
                "'$(Configuration)|$(Platform)' {equality} '{}'",
                self.pick(&OWN_CONFIGURATIONS)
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
            let own = self.pick(&OWN_CONFIGURATIONS);
            names += &format!("\t\t{name} = {name}\n");
            map += &format!("\t\t{ID}.{name}.ActiveCfg = {own}\n");
            if self.0.u8(..6) > 0 {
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
        let rules = self.some(4, "", |it| {
            let (kind, values) = match it.0.u8(..5) {
                0 => ("Build", ["false", "true"]),
                1 | 2 => ("Platform", ["x64", "Win32"]),
                _ => ("BuildType", ["Debug", "Release"]),
            };
            let scope = match scopes.swap_remove(it.0.usize(..scopes.len())) {
                "" => String::new(),
                pattern => format!(r#" Solution="{pattern}""#),
            };
            format!(r#"<{kind}{scope} Project="{}" />"#, it.pick(&values))
        });
        let project = format!(r#"<Project Path="«p/p.vcxproj»">{rules}</Project>"#);
        let project = if self.0.bool() {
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
