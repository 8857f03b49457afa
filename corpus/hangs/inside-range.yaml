about: clang hangs on a stray byte while it looks for a range's end.
source: DescriptorTable(CBV(#))
expect:
  dxc: {code: 4612, message: "Unexpected token '#\\)\\)'"}
  clang: hung
