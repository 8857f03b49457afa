about: maxAnisotropy may be 16.
source: StaticSampler(s0, maxAnisotropy=16)
expect:
  dxc: {fields: {static_samplers: [{max_anisotropy: 16}]}}
  clang: {fields: {static_samplers: [{max_anisotropy: 16}]}}
