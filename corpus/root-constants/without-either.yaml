about: When count and register are both missing, only the count is reported.
source: RootConstants(space=1)
expect:
  dxc: {code: 4616, message: "num32BitConstants must be defined for each RootConstants"}
  clang: {message: "mandatory parameter 'num32BitConstants'"}
