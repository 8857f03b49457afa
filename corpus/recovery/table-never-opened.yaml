about: clang looks for the end of a table that was never opened, and so skips everything.
source: DescriptorTable, CBV(), SRV()
expect:
  dxc: {code: 4612, message: "Unexpected token ','"}
  clang: {message: "expected '\\(' after DescriptorTable"}
