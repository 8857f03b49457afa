about: For a range that every stage sees, DXC takes the partner of the lowest stage, not the lowest register.
source: SRV(t0, visibility=SHADER_VISIBILITY_PIXEL), SRV(t1, visibility=SHADER_VISIBILITY_HULL), DescriptorTable(SRV(t0, numDescriptors=2))
expect:
  dxc: {message: 'SRV .*overlaps .*root parameter \[1], visibility ALL'}
  clang: {message: 't\[0;1] and t\[0;0] overlap within space = 0 and visibility = Pixel'}
