about: Under 1.1, DXC does not know a static sampler's flags, and clang refuses them only in its back end.
source: StaticSampler(s0, flags=UINT_BORDER_COLOR)
expect:
  dxc: {id: dxc-unexpected-token, message: "'flags'"}
  clang: {fields: {static_samplers: [{flags: [UINT_BORDER_COLOR]}]}, back_end: {id: llvm-sampler-flag, message: '\b1$'}}
