# What should happen where the compilers disagree, where a specification objects to both, and where
# a message is wrong. These rulings are model-labelled, and have no standing upstream.
# clang's tests were read in versions of different ages, so a newer one may have been missed.
#
# id            A divergence's id, or the ruling's own. scope.rs finds the cases of one with `intended`.
# intended      rejected, either, as-dxc, as-clang, or as-clang-unprefixed for what clang does once
#               `SAMPLER_FLAG_` is removed. It is left out if the verdict is not in question.
# cites         The section of each specification that the reason rests on.
# tests         The compilers' own tests that the reason speaks of: whose, the file, and a name in it.
# dxc, clang    What that compiler does wrong, if anything.
# symptom       The status of a bug that gives neither a signature nor an error.
# wrong_output  To accept the input is to write a signature that its author did not mean.
# untrue        How the bug makes a message fail the rule in messages.rs: which `diagnostics`, if not
#               all, and the facts that it `misquotes`, the mistakes that it reports another
#               `in_place_of`, or that it `is` invented, misplaced or repeated. This only names a
#               failure, and excuses none.
# proposal      What the compiler could say in place of an untrue message.
# issue         The number of an issue about the bug, in the repository of the compiler that has it.
# example       The case that a report leads with, where the shortest of the worst is not what a user
#               is likely to write, or hides the symptom.
# builds        Which builds have the bug, if not every build of a release does.
# last_build    The newest of those, whose output a report shows.

# Numbers.

- id: octal-number
  intended: as-dxc
  reason: >-
    No specification names a base. DXC reads these numbers as decimal and shaders are written for it, so
    octal silently gives the same source another register, space or count.
  clang: reads a number with a leading zero as octal

- id: register-suffix
  intended: rejected
  reason: >-
    Part of the register is thrown away without a word, so the signature binds one that its author did not
    write. No specification gives such letters a meaning.
  dxc: ignores letters after a register's number, so that `b0x10` is b0
  example: registers/hexadecimal
  wrong_output: true

- id: register-as-float
  intended: rejected
  cites: {'0002': Root Signature Grammar}
  reason: >-
    The grammar gives a register only digits, which settles it for clang. It does not bind DXC, but DXC
    throws the exponent away without a word, and so binds a register that its author did not write.
  dxc: ignores an exponent after a register's number, so that `b1e1` is b1
  clang: takes a float for a register's number, so that `b1e1` is b241
  wrong_output: true

- id: last-register
  intended: either
  cites: {'0002': All the values should be legal, ResourceBinding: Descriptor Table CBV}
  reason: >-
    The first rules out register 4294967295, and the second lets a range reach it. Each compiler has a test
    of what it does: DXC accepts it and clang rejects it, both on purpose.
  tests:
    - {of: dxc, file: tools/clang/unittests/HLSL/FunctionTest.cpp, name: ParseRootSignature}
    - {of: clang, file: clang/test/SemaHLSL/RootSignature-err.hlsl, name: basic_validation_0}

- id: signed-zero-flags
  intended: either
  cites: {'0002': Root Signature Grammar, ResourceBinding: RootFlags}
  reason: >-
    The first has only a bare `0`, and does not bind DXC. The second allows a zero and does not say how it
    is spelt. `+0` can mean nothing else.

- id: detached-sign
  intended: either
  cites: {'0002': Root Signature Grammar}
  reason: White space may separate any two tokens, but nothing says whether a sign is a token.

- id: integer-with-f
  intended: either
  cites: &number {'0002': Root Signature Grammar}
  reason: The grammar uses `NUMBER` for floats and never defines it, so `1f` is left open.

- id: half-suffix
  intended: either
  cites: *number
  reason: The grammar uses `NUMBER` for floats and never defines it, so its suffixes are left open.

- id: float-without-digits
  intended: either
  cites: *number
  reason: The grammar uses `NUMBER` for floats and never defines it, so a lone point is left open.

- id: tiny-float
  intended: either
  reason: No specification says what becomes of a number that is too small for a float.

- id: long-number
  intended: either
  reason: No specification sets or forbids a limit on a token's length. Writing past a buffer is never intended.
  dxc: writes past its token buffer on a number of 127 bytes or more

# The text of a signature.

- id: control-space
  intended: as-clang
  reason: >-
    DXC's own tokenizer counts a tab and a line feed as separators, like a space, and then skips only
    spaces. Neither can change what a signature means, and clang's tests write signatures over several
    lines.
  tests:
    - {of: clang, file: clang/unittests/Parse/ParseHLSLRootSignatureTest.cpp, name: ValidParseDTClausesTest}
  dxc: rejects tabs and line breaks between tokens
  example: tokens/line-feed

