about: ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT sets root flag 0x1 and no other.
source: RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT)
expect:
  dxc: {fields: {flags: [ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT]}}
  clang: {fields: {flags: [ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT]}}
