about: clang keeps a static sampler's flags under 1.1, and DXC does not know the parameter.
source: StaticSampler(s0, flags=UINT_BORDER_COLOR)
expect:
  dxc: {code: 4612, message: "Unexpected token 'flags'"}
  clang: {fields: {static_samplers: [{flags: [UINT_BORDER_COLOR]}]}}
