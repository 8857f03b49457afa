about: clang orders overlaps by stage before class.
source: SRV(t0, visibility=SHADER_VISIBILITY_AMPLIFICATION), SRV(t0, visibility=SHADER_VISIBILITY_AMPLIFICATION), CBV(b1, visibility=SHADER_VISIBILITY_VERTEX), CBV(b1, visibility=SHADER_VISIBILITY_VERTEX)
expect:
  dxc: {message: 'SRV .*overlaps .*root parameter \[0], visibility AMPLIFICATION'}
  clang: {message: 'b\[1;1] and b\[1;1] overlap within space = 0 and visibility = Vertex'}
