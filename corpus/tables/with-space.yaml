about: A space belongs to a range and not to its table.
source: DescriptorTable(space=1)
expect:
  dxc: {id: dxc-unexpected-token, message: "'space'"}
  clang: {id: err_hlsl_invalid_token}
