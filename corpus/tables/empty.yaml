about: Only clang accepts a table with nothing in it.
source: DescriptorTable()
expect:
  dxc: {code: 4612, message: "Unexpected token '\\)'"}
  clang: {fields: {parameters: [{ranges: []}]}}
