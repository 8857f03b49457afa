about: mipLODBias may be -16.
source: StaticSampler(s0, mipLODBias=-16)
expect:
  dxc: {fields: {static_samplers: [{mip_lod_bias: -16.0}]}}
  clang: {fields: {static_samplers: [{mip_lod_bias: -16.0}]}}
