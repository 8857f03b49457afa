about: maxAnisotropy may be 0, even with an anisotropic filter.
source: StaticSampler(s0, maxAnisotropy=0)
expect:
  dxc: {fields: {static_samplers: [{max_anisotropy: 0}]}}
  clang: {fields: {static_samplers: [{max_anisotropy: 0}]}}
