about: DXC trips on the parenthesis of an empty RootConstants, where clang misses the count.
source: RootConstants()
expect:
  dxc: {code: 4612, message: "Unexpected token '\\)'"}
  clang: {message: "mandatory parameter 'num32BitConstants'"}
