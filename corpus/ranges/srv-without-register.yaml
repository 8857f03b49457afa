about: An SRV range needs a t register.
source: DescriptorTable(SRV(space=1))
expect:
  dxc: {id: dxc-missing-register, code: 4616}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'t register'"}
