about: DXC trips on the parenthesis of an empty range, where clang misses the register.
source: DescriptorTable(Sampler())
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'s register'"}
