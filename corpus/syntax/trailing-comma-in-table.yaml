about: Only clang allows a trailing comma inside a table.
source: DescriptorTable(CBV(b0),)
expect:
  dxc: {code: 4612, message: "Unexpected token '\\)'"}
  clang: accepted
