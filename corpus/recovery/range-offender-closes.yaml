about: A closing parenthesis that clang has reported does not end the range.
source: DescriptorTable(CBV(b0, flags=)), SRV()
expect:
  dxc: {id: dxc-expected-range-flag, message: "'\\)'"}
  clang: {id: err_hlsl_invalid_token, message: flags}
