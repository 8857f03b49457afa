about: clang does not check the spelling of a float that stands where an integer should.
source: CBV(b0, space=1f)
expect:
  dxc: {code: 4612, message: "Unexpected token '1f'"}
  clang: {message: "expected integer literal after '='"}
