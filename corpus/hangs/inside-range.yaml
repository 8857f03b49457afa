about: clang hangs on a stray byte while it looks for a range's end.
source: DescriptorTable(CBV(#))
expect:
  dxc: {id: dxc-unexpected-token, message: "'#\\)\\)'"}
  clang: hung
