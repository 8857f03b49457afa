about: A stage cannot rebind a register that every stage sees.
source: SRV(t0), SRV(t0, visibility=SHADER_VISIBILITY_PIXEL)
expect:
  dxc: {message: 'SRV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {message: 't\[0;0] and t\[0;0] overlap within space = 0 and visibility = Pixel'}
