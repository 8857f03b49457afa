about: clang ends a failed range at the first closing parenthesis, however deep.
source: DescriptorTable(CBV(xx()), SRV()), UAV()
expect:
  dxc: {id: dxc-unexpected-token, message: "'xx'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'u register'"}
