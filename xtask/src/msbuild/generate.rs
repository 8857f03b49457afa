//! A random project, with its imports and perhaps a solution, that MSBuild can evaluate.
//!
//! In these texts, `«` and `»` mark the parts of paths that [`LetterCase`] applies to.
//!
//! docs/evidence.md cites a seed, so a change to the order of the random choices changes its figures.

use fastrand::Rng;

const SHADER: &str = "[RootSignature(\"CBV(b0)\")] [numthreads(1, 1, 1)] void main() {}\n";
const SHADERS: [&str; 7] =
    ["p/a", "p/b", "p/lib/c", "p/lib/a", "p/lib/deep/d", "p/lib/deep/er/e", "shared/f"];

/// For an item's `Include`, `Exclude`, `Update` or `Remove`.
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

/// For properties. MSBuild takes many of them as equal numbers, or as equal booleans.
const VALUES: &[&str] = &[
    "", "1", "1.0", "01", "+1", "0x1", "0x10", "16", "-1", "1.10", "1.9", "1.0.0", "true", "TRUE",
    "on", "yes", "!false", "false", "off", "no", "!on", "a", "A", "%41", " a", "1e1", "10",
];

/// For `<` and `>`, which compare both numbers and versions.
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

/// These are for the metadata of an item, and not of an item definition.
const ITEM_ONLY_METADATA_VALUES: &[&str] =
    &["%(RecursiveDir)", "@(First->'%(Filename)', '+')", "@(Second->'%(Kind)','')"];

const PROJECT_CONFIGURATIONS: [&str; 4] =
    ["Debug|x64", "Debug|Win32", "Release|x64", "Release|Win32"];

/// Every project starts with these properties and items.
const DIRECTORY_BUILD_PROPS: &str = r#"<PropertyGroup><A>1</A><B>on</B><C></C><Listed>@(First);«b.hlsl»</Listed></PropertyGroup>
<ItemDefinitionGroup><FxCompile><ShaderType>Compute</ShaderType><ShaderModel>6.0</ShaderModel></FxCompile></ItemDefinitionGroup>
<ItemGroup><First Include="«lib\**\*.hlsl»" Kind="first" /><Second Include="«a.hlsl»" /></ItemGroup>"#;

/// How to spell the marked parts of paths.
#[derive(Clone, Copy)]
pub enum LetterCase {
    Original,
    Upper,
}

impl LetterCase {
    fn apply(self, text: &str) -> String {
        let mut spelled = String::new();
        for (index, part) in text.split(['«', '»']).enumerate() {
            let is_marked = index % 2 == 1;
            match self {
                Self::Upper if is_marked => spelled += &part.to_uppercase(),
                Self::Upper | Self::Original => spelled += part,
            }
        }
        spelled
    }
}

