about: clang prints a bounded range that ends at the last register as unbounded.
source: CBV(b4294967294), DescriptorTable(CBV(b4294967294, numDescriptors=2))
expect:
  dxc: {id: dxc-overlap, message: 'CBV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {id: err_hlsl_resource_range_overlap, message: 'b\[4294967294;unbounded\).*b\[4294967294;4294967294].*space = 0.*All'}
