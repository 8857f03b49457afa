//! Scripts that stand in for the compilers, and projects that use them.

use crate::support::Project;

/// Misbehaves as each signature's text says, and accepts any other text as an empty signature.
const CLANG: &str = r#"
[ "$1" = --version ] && echo 'fake clang version 22.1.0' && exit
echo >> "$PROJECT/runs"
if grep -q slow-start in.hlsl; then sleep 1 & while kill -0 $! 2>/dev/null; do env true; done; fi
line=0 count=0 entries= nodes= status=0
while IFS= read -r text; do
    line=$((line + 1))
    [ "$text" = '"warn"' ] && echo "in.hlsl:$line:2: warning: look out" >&2
    case $text in
        '#pragma'*) echo "in.hlsl:$line:9: warning: next signature" >&2 ;;
        '"crash"') kill -KILL $$ ;;
        '"assert"') echo "clang: Parser.cpp:7: Assertion \`IsDigit' failed." >&2; kill -ABRT $$ ;;
        '"spin"') while :; do :; done ;;
        '"sleep"') sleep 600 ;;
        '"garbage"') echo 'error: out of memory' >&2; exit 1 ;;
        '"interrupt"') touch "$TMPDIR/litter"; (sleep 60; echo survived >&3) & kill -INT $PPID; wait ;;
        '"\"\nbad"') echo "in.hlsl:$line:6: error: bad" >&2; status=1 ;;
        '"drop"') count=$((count + 1)) ;;
        '"'*) entries="$entries!e$count, "; nodes="$nodes!e$count = !{ptr @f$count, !0, i32 2};"
              count=$((count + 1)) ;;
    esac
done < in.hlsl
[ $status = 0 ] || exit 1
echo "target triple = dxil;!dx.rootsignatures = !{${entries%, }};!0 = !{};$nodes" | tr ';' '\n'"#;

const DXC: &str = r#"
[ "$1" = --version ] && echo 'fake dxc 1.6' && exit
echo "$*" >> "$PROJECT/runs"; cat in.hlsl >> "$PROJECT/runs"
case $(cat in.hlsl) in
    *RootFlags*) echo 'in.hlsl:1:2: error: root signature error - RootFlags cannot be specified more than once' >&2; exit 5 ;;
    *_UINT*|*_NONE*) echo 'error: root signature error - Unexpected' >&2; exit 5 ;;
    *crash*) kill -KILL $$ ;;
    *internal*) echo 'Internal compiler error: out of memory' >&2; exit 1 ;;
    *corrupt*) echo DXBC > out.bin ;;
    *) cp "$PROJECT/container" out.bin ;;
esac"#;

const ACCEPTED: &str = "{status: accepted, diagnostics: [], \
    signature: {version: '1.1', flags: [], parameters: [], static_samplers: []}}";

/// Each case is a source and the status that is expected of it.
pub fn clang_project(cases: &[(&str, &str)]) -> Project {
    let project = Project::new();
    project.script("clang", CLANG);
    for (index, &(source, status)) in cases.iter().enumerate() {
        let bad = "{status: rejected, diagnostics: [{severity: error, message: bad, offset: 2}]}";
        let (verdict, outcome) = match status {
            "accepted" => (status, ACCEPTED.into()),
            "rejected" => ("{message: bad}", bad.into()),
            _ => (status, format!("{{status: {status}, diagnostics: []}}")),
        };
        project.case(&index.to_string(), source, &format!("{{clang: {verdict}}}"));
        project.write(&format!("expected/{index}.yaml"), format!("clang: {outcome}"));
    }
    project
}

pub fn dxc_project() -> Project {
    let project = Project::blessed();
    project.script("dxc", DXC);
    let blob = rootsig::Compiler::Dxc1_6.run(&rootsig::Request::new("CBV(b1)")).blob.unwrap();
    project.write("container", rootsig::signature::container::wrap(&blob));
    project
}

pub const VALID: (&str, &str) = ("", "accepted");
