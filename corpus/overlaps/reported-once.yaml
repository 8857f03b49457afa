about: clang reports a binding once, though it collides in two stages.
source: CBV(b0, visibility=SHADER_VISIBILITY_HULL), CBV(b0, visibility=SHADER_VISIBILITY_MESH), CBV(b0)
expect:
  dxc: {message: 'CBV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {message: 'b\[0;0] and b\[0;0] overlap within space = 0 and visibility = Hull'}
