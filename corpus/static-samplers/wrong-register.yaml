about: A t register in a static sampler is merely an unexpected token, without DXC's code for a wrong letter.
source: StaticSampler(t0)
expect:
  dxc: {id: dxc-unexpected-token, code: 4612, message: "'t0'"}
  clang: {id: err_hlsl_invalid_token}
