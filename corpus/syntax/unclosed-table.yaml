about: A table must be closed after its last range.
source: DescriptorTable(CBV(b0)
expect:
  dxc: {code: 4612, message: "Unexpected token ''"}
  clang: {message: "expected '\\)' or ','"}
