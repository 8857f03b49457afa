about: Root constants take one register.
source: RootConstants(num32BitConstants=1, b0, b1)
expect:
  dxc: {code: 4612, message: "Parameter 'cbuffer register b#' can be specified only once"}
  clang: {message: "same parameter 'b register'"}
