# For --clang: accepts the probe `CBV(b0)`, and prints garbage for anything else.
[ "$1" = --version ] && echo 'fake clang version 22.1.0' && exit
[ "$(grep '^"' in.hlsl)" = '"CBV(b0)"' ] || { echo 'error: out of memory' >&2; exit 1; }
printf 'warning: next signature\n%.0s' 1 2 >&2
printf '%s\n' 'target triple' '!dx.rootsignatures = !{!1}' '!0 = !{}' '!1 = !{ptr @f0, !0, i32 2}'
