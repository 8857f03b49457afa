about: Ranges of one table can overlap, and have the visibility that follows them.
source: DescriptorTable(CBV(b0), CBV(b0), visibility=SHADER_VISIBILITY_DOMAIN)
expect:
  dxc: {id: dxc-overlap, message: 'CBV .*overlaps .*root parameter\[0], visibility DOMAIN, descriptor table slot \[0]'}
  clang: {id: err_hlsl_resource_range_overlap, message: 'b\[0;0].*b\[0;0].*space = 0.*Domain'}
