about: clang skips to the end of a failed range before it looks for the end of the table.
source: DescriptorTable(CBV(xx, b0), SRV()), UAV()
expect:
  dxc: {id: dxc-unexpected-token, message: "'xx'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'u register'"}