- id: nul-ends-text
  intended: rejected
  reason: >-
    The elements after the NUL are lost without a word, and a silent drop is never intended. No
    specification makes a NUL white space or part of a token.
  dxc: ignores everything after a NUL
  wrong_output: true

- id: trailing-comma
  intended: either
  cites: {'0002': Root Signature Grammar, ResourceBinding: Descriptor Table}
  reason: >-
    The first has no trailing comma in any list. The second writes a table with a comma before its optional
    part. So they contradict each other on whether a list may end in one, and so do the compilers' tests.
  tests:
    - {of: dxc, file: tools/clang/unittests/HLSL/FunctionTest.cpp, name: ParseRootSignature}
    - {of: clang, file: clang/test/SemaHLSL/RootSignature.hlsl, name: maximum_commas}

- id: empty-root-flags
  intended: either
  cites: {'0002': Root Signature Grammar, ResourceBinding: RootFlags}
  reason: The first allows `RootFlags()`, and the second requires a zero or a flag.

- id: zero-among-flags
  intended: either
  cites: {'0002': Root Signature Grammar, ResourceBinding: RootFlags}
  reason: The first lets `|` join a zero to named flags, and the second allows a zero only alone. Both compilers reject it.

- id: unbounded-offset
  intended: either
  cites: {'0002': Root Signature Grammar, ResourceBinding: Descriptor Table CBV}
  reason: One of the first's two rules for an offset allows `unbounded`, and the second has it only as a count. Both compilers reject it.

- id: empty-table
  intended: either
  cites: {'0002': Root Signature Grammar, ResourceBinding: Descriptor Table}
  reason: The first allows a table with no range, and the second requires at least one.

- id: mirror-once
  intended: as-dxc
  cites: {'0002': Root Signature Grammar}
  reason: >-
    The mode is spelt `TEXTURE_ADDRESS_MIRROR_ONCE`, and DXC's test requires that. A test of clang's has the
    other spelling, but only as one value among many in a check of metadata, and against clang's own
    grammar.
  tests:
    - {of: dxc, file: tools/clang/unittests/HLSL/FunctionTest.cpp, name: ParseRootSignature}
    - {of: clang, file: clang/test/CodeGenHLSL/RootSignature.hlsl, name: StaticSamplerEntry}
  clang: spells `TEXTURE_ADDRESS_MIRROR_ONCE` without its last underscore

- id: comparison-none
  intended: either
  cites: {'0002': Validations during DXIL generation}
  reason: A comparison function of 0 is valid there, but the grammar has no name for it.

- id: uint-border
  intended: either
  cites: {'0002': All the values should be legal, VulkanOn12: Static Samplers}
  reason: >-
    The first allows the integer border colours only with a sampler flag, which needs version 1.2.
    The second calls that flag redundant for a static sampler.

- id: sampler-flags
  intended: rejected
  cites: {'0002': Validations during DXIL generation}
  reason: A static sampler can have no flag set before version 1.2. The back end may be the one to say so.

- id: sampler-flag-spelling
  intended: either
  cites: {'0002': Root Signature Grammar}
  reason: >-
    The grammar gives a sampler exactly one flag, with a prefix, yet the same proposal's "Default Values of
    Optional Parameters" has `0`. So it does not settle the spellings that follow all other flags.

- id: sampler-flag-prefix
  intended: as-clang-unprefixed
  cites: {'0002': Root Signature Grammar}
  reason: The grammar spells a sampler's flags with the prefix `SAMPLER_FLAG_`, and clang knows them only without it.
  clang: does not know a sampler's flags by the names in its own grammar

- id: sampler-flags-unchecked
  intended: rejected
  cites: {'0002': All the values should be legal}
  reason: >-
    `UINT_BORDER_COLOR` needs a `borderColor` that is transparent black or ends in `_UINT`.
    `NON_NORMALIZED_COORDINATES` needs a `filter` that ends in `MIN_MAG_MIP_POINT` or `MIN_MAG_LINEAR_MIP_POINT`
    and is no comparison, an `addressU` and an `addressV` that clamp or use the border, and a `minLOD` and a
    `maxLOD` of 0. The front end is to check that. A test of the back end has such samplers, but starts from
    metadata and checks only how the flags are written.
  tests:
    - {of: clang, file: llvm/test/CodeGen/DirectX/ContainerData/RootSignature-StaticSamplers_V3.ll}
  clang: accepts a static sampler whose flags contradict its other parameters

