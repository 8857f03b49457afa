about: "020 is a legal anisotropy of 16 in clang and an illegal 20 in DXC."
source: StaticSampler(s0, maxAnisotropy=020)
expect:
  dxc: {id: dxc-max-anisotropy}
  clang: {fields: {static_samplers: [{max_anisotropy: 16}]}}
