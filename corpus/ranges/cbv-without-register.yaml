about: A CBV range needs a b register.
source: DescriptorTable(CBV(space=1))
expect:
  dxc: {id: dxc-missing-register, code: 4616}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'b register'"}
