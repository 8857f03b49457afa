about: A Sampler range needs an s register.
source: DescriptorTable(Sampler(space=1))
expect:
  dxc: {id: dxc-missing-register, code: 4616}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'s register'"}
