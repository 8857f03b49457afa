about: Root constants have no flags.
source: RootConstants(num32BitConstants=1, b0, flags=0)
expect:
  dxc: {code: 4612, message: "Unexpected token 'flags'"}
  clang: {message: "invalid parameter of RootConstants"}
