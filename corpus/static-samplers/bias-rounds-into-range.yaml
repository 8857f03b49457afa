about: mipLODBias is rounded to a float before it meets its limit.
source: StaticSampler(s0, mipLODBias=15.9900001)
expect:
  dxc: {fields: {static_samplers: [{mip_lod_bias: 15.99}]}}
  clang: {fields: {static_samplers: [{mip_lod_bias: 15.99}]}}
