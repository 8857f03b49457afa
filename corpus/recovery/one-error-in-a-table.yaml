about: clang skips the rest of a table after its first error.
source: DescriptorTable(CBV(xx), SRV(xx)), UAV()
expect:
  dxc: {id: dxc-unexpected-token, message: "'xx'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'u register'"}
