about: clang discards the token after a failed table, even a keyword.
source: DescriptorTable(xx)CBV()
expect:
  dxc: {id: dxc-unexpected-token, message: "'xx'"}
  clang: {id: err_hlsl_invalid_token, message: DescriptorTable}
