about: One stage cannot bind a register twice.
source: SRV(t0, visibility=SHADER_VISIBILITY_HULL), SRV(t0, visibility=SHADER_VISIBILITY_HULL)
expect:
  dxc: {message: 'SRV .*overlaps .*root parameter \[0], visibility HULL'}
  clang: {message: 't\[0;0] and t\[0;0] overlap within space = 0 and visibility = Hull'}
