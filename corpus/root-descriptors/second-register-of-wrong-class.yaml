about: DXC sees a second register as a repeat whatever its letter, and clang as no parameter at all.
source: CBV(b0, t0)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'shader register'"}
  clang: {id: err_hlsl_invalid_token}
