about: Only DXC allows register 4294967295 for a static sampler.
source: StaticSampler(s4294967295)
expect:
  dxc: {fields: {static_samplers: [{register: 4294967295}]}}
  clang: {message: 'value must be in the range \[0, 4294967294]'}
