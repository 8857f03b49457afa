about: A closing parenthesis that clang has reported does not end the table.
source: DescriptorTable(visibility=), CBV()
expect:
  dxc: {id: dxc-bad-visibility, message: "'\\)'"}
  clang: {id: err_hlsl_invalid_token, message: visibility}
