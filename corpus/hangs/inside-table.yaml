about: clang hangs on a stray byte while it looks for a table's end.
source: DescriptorTable(#)
expect:
  dxc: {id: dxc-unexpected-token, message: "'#\\)'"}
  clang: hung
