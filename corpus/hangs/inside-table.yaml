about: clang hangs on a stray byte while it looks for a table's end.
source: DescriptorTable(#)
expect:
  dxc: {code: 4612, message: "Unexpected token '#\\)'"}
  clang: hung
