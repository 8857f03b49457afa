about: A table must be closed after its last range.
source: DescriptorTable(CBV(b0)
expect:
  dxc: {id: dxc-unexpected-token, message: "''"}
  clang: {id: err_expected_either, message: "'\\)'"}
