about: A root descriptor has no offset.
source: CBV(b0, offset=0)
expect:
  dxc: {code: 4612, message: "Unexpected token 'offset'"}
  clang: {message: "invalid parameter of CBV"}
