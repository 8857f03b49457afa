about: Ranges of one table can overlap, and have the visibility that follows them.
source: DescriptorTable(CBV(b0), CBV(b0), visibility=SHADER_VISIBILITY_DOMAIN)
expect:
  dxc: {message: 'CBV .*overlaps .*root parameter\[0], visibility DOMAIN, descriptor table slot \[0]'}
  clang: {message: 'b\[0;0] and b\[0;0] overlap within space = 0 and visibility = Domain'}
