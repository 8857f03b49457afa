about: When the later binding is for every stage, DXC wrongly says that the earlier one is too.
source: SRV(t0, visibility=SHADER_VISIBILITY_VERTEX), SRV(t0)
expect:
  dxc: {message: 'SRV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {message: 't\[0;0] and t\[0;0] overlap within space = 0 and visibility = Vertex'}
