about: A table's visibility needs an equals sign.
source: DescriptorTable(visibility)
expect:
  dxc: {code: 4612, message: "Unexpected token '\\)'"}
  clang: {message: "expected '='"}
