about: clang takes the visibility in its message from the wrong partner too.
source: SRV(t0), CBV(b0, visibility=SHADER_VISIBILITY_GEOMETRY), CBV(b0)
expect:
  dxc: {message: 'CBV .*overlaps .*root parameter \[1], visibility ALL'}
  clang: {message: 'b\[0;0] and t\[0;0] overlap within space = 0 and visibility = All'}
