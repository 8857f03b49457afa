about: clang reports two pairs of equal bindings separately.
source: CBV(b0), CBV(b0), CBV(b1), CBV(b1)
expect:
  dxc: {id: dxc-overlap, message: 'CBV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {id: err_hlsl_resource_range_overlap, message: 'b\[1;1].*b\[1;1].*space = 0.*All'}
