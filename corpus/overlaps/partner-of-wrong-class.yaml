about: clang ignores the class when it looks for a partner, and blames an unrelated register.
source: SRV(t0), CBV(b0), CBV(b0)
expect:
  dxc: {id: dxc-overlap, message: 'CBV .*overlaps .*root parameter \[1], visibility ALL'}
  clang: {id: err_hlsl_resource_range_overlap, message: 'b\[0;0].*t\[0;0].*space = 0.*All'}
