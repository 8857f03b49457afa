about: A UAV range needs a u register.
source: DescriptorTable(UAV(space=1))
expect:
  dxc: {id: dxc-missing-register, code: 4616}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'u register'"}
