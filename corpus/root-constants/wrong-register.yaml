about: A t register in RootConstants is merely an unexpected token, without DXC's code for a wrong letter.
source: RootConstants(num32BitConstants=1, t0)
expect:
  dxc: {id: dxc-unexpected-token, code: 4612, message: "'t0'"}
  clang: {id: err_hlsl_invalid_token}
