about: A closing parenthesis that clang has reported does not end the table.
source: DescriptorTable(visibility=), CBV()
expect:
  dxc: {code: 4612, message: "visibility value: '\\)'"}
  clang: {message: "invalid value of visibility"}
