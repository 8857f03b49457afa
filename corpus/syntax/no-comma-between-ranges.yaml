about: Ranges need a comma between them.
source: DescriptorTable(CBV(b0) SRV(t0))
expect:
  dxc: {code: 4612, message: "Unexpected token 'SRV'"}
  clang: {message: "expected '\\)' or ','"}
