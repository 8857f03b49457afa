about: A closing parenthesis that clang has reported does not end the range.
source: DescriptorTable(CBV(b0, flags=)), SRV()
expect:
  dxc: {code: 4612, message: "Expected a descriptor range flag value, found: '\\)'"}
  clang: {message: "invalid value of flags"}
