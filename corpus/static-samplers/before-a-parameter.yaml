about: A static sampler is no root parameter, wherever it stands.
source: StaticSampler(s0), CBV(b1)
expect:
  dxc: {fields: {parameters: [{register: 1}], static_samplers: [{register: 0}]}}
  clang: {fields: {parameters: [{register: 1}], static_samplers: [{register: 0}]}}
