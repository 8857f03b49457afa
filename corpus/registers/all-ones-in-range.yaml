about: Only DXC allows register 4294967295 for a range.
source: DescriptorTable(SRV(t4294967295))
expect:
  dxc: {fields: {parameters: [{ranges: [{register: 4294967295}]}]}}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[0, 4294967294]'}
