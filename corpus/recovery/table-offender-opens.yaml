about: An opening parenthesis that clang has reported does not count towards the table's depth.
source: DescriptorTable((), CBV())
expect:
  dxc: {code: 4612, message: "Unexpected token '\\('"}
  clang: {message: "mandatory parameter 'b register'"}
