about: Root constants need a b register.
source: RootConstants(num32BitConstants=1)
expect:
  dxc: {code: 4616, message: "Constant buffer register b# must be defined for each RootConstants"}
  clang: {message: "mandatory parameter 'b register'"}
