about: Two root descriptors cannot share a register.
source: CBV(b0), CBV(b0)
expect:
  dxc: {id: dxc-overlap, message: 'CBV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {id: err_hlsl_resource_range_overlap, message: 'b\[0;0].*b\[0;0].*space = 0.*All'}
