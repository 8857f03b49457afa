about: clang goes on to the element after a failed table and its comma.
source: DescriptorTable(xx), CBV()
expect:
  dxc: {id: dxc-unexpected-token, message: "'xx'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'b register'"}