- id: flags-in-1-0
  intended: either
  cites: {'0002': All the values should be legal, ResourceBinding: Version Management}
  reason: >-
    Under version 1.0, the first accepts only the flags that 1.0 implies. The second has forcing that
    version succeed, by dropping the flags that are only hints.

- id: local-flag
  intended: either
  cites: {'0002': Root Signature Grammar, Raytracing: D3D12_ROOT_SIGNATURE_FLAG_LOCAL_ROOT_SIGNATURE}
  reason: The grammar has the flag, and the second says what it means. Neither says that a compiler must refuse it in an attribute.

- id: both-descriptor-flags
  intended: rejected
  cites: {ResourceBinding: Descriptor Range Flags}
  reason: >-
    One flag lets the descriptors change after the table is set, and the other promises that they will not.
    Both cannot hold. clang's test rejects the pair, and DXC's has each flag only without the other.
  tests:
    - {of: dxc, file: tools/clang/unittests/HLSL/FunctionTest.cpp, name: ParseRootSignature}
    - {of: clang, file: clang/test/SemaHLSL/RootSignature-flags-err.hlsl, name: bad_descriptor_range_flags_6}
  dxc: accepts descriptors that are marked both volatile and static

- id: register-overflow
  intended: rejected
  cites: {'0002': Overflow of shader register range}
  reason: A range's registers must fit in 32 bits. The back end may be the one to say so.

- id: append-to-full-table
  intended: rejected
  reason: >-
    The range would start at offset 4294967296, which 32 bits cannot hold. DXC rejects it, and clang's own
    test rejects a bounded range that is appended and runs past the last offset.
  tests:
    - {of: clang, file: clang/test/SemaHLSL/RootSignature-resource-ranges-err.hlsl, name: append_offset_overflow_signature}
  clang: appends an unbounded range to a table that has no offset left

- id: dropped-float
  intended: rejected
  cites: {'0002': Root Signature Grammar}
  reason: >-
    The parameter needs a number, and DXC's test requires an error without one. A signature must never be
    dropped without an error.
  tests:
    - {of: dxc, file: tools/clang/unittests/HLSL/FunctionTest.cpp, name: ParseRootSignature}
  clang: silently drops the signature when a float parameter has no number
  example: dropped/flt-max
  symptom: dropped

- id: hang-on-stray-byte
  intended: rejected
  cites: {'0002': Root Signature Grammar}
  reason: >-
    The character is part of no token, and a hang is never intended.
  clang: never finishes when it recovers from an error at a stray character
  example: hangs/semicolon-inside-element
  symptom: hung

- id: hang-on-last-letter
  intended: rejected
  cites: {'0002': Root Signature Grammar}
  reason: No signature ends in a lone letter, and a hang is never intended.
  clang: never finishes when a lone letter ends the text
  symptom: hung

- id: crash-on-wrapped-range
  intended: rejected
  cites: {'0002': Overflow of shader register range}
  reason: A range's registers must fit in 32 bits, and a crash is never intended.
  clang: crashes when a range both overflows and overlaps
  symptom: crashed

- id: reads-past-end
  reason: >-
    The parser of numbers looks at the byte after the number, even where the text ends there. Reading outside
    the text is never intended. It fails an assertion in a build that has them.
  clang: reads past the end of a signature that ends in a number

# The attribute, and the string in it.

- id: prototype-attribute
  intended: either
  reason: No specification says whether a definition inherits the attribute. A signature must never be dropped without an error.
  clang: silently drops the attribute of an entry point's prototype
  symptom: dropped

- id: repeated-attribute
  intended: either
  reason: No specification says what a second attribute means.

- id: attribute-off-entry
  intended: either
  cites: {'0002': Root Signatures in the AST, '0029': Introduction}
  reason: The first checks every attribute as it is parsed, and the second does not parse a signature that is not used.

- id: attribute-list
  intended: either
  reason: The specifications of root signatures leave the syntax of attributes to HLSL.

- id: double-brackets
  intended: either
  reason: The specifications of root signatures leave the syntax of attributes to HLSL. A crash is never intended.
  clang: crashes on `[[RootSignature(...)]]`
  symptom: crashed

- id: attribute-in-namespace
  intended: either
  reason: The specifications of root signatures leave the syntax of attributes to HLSL.

