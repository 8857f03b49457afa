about: A table's visibility is checked as a descriptor's is.
source: DescriptorTable(visibility=xx)
expect:
  dxc: {id: dxc-bad-visibility, message: "'xx'"}
  clang: {id: err_hlsl_invalid_token, message: visibility}
