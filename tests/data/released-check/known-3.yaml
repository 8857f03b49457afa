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
  about: "__has_builtin(__builtin_frobnicate)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/conditions.hlsl]
  note: "reason 4"
- id: preprocessor
  file: more/conditions.hlsl
  about: "#else"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/conditions.hlsl]
  note: "reason 5"
- id: preprocessor
  file: more/conditions.hlsl
  about: "#include"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/conditions.hlsl]
  note: "reason 6"
- id: preprocessor
  file: more/conditions.hlsl
  about: "#line x"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/conditions.hlsl]
  note: "reason 7"
- id: preprocessor
  file: more/conditions.hlsl
  about: "#undef 3"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/conditions.hlsl]
  note: "reason 8"
- id: partly-read-project
  file: more/game.vcxproj
  about: "$(SdkIncludes)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: []
  note: "reason 9"
- id: partly-read-project
  file: more/game.vcxproj
  about: "FxCompile $(SdkShaders)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: []
  note: "reason 10"
- id: partly-read-project
  file: more/game.vcxproj
  about: "Import more/gone.props"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: []
  note: "reason 11"
- id: partly-read-project
  file: more/game.vcxproj
  about: Target
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: []
  note: "reason 12"
- id: heap-without-flag
  file: more/resources.hlsl
  about: ResourceDescriptorHeap
  text: "SRV(t9)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/resources.hlsl]
  note: "reason 13"
- id: typed-on-root-descriptor
  file: more/resources.hlsl
  about: "typed register(t9, space0)"
  text: "SRV(t9)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/resources.hlsl]
  note: "reason 14"
- id: unbound-resource
  file: more/resources.hlsl
  about: "$Globals register(b0, space0)"
  text: "SRV(t9)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/resources.hlsl]
  note: "reason 15"
- id: unbound-resource
  file: more/resources.hlsl
  about: "layers[4] register(t1, space0)"
  text: "SRV(t9)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/resources.hlsl]
  note: "reason 16"
- id: unbound-resource
  file: more/resources.hlsl
  about: "sky register(t0, space1)"
  text: "SRV(t9)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/resources.hlsl]
  note: "reason 17"
- id: unchecked-resources
  file: more/unknown-size.hlsl
  about: main
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [more/unknown-size.hlsl]
  note: "reason 18"
- id: octal-number
  file: requests.jsonl
  text: "SRV(t010)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: []
  note: "reason 19"
- id: rejected
  file: requests.jsonl
  text: "SRV(b0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: []
  note: "reason 20"
- id: attribute-list
  file: shaders/attribute-list.hlsl
  text: "CBV(b0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/attribute-list.hlsl]
  note: "reason 21"
- id: octal-number
  file: shaders/common.hlsli
  text: "SRV(t0), CBV(b010)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/octal.hlsl]
  note: "reason 22"
- id: octal-number
  file: shaders/common.hlsli
  text: "UAV(u0), SRV(t0), CBV(b010)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/split.hlsl]
  note: "reason 23"
- id: missing-include
  file: shaders/directives.hlsl
  about: nothing
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 24"
- id: preprocessor
  file: shaders/directives.hlsl
  about: "#define"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 25"
- id: preprocessor
  file: shaders/directives.hlsl
  about: "#define EDGE ## a"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 26"
- id: preprocessor
  file: shaders/directives.hlsl
  about: "#define OPEN(a"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 27"
- id: preprocessor
  file: shaders/directives.hlsl
  about: "#define TWICE(a, a) a"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 28"
- id: preprocessor
  file: shaders/directives.hlsl
  about: "#endif"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 29"
- id: preprocessor
  file: shaders/directives.hlsl
  about: "#error no platform"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 30"
- id: preprocessor
  file: shaders/directives.hlsl
  about: "#frobnicate"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 31"
- id: preprocessor
  file: shaders/directives.hlsl
  about: "#if 1"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 32"
- id: preprocessor
  file: shaders/directives.hlsl
  about: "#if 1 +"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/directives.hlsl]
  note: "reason 33"
- id: preprocessor
  file: shaders/directives.hlsl
  about: "#if 1 / 0"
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
  about: rootsignature
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/ignored-attribute.hlsl]
  note: "reason 42"
