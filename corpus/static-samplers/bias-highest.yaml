about: mipLODBias may be 15.99.
source: StaticSampler(s0, mipLODBias=15.99)
expect:
  dxc: {fields: {static_samplers: [{mip_lod_bias: 15.99}]}}
  clang: {fields: {static_samplers: [{mip_lod_bias: 15.99}]}}
