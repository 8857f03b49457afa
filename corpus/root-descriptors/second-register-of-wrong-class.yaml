about: DXC sees a second register as a repeat whatever its letter, and clang as no parameter at all.
source: CBV(b0, t0)
expect:
  dxc: {code: 4612, message: "Parameter 'shader register' can be specified only once"}
  clang: {message: "invalid parameter of CBV"}