- id: preprocessor
  file: shaders/macro-calls.hlsl
  about: JOIN
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/macro-calls.hlsl]
  note: "reason 43"
- id: macro-timing
  file: shaders/macro-redefined.hlsl
  text: "CBV(b2)"
  clang_text: "CBV(b1)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/macro-redefined.hlsl]
  note: "reason 44"
- id: macro-timing
  file: shaders/macro-timing.hlsl
  text: "CBV(b0)"
  clang_text: "CBV(b1)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/macro-timing.hlsl]
  note: "reason 45"
- id: nested-macro
  file: shaders/nested-macro.hlsl
  text: "CBV(b0), SRV(t0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/nested-macro.hlsl]
  note: "reason 46"
- id: missing-entry-point
  file: shaders/not-found-entry.hlsl
  about: mian
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/not-found-entry.hlsl]
  note: "reason 47"
- id: not-found
  file: shaders/not-found-macro.hlsl
  about: RS
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/not-found-macro.hlsl]
  note: "reason 48"
- id: numeric-escape
  file: shaders/numeric-escape.hlsl
  text: "CBV(b0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/numeric-escape.hlsl]
  note: "reason 49"
- id: attribute-off-entry
  file: shaders/off-entry.hlsl
  text: "CBV(t0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/off-entry.hlsl]
  note: "reason 50"
- id: per-compiler-text
  file: shaders/per-compiler.hlsl
  text: "CBV(b0)"
  clang_text: "CBV(b1)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/per-compiler.hlsl]
  note: "reason 51"
- id: prefixed-string
  file: shaders/prefixed-string.hlsl
  text: "CBV(b0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/prefixed-string.hlsl]
  note: "reason 52"
- id: profile-version
  file: shaders/profile-version.hlsl
  text: "CBV(b0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/profile-version.hlsl]
  note: "reason 53"
- id: prototype-attribute
  file: shaders/prototype.hlsl
  text: "CBV(b0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/prototype.hlsl]
  note: "reason 54"
- {id: rejected, file: shaders/rejected-hlsl.hlsl, compilers: [dxc-1.9, clang-23], flags: "--commands commands.txt --commands more/game.vcxproj", shaders: [shaders/rejected-hlsl.hlsl], note: "reason 55"}
- id: rejected
  file: shaders/rejected.hlsl
  text: "CBV(t0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/rejected.hlsl]
  note: "reason 56"
- id: repeated-attribute
  file: shaders/repeated.hlsl
  text: "CBV(b0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/repeated.hlsl]
  note: "reason 57"
- id: subobject
  file: shaders/subobject.hlsl
  text: "CBV(b0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/subobject.hlsl]
  note: "reason 58"
- id: too-large
  file: shaders/too-large.hlsl
  text: "RootConstants(b0, num32BitConstants=65)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/too-large.hlsl]
  note: "reason 59"
- id: trailing-comma
  file: shaders/trailing-comma.hlsl
  text: "CBV(b0,)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/trailing-comma.hlsl]
  note: "reason 60"
- id: unresolved
  file: shaders/unresolved-empty.hlsl
  about: ""
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/unresolved-empty.hlsl]
  note: "reason 61"
- id: unresolved
  file: shaders/unresolved-for-clang.hlsl
  text: "CBV(b0)"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/unresolved-for-clang.hlsl]
  note: "reason 62"
- id: missing-include
  file: shaders/unresolved-include.hlsl
  about: "\"gone.hlsli\""
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/unresolved-include.hlsl]
  note: "reason 63"
- id: unresolved
  file: shaders/unresolved-include.hlsl
  about: RS
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/unresolved-include.hlsl]
  note: "reason 64"
- id: unresolved
  file: shaders/unresolved-macro.hlsl
  about: RS
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/unresolved-macro.hlsl]
  note: "reason 65"
- id: unresolved
  file: shaders/unresolved-name.hlsl
  about: RS
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/unresolved-name.hlsl]
  note: "reason 66"
- id: unresolved
  file: shaders/unresolved-number.hlsl
  about: "42"
  compilers: [dxc-1.9, clang-23]
  flags: "--commands commands.txt --commands more/game.vcxproj"
  shaders: [shaders/unresolved-number.hlsl]
  note: "reason 67"
