about: Root constants need num32BitConstants.
source: RootConstants(b0)
expect:
  dxc: {code: 4616, message: "num32BitConstants must be defined for each RootConstants"}
  clang: {message: "mandatory parameter 'num32BitConstants'"}
