about: Root constants take one count.
source: RootConstants(num32BitConstants=1, num32BitConstants=1, b0)
expect:
  dxc: {code: 4612, message: "Parameter 'num32BitConstants' can be specified only once"}
  clang: {message: "same parameter 'num32BitConstants'"}
