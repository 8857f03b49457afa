# --update-baseline rewrites this file. It keeps each `note`, but no comments.
format: 3
known:
- id: octal-number
  file: "<stdin>"
  text: "UAV(u010)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: []
  note: "reason 1"
- id: octal-number
  file: "<text>"
  text: "CBV(b010)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: []
  note: "reason 2"
- id: rejected
  file: "<text>"
  text: "CBV(t0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: []
  note: "reason 3"
- id: assumed-condition
  file: more/conditions.hlsl
  text: "cannot evaluate `__has_builtin(__builtin_frobnicate)`, so it is taken to be false"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/conditions.hlsl]
  note: "reason 4"
- id: assumed-condition
  file: more/conditions.hlsl
  text: "cannot evaluate `__has_builtin(__builtin_frobnicate)`, so it is taken to be true"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/conditions.hlsl]
  note: "reason 5"
- id: preprocessor
  file: more/conditions.hlsl
  text: "#else after #else"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/conditions.hlsl]
  note: "reason 6"
- id: preprocessor
  file: more/conditions.hlsl
  text: "#line directive requires a positive integer argument"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/conditions.hlsl]
  note: "reason 7"
- id: preprocessor
  file: more/conditions.hlsl
  text: "expected \"FILENAME\" or <FILENAME>"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/conditions.hlsl]
  note: "reason 8"
- id: preprocessor
  file: more/conditions.hlsl
  text: "macro name must be an identifier"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/conditions.hlsl]
  note: "reason 9"
- id: partly-read-project
  file: more/game.vcxproj
  text: "a target compiles shaders, and those are not checked"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: []
  note: "reason 10"
- id: partly-read-project
  file: more/game.vcxproj
  text: "cannot find the import more/gone.props"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: []
  note: "reason 11"
- id: partly-read-project
  file: more/game.vcxproj
  text: "only MSBuild knows `$(SdkIncludes)`, so it is left out; an environment variable can set it"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: []
  note: "reason 12"
- id: partly-read-project
  file: more/game.vcxproj
  text: "only MSBuild knows `$(SdkShaders)`, so the shader that it names is not checked; an environment variable can set it"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: []
  note: "reason 13"
- id: heap-without-flag
  file: more/resources.hlsl
  text: ResourceDescriptorHeap
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/resources.hlsl]
  note: "reason 14"
- id: typed-on-root-descriptor
  file: more/resources.hlsl
  text: "`typed` (t9)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/resources.hlsl]
  note: "reason 15"
- id: unbound-resource
  file: more/resources.hlsl
  text: "`$Globals` (predicted to be b0), which holds the loose global `tint`,"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/resources.hlsl]
  note: "reason 16"
- id: unbound-resource
  file: more/resources.hlsl
  text: "`layers` (t1 to t4)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/resources.hlsl]
  note: "reason 17"
- id: unbound-resource
  file: more/resources.hlsl
  text: "`sky` (t0, space 1)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/resources.hlsl]
  note: "reason 18"
- {id: unchecked-resources, file: more/unknown-size.hlsl, compilers: [dxc-1.9, clang-23], flags: "--commands commands.txt --commands more/game.vcxproj", shaders: [more/unknown-size.hlsl], note: "reason 19"}
- id: octal-number
  file: requests.jsonl
  text: "SRV(t010)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: []
  note: "reason 20"
- id: rejected
  file: requests.jsonl
  text: "SRV(b0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: []
  note: "reason 21"
- id: attribute-list
  file: shaders/attribute-list.hlsl
  text: "CBV(b0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/attribute-list.hlsl]
  note: "reason 22"
- {id: octal-number, file: shaders/common.hlsli, text: "SRV(t0), CBV(b010)", compilers: [dxc-1.9, clang-23], shaders: [shaders/octal.hlsl], note: "reason 23"}
- id: octal-number
  file: shaders/common.hlsli
  text: "SRV(t0), CBV(b010)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/octal.hlsl]
  note: "reason 23"
- id: octal-number
  file: shaders/common.hlsli
  text: "UAV(u0), SRV(t0), CBV(b010)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/split.hlsl]
  note: "reason 24"
