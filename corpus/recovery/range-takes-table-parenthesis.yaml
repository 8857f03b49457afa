about: After a range without a register, clang takes the table's parenthesis for the range's and skips everything.
source: DescriptorTable(CBV()), SRV()
expect:
  dxc: {code: 4612, message: "Unexpected token '\\)'"}
  clang: {message: "mandatory parameter 'b register'"}