pub struct Case {
    seed: u64,
    /// The project or the solution to build.
    pub input: &'static str,
    /// The configuration and the platform to build it for.
    pub chosen: [&'static str; 2],
    /// The name and the text of each file but the shaders, with their marks.
    texts: Vec<(&'static str, String)>,
}

impl Case {
    pub fn new(seed: u64) -> Self {
        let mut generator = Generator { rng: Rng::with_seed(seed) };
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
            ("«Directory.Build.props»", DIRECTORY_BUILD_PROPS.into()),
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
            // Without a solution to map them, the names must be the project's own.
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
    pub fn files(&self, letter_case: LetterCase) -> Vec<(String, String)> {
        let texts = self
            .texts
            .iter()
            .map(|(name, text)| (letter_case.apply(name), letter_case.apply(text)));
        let shaders = SHADERS.map(|name| (format!("{name}.hlsl"), SHADER.into()));
        texts.chain(shaders).collect()
    }
}

struct Generator {
    rng: Rng,
}

impl Generator {
    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.rng.usize(..choices.len())]
    }

    /// Calls `make` from one to `most` times, and joins the results.
    fn join_up_to(
        &mut self,
        most: usize,
        separator: &str,
        mut make: impl FnMut(&mut Self) -> String,
    ) -> String {
        (0..self.rng.usize(1..=most)).map(|_| make(self)).collect::<Vec<_>>().join(separator)
    }

    /// Some children of `<Project>`. `imports` are the files that they may import.
    fn body(&mut self, imports: &[&'static str]) -> String {
        self.join_up_to(6, "\n", |this| this.element(imports))
    }

    fn element(&mut self, imports: &[&'static str]) -> String {
        match self.rng.u8(..9) {
            0 if !imports.is_empty() => {
                let (file, condition) = (self.pick(imports), self.maybe_condition(&[]));
                format!(r#"<Import Project="{file}"{condition} />"#)
            }
            1 if !imports.is_empty() => {
                let (condition, file) = (self.maybe_condition(&[]), self.pick(imports));
                format!(r#"<ImportGroup{condition}><Import Project="{file}" /></ImportGroup>"#)
            }
            2 => self.choose(),
            3 | 4 => self.properties(),
            5 => self.item_definition(),
            _ => self.items(),
        }
    }

    fn choose(&mut self) -> String {
        let (test, properties, items) = (self.test(&[], 1), self.properties(), self.items());
        let when = format!(r#"<When Condition="{test}">{properties}</When>"#);
        format!("<Choose>{when}<Otherwise>{items}</Otherwise></Choose>")
    }

    fn item_definition(&mut self) -> String {
        let group_condition = self.maybe_condition(&[]);
        let condition = self.maybe_condition(&["'%(Kind)' == ''"]);
        let kind = self.item_type();
        let metadata = self.metadata(METADATA_VALUES, &["'%(Kind)' == 'k1'"]);
        let definition = format!("<{kind}{condition}>{metadata}</{kind}>");
        format!("<ItemDefinitionGroup{group_condition}>{definition}</ItemDefinitionGroup>")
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
        let items = self.join_up_to(3, "\n  ", |this| this.item(&tests_of_lists));
        format!("<ItemGroup{}>\n  {items}\n</ItemGroup>", self.maybe_condition(&tests_of_lists))
    }

    fn item(&mut self, extra_tests: &[&'static str]) -> String {
        let (kind, condition) = (self.item_type(), self.maybe_condition(extra_tests));
        let paths = self.join_up_to(2, ";", |this| this.pick(PATHS).into());
        let values = [METADATA_VALUES, ITEM_ONLY_METADATA_VALUES].concat();
        let metadata = self.metadata(&values, &["'%(Filename)' == 'a'", "'%(Kind)' != ''"]);
        match self.rng.u8(..6) {
            0 => format!(r#"<{kind} Remove="{paths}"{condition} />"#),
            1 | 2 => {
                // Only one path: after `Update="a;*"`, MSBuild updates `a` a second time, at some
                // later point.
                let path = self.pick(PATHS);
                format!(r#"<{kind} Update="{path}"{condition}>{metadata}</{kind}>"#)
            }
            3 => {
                let mut excluded = self.pick(PATHS);
                // Avoid a known difference. MSBuild never matches `l*\deep` with what an absolute
                // pattern found, and we do.
                if excluded.contains("l*") && paths.contains("$(MSBuild") {
                    excluded = "«b.hlsl»";
                }
                format!(
                    r#"<{kind} Include="{paths}" Exclude="{excluded}" Kind="k$(A)"{condition} />"#
                )
            }
            _ => format!(r#"<{kind} Include="{paths}"{condition}>{metadata}</{kind}>"#),
        }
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

    /// A `Condition` attribute, or nothing. `extra_tests` are valid on this element, and not on all.
    fn maybe_condition(&mut self, extra_tests: &[&'static str]) -> String {
        if self.rng.u8(..3) > 0 {
            String::new()
        } else {
            format!(r#" Condition="{}""#, self.test(extra_tests, 2))
        }
    }

    /// The expression in a `Condition` attribute.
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