- id: missing-include
  file: shaders/directives.hlsl
  text: "cannot find the include nothing; pass its folder with -I"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 25"
- id: preprocessor
  file: shaders/directives.hlsl
  text: "#define needs a name"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 26"
- id: preprocessor
  file: shaders/directives.hlsl
  text: "#error no platform"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 27"
- id: preprocessor
  file: shaders/directives.hlsl
  text: "#frobnicate is not a directive"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 28"
- id: preprocessor
  file: shaders/directives.hlsl
  text: "`##` cannot start or end a macro"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 29"
- id: preprocessor
  file: shaders/directives.hlsl
  text: "the macro's parameters are not a list of different names"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 30"
- id: preprocessor
  file: shaders/directives.hlsl
  text: "the macro's parameters have no `)`"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 31"
- id: preprocessor
  file: shaders/directives.hlsl
  text: "this condition is malformed, or divides by zero"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 32"
- id: preprocessor
  file: shaders/directives.hlsl
  text: "this conditional has no #endif"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 33"
- id: preprocessor
  file: shaders/directives.hlsl
  text: "this directive has no #if"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 34"
- {id: double-brackets, file: shaders/double-brackets.hlsl, compilers: [dxc-1.9, clang-23], flags: "--commands commands.txt --commands more/game.vcxproj", shaders: [shaders/double-brackets.hlsl], note: "reason 35"}
- {id: rejected, file: shaders/double-brackets.hlsl, compilers: [dxc-1.9, clang-23], flags: "--commands commands.txt --commands more/game.vcxproj", shaders: [shaders/double-brackets.hlsl], note: "reason 36"}
- id: dropped-float
  file: shaders/dropped-float.hlsl
  text: "StaticSampler(s0, maxLOD=FLT_MAX)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/dropped-float.hlsl]
  note: "reason 37"
- id: rejected
  file: shaders/dropped-float.hlsl
  text: "StaticSampler(s0, maxLOD=FLT_MAX)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/dropped-float.hlsl]
  note: "reason 38"
- id: per-compiler-text
  file: shaders/dxc-only.hlsl
  text: "CBV(b0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/dxc-only.hlsl]
  note: "reason 39"
- id: hang-on-stray-byte
  file: shaders/hang.hlsl
  text: "CBV(b0; space=1)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/hang.hlsl]
  note: "reason 40"
- id: rejected
  file: shaders/hang.hlsl
  text: "CBV(b0; space=1)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/hang.hlsl]
  note: "reason 41"
- id: ignored-attribute
  file: shaders/ignored-attribute.hlsl
  text: "both compilers ignore `rootsignature`: the attribute is spelt `RootSignature`"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/ignored-attribute.hlsl]
  note: "reason 42"
- id: preprocessor
  file: shaders/macro-calls.hlsl
  text: "`##` makes `+/`, which is not one token"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/macro-calls.hlsl]
  note: "reason 43"
- id: preprocessor
  file: shaders/macro-calls.hlsl
  text: "this use of `JOIN` has no `)`"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/macro-calls.hlsl]
  note: "reason 44"
- id: preprocessor
  file: shaders/macro-calls.hlsl
  text: "this use of `JOIN` has the wrong number of arguments"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/macro-calls.hlsl]
  note: "reason 45"
- id: macro-timing
  file: shaders/macro-redefined.hlsl
  text: "CBV(b2)"
  clang_text: "CBV(b1)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/macro-redefined.hlsl]
  note: "reason 46"
- id: macro-timing
  file: shaders/macro-timing.hlsl
  text: "CBV(b0)"
  clang_text: "CBV(b1)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/macro-timing.hlsl]
  note: "reason 47"
- id: nested-macro
  file: shaders/nested-macro.hlsl
  text: "CBV(b0), SRV(t0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/nested-macro.hlsl]
  note: "reason 48"
- id: missing-entry-point
  file: shaders/not-found-entry.hlsl
  text: "missing entry point definition: no function is named `mian`"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/not-found-entry.hlsl]
  note: "reason 49"