- id: attribute-before-export
  intended: either
  reason: The specifications of root signatures leave the syntax of attributes to HLSL.

- id: scoped-attribute
  intended: either
  reason: The specifications of root signatures leave the syntax of attributes to HLSL.

- id: ray-tracing-attribute
  intended: either
  cites: {Raytracing: Subobject association behavior}
  reason: Ray tracing shaders get their signatures from the state object, and nothing says what the attribute does on one.

- id: numeric-escape
  intended: either
  reason: The specifications of root signatures leave the syntax of strings to HLSL.

- id: universal-name
  intended: either
  reason: The specifications of root signatures leave the syntax of strings to HLSL.

- id: prefixed-string
  intended: either
  reason: The specifications of root signatures leave the syntax of strings to HLSL.

- id: literal-suffix
  intended: either
  reason: The specifications of root signatures leave the syntax of strings to HLSL.

- id: subobject
  intended: either
  cites: {'0002': Specifying Root Signatures}
  reason: Subobjects are deliberately left out of clang's design.

- id: spirv
  intended: either
  cites: {'0002': Root Signatures in the AST, '0029': Introduction}
  reason: SPIR-V uses no root signature. The first checks every attribute as it is parsed, and the second does not parse one that is not used.

# A signature in the macro that `-E` or `-rootsig-define` names.

- id: nested-macro
  intended: as-dxc
  cites: {'0029': Target Root Signature Version}
  reason: >-
    The signature is the macro's expansion, which includes the macros that it uses. DXC's tests require that
    for both flags.
  tests:
    - {of: dxc, file: tools/clang/test/DXILValidation/rootSigProfile5.hlsl}
    - {of: dxc, file: tools/clang/test/DXILValidation/rootSigDefine6.hlsl}
  clang: does not expand other macros in the one that holds the signature

- id: unquoted-macro
  intended: either
  cites: {'0029': Option -rootsig-define, ResourceBinding: HLSL Root Signature Language}
  reason: >-
    The second calls the macro a string. The first has a `-D` whose quotes a shell would remove, and DXC's
    test has a macro with none.
  tests:
    - {of: dxc, file: tools/clang/test/DXILValidation/rootSigDefine8.hlsl}

- id: macro-continuation
  intended: as-clang
  cites: {ResourceBinding: HLSL Root Signature Language}
  reason: >-
    Its example gives one macro, continued over several lines, to both the attribute and `-E`. DXC reads
    this one rightly in an attribute, and its test requires a continuation to work where the next line is
    indented.
  tests:
    - {of: dxc, file: tools/clang/test/DXILValidation/rootSigDefine5.hlsl}
  dxc: keeps the quotes of a continued literal in the macro that holds the signature

- id: macro-escape
  intended: as-clang
  reason: >-
    No specification mentions escapes. But DXC decodes them when the same macro is in an attribute, and one
    string should not have two values in one compiler. That holds for `\x20` too, which clang may refuse,
    and not for `\u0020`, which DXC may. To accept an escaped line break, the tokenizer must also skip it,
    which is a separate bug.
  dxc: does not decode escapes in the macro that holds the signature
  example: hlsl/macro-hex-escape

- id: macro-timing
  intended: either
  reason: No specification says which definition counts when the macro is defined late, or more than once.

- id: overridden-attribute
  intended: either
  cites: {'0029': Option -rootsig-define}
  reason: That clang will not parse the attribute that it replaces is marked as a deliberate difference from DXC. Today both parse it.

- id: profile-version
  intended: as-dxc
  cites: {'0029': Target Root Signature Version}
  reason: The profile names the version of the signature that is written.
  clang: writes version 1.1 under `-T rootsig_1_0`

# The preprocessor.

- id: per-compiler-text
  intended: either
  reason: The shader itself gives each compiler a different signature.

- id: trigraph
  intended: either
  reason: &preprocessor The specifications of root signatures leave the preprocessor to HLSL.

- {id: include-search, intended: either, reason: *preprocessor}
- {id: pragma-once-path, intended: either, reason: *preprocessor}
- {id: va-opt, intended: either, reason: *preprocessor}
- {id: push-macro, intended: either, reason: *preprocessor}
- {id: clang-directive, intended: either, reason: *preprocessor}
- {id: legacy-macro-expansion, intended: either, reason: *preprocessor}

# A shader's resources.

