about: clang looks for overlaps even among registers that it has refused.
source: CBV(b4294967295), CBV(b4294967295)
expect:
  dxc: {id: dxc-overlap, message: 'CBV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {id: err_hlsl_resource_range_overlap, message: 'b\[4294967295;unbounded\).*b\[4294967295;unbounded\).*space = 0.*All'}