- id: not-found
  file: shaders/not-found-macro.hlsl
  text: "-rootsig-define names `RS`, which is not defined, so both compilers ignore it"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/not-found-macro.hlsl]
  note: "reason 50"
- id: numeric-escape
  file: shaders/numeric-escape.hlsl
  text: "CBV(b0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/numeric-escape.hlsl]
  note: "reason 51"
- id: attribute-off-entry
  file: shaders/off-entry.hlsl
  text: "CBV(t0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/off-entry.hlsl]
  note: "reason 52"
- id: per-compiler-text
  file: shaders/per-compiler.hlsl
  text: "CBV(b0)"
  clang_text: "CBV(b1)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/per-compiler.hlsl]
  note: "reason 53"
- id: prefixed-string
  file: shaders/prefixed-string.hlsl
  text: "CBV(b0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/prefixed-string.hlsl]
  note: "reason 54"
- id: profile-version
  file: shaders/profile-version.hlsl
  text: "CBV(b0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/profile-version.hlsl]
  note: "reason 55"
- id: prototype-attribute
  file: shaders/prototype.hlsl
  text: "CBV(b0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/prototype.hlsl]
  note: "reason 56"
- {id: rejected, file: shaders/rejected-hlsl.hlsl, compilers: [dxc-1.9, clang-23], flags: "--commands commands.txt --commands more/game.vcxproj", shaders: [shaders/rejected-hlsl.hlsl], note: "reason 57"}
- id: rejected
  file: shaders/rejected.hlsl
  text: "CBV(t0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/rejected.hlsl]
  note: "reason 58"
- id: repeated-attribute
  file: shaders/repeated.hlsl
  text: "CBV(b0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/repeated.hlsl]
  note: "reason 59"
- id: subobject
  file: shaders/subobject.hlsl
  text: "CBV(b0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/subobject.hlsl]
  note: "reason 60"
- id: too-large
  file: shaders/too-large.hlsl
  text: "RootConstants(b0, num32BitConstants=65)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/too-large.hlsl]
  note: "reason 61"
- id: trailing-comma
  file: shaders/trailing-comma.hlsl
  text: "CBV(b0,)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/trailing-comma.hlsl]
  note: "reason 62"
- id: unresolved
  file: shaders/unresolved-empty.hlsl
  text: "cannot resolve this signature for dxc-1.9 and clang-23: the signature is missing: if a macro should give it, check the -D flags that choose it"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/unresolved-empty.hlsl]
  note: "reason 63"
- id: unresolved
  file: shaders/unresolved-for-clang.hlsl
  text: "CBV(b0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/unresolved-for-clang.hlsl]
  note: "reason 64"
- id: missing-include
  file: shaders/unresolved-include.hlsl
  text: "cannot find the include \"gone.hlsli\"; pass its folder with -I"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/unresolved-include.hlsl]
  note: "reason 65"
- id: unresolved
  file: shaders/unresolved-include.hlsl
  text: "cannot resolve this signature for dxc-1.9 and clang-23: `RS` is not defined, and may be in a missing header: cannot find the include \"gone.hlsli\"; pass its folder with -I"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/unresolved-include.hlsl]
  note: "reason 66"
- id: unresolved
  file: shaders/unresolved-macro.hlsl
  text: "cannot resolve this signature for dxc-1.9 and clang-23: the macro `RS` is not defined: name another with -E, or pass the -D or -I that it needs"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/unresolved-macro.hlsl]
  note: "reason 67"
- id: unresolved
  file: shaders/unresolved-name.hlsl
  text: "cannot resolve this signature for dxc-1.9 and clang-23: `RS` is not defined: pass -D RS=..., or the -D or -T that selects its definition"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/unresolved-name.hlsl]
  note: "reason 68"
- id: unresolved
  file: shaders/unresolved-number.hlsl
  text: "cannot resolve this signature for dxc-1.9 and clang-23: `42` is not a string literal, and a signature can hold nothing else"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/unresolved-number.hlsl]
  note: "reason 69"
