about: A t register in RootConstants is merely an unexpected token, without DXC's code for a wrong letter.
source: RootConstants(num32BitConstants=1, t0)
expect:
  dxc: {code: 4612, message: "Unexpected token 't0'"}
  clang: {message: "invalid parameter of RootConstants"}