- id: unbounded-array
  intended: either
  cites: {'0002': Validation and Diagnostics}
  reason: >-
    Each register that is used must be bound, and nothing says which ones an unbounded array uses. DXC
    checks the first, and its test requires no more.
  tests:
    - {of: dxc, file: tools/clang/unittests/HLSL/ValidationTest.cpp, name: WhenRootSigMatchShaderSucceed_Unbounded}

- id: array-on-root-descriptor
  intended: rejected
  cites: {ResourceBinding: Using Descriptors Directly in the Root Arguments}
  reason: >-
    A root descriptor is one resource, and cannot be indexed as an array. DXC's test lets a single
    descriptor bind an unbounded array, but only in a table.
  tests:
    - {of: dxc, file: tools/clang/unittests/HLSL/ValidationTest.cpp, name: WhenRootSigMatchShaderSucceed_Unbounded}
  dxc: lets a root descriptor bind an unbounded array

- id: library-bindings
  intended: either
  cites: {'0002': Validation and Diagnostics}
  reason: An entry point's registers must be bound, but nothing says whether a library is checked when it is compiled or when it is linked.

# Messages that say something untrue.

- id: wrapped-range-printed
  reason: The fault is that the range overflows. No range ends before it starts.
  clang: reports an overlap of a range that ends before it starts
  untrue: {diagnostics: [err_hlsl_resource_range_overlap], misquotes: [last, other-last], in_place_of: [too-many-registers]}
  proposal: >-
    Leave the range out of the search for overlaps, and say what the back end does: `Overflow for shader
    register range: <class>(register=<first>, space=<space>)`.

- id: overlap-wrong-partner
  reason: An overlap must be reported against an element that it overlaps, of the same class and space.
  clang: reports an overlap with an element of another class or space
  untrue:
    diagnostics: [err_hlsl_resource_range_overlap]
    misquotes: [other-site, other-class, other-first, other-last, stage]
  proposal: >-
    Keep the words, and take the second range and the note from the element that is overlapped. For two of
    `CBV(b0)`: `resource ranges b[0;0] and b[0;0] overlap within space = 0 and visibility = All`.

- id: overflow-names-wrong-type
  reason: >-
    The limit is that of an unsigned integer, or of a signed one after a minus. The message has them the
    wrong way round. A test pins these words, but is about recovery from errors.
  tests:
    - {of: clang, file: clang/test/SemaHLSL/RootSignature-err.hlsl, name: multiple_errors}
  clang: says that the limit of an unsigned integer is that of a signed one
  untrue: {diagnostics: [err_hlsl_number_literal_overflow], misquotes: [type]}
  proposal: >-
    Say `integer literal is too large to be represented as a 32-bit unsigned integer type`, and `signed`
    only after a minus.

- id: float-register-blamed-on-size
  reason: The register is malformed, and its number is small. The message must not say that it is too large.
  clang: says that a register with a point or a signed exponent is too large
  untrue: {diagnostics: [err_hlsl_number_literal_overflow, err_hlsl_invalid_rootsig_value], in_place_of: [malformed-number]}
  proposal: >-
    Say `register number must be an integer`.

- id: root-flags-offers-comma
  reason: No comma can follow the flags in `RootFlags`, so the message must not ask for one.
  clang: asks for a comma inside `RootFlags`, even where it has just refused one
  untrue: {diagnostics: [err_expected_either], misquotes: [expected]}
  proposal: >-
    Say `expected ')' or '|'` after a flag's name, and `expected ')'` after a zero.

- id: buffer-called-texture
  reason: The resource is a typed buffer or a `tbuffer`, so the message must not blame a texture.
  dxc: blames a texture for a buffer that cannot be on a root descriptor
  untrue: {diagnostics: [dxc-texture-on-root-descriptor], misquotes: [type]}
  proposal: >-
    In place of `as a texture`, say `as a typed buffer` or `as a tbuffer`, whichever the resource is.

- id: stale-token-text
  reason: >-
    A message must quote the text that was written, and not what an earlier token left in a buffer. If no
    earlier token was as long, as in the signature `-`, DXC reads bytes that were never written.
  dxc: does not end a broken number in its buffer, and quotes what an earlier token left there
  untrue: {misquotes: [token]}
  example: integers/plus-alone
  proposal: >-
    End the token's text before it is quoted, so that `space=+` gives `Unexpected token '+'`.

