about: Only clang allows a trailing comma inside a range.
source: DescriptorTable(CBV(b0,))
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: accepted
