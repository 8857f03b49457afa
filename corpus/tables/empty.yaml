about: Only clang accepts a table with nothing in it.
source: DescriptorTable()
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: {fields: {parameters: [{ranges: []}]}}
