about: SAMPLER_HEAP_DIRECTLY_INDEXED sets root flag 0x800 and no other.
source: RootFlags(SAMPLER_HEAP_DIRECTLY_INDEXED)
expect:
  dxc: {fields: {flags: [SAMPLER_HEAP_DIRECTLY_INDEXED]}}
  clang: {fields: {flags: [SAMPLER_HEAP_DIRECTLY_INDEXED]}}
