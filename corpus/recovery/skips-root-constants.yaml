about: clang does not resume at RootConstants, so its errors go unreported.
source: CBV(), RootConstants()
expect:
  dxc: {code: 4612, message: "Unexpected token '\\)'"}
  clang: {message: "mandatory parameter 'b register'"}
