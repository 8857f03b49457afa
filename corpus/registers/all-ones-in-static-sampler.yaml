about: Only DXC allows register 4294967295 for a static sampler.
source: StaticSampler(s4294967295)
expect:
  dxc: {fields: {static_samplers: [{register: 4294967295}]}}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[0, 4294967294]'}