- id: overlap-wrong-visibility
  reason: The message must give each element's own visibility.
  dxc: gives the wrong visibility for an element that overlaps
  untrue: {diagnostics: [dxc-overlap], misquotes: [other-visibility]}
  proposal: >-
    Keep the words, and end with the other element's own visibility: `(root parameter [<its index>],
    visibility <its visibility>)`.

- id: sampler-blamed-as-parameter
  reason: The reserved space is a static sampler's, so the message must not blame a root parameter.
  dxc: blames a root parameter for a static sampler's reserved space
  untrue: {diagnostics: [dxc-reserved-space], misquotes: [index]}
  proposal: >-
    Start the message with `Static sampler [<its index>] specifies RegisterSpace=`.

- id: sampler-called-view
  reason: The range without a register is a `Sampler`, so the message must not blame a CBV, SRV or UAV.
  dxc: blames a CBV, SRV or UAV for a sampler range that has no register
  untrue: {diagnostics: [dxc-missing-register], misquotes: [element]}
  proposal: >-
    Say `shader register must be defined for each CBV/SRV/UAV/Sampler`.

- id: value-blamed-on-address-mode
  reason: The bad value is a border colour or a comparison function, so the message must not blame an address mode.
  dxc: calls a bad border colour or comparison function a texture address mode
  untrue: {diagnostics: [dxc-bad-address-mode], misquotes: [parameter]}
  proposal: >-
    Name the parameter, as later releases do: `Unexpected comparison function value: '<value>'.` or
    `Unexpected border color value: '<value>'.`
  issue: 8246
  example: sampler-values/comparison-direct3d-name

- id: full-table-called-unbounded
  reason: The range before has a bound, and fills the table. The message must not call it unbounded.
  dxc: calls a range unbounded when it ends at the last offset
  untrue: {diagnostics: [dxc-append-after-unbounded], in_place_of: [offset-overflow]}
  proposal: >-
    Say `Cannot append range after a range that ends at the last offset (descriptor table slot [<slot>],
    root parameter [<index>]).`

- id: flag-count-as-flags
  reason: The message says that it gives the flags, and gives how many there are.
  dxc: prints the number of a root descriptor's flags in place of their value
  untrue: {diagnostics: [dxc-descriptor-data-flags], misquotes: [flags]}
  proposal: >-
    Keep the words, and print the flags' value. For `DATA_VOLATILE | DATA_STATIC`: `(root descriptor flags
    0xa)`.

- id: bias-missing-space
  reason: The number runs into the next word, so that it cannot be read or searched for.
  dxc: prints no space between a bad `mipLODBias` and the next word
  untrue: {diagnostics: [dxc-mip-lod-bias], misquotes: [value]}
  proposal: >-
    Put a space after the number: `<value> specified.`

- id: back-end-repeats-error
  reason: >-
    Each range that overflows is one error. The back end prints the error of the first such range once for
    every range in the table, and never names a later one.
  clang: prints a range's overflow several times in its back end
  untrue: {diagnostics: [llvm-register-overflow], is: repeated}
  proposal: >-
    Keep the words, and print them once for each range that overflows.

- id: failed-macro-called-undefined
  reason: >-
    The macro is defined, and its signature is wrong. The message must not say that it is missing. clang's
    test has it only for a macro that really is.
  tests:
    - {of: clang, file: clang/test/SemaHLSL/RootSignature-target-err.hlsl}
  clang: says that the macro which `-E` names is not defined, when its signature has an error
  untrue: {diagnostics: [err_hlsl_rootsignature_entry], is: invented}
  example: locations/standalone
  proposal: >-
    Print only the signature's own errors, or add `entry, <name>, is not a valid root signature`.

- id: digit-caret-outside-text
  reason: An error must point into the element at fault, wherever its literals are split.
  clang: points outside the text for a bad digit in a number that goes on in another literal
  untrue: {diagnostics: [err_invalid_digit, err_invalid_suffix_constant, err_exponent_has_no_digits], is: misplaced}
  proposal: >-
    Keep the words, and point at the bad character in the literal that holds it.

# The dxc program, whose library does make the message.

- id: message-lost
  reason: >-
    A rejection must say why. Outside Windows and up to 1.8.2505.1, `MultiByteToWideChar` in lib/DxcSupport/Unicode.cpp
    refuses a buffer with fewer characters than the text has bytes, and each message of the validator ends in a NUL.
    1.9.2602 prints them.
  dxc: prints nothing on Linux for an error that has a NUL or a character outside ASCII
  builds: dxc for Linux, up to 1.8.2505.1
  last_build: dxc 1.8.2505.1 for Linux
  issue: 6148
