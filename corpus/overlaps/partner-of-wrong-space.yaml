about: clang ignores the space when it looks for a partner.
source: DescriptorTable(CBV(b0, numDescriptors=2)), CBV(b1, space=1), CBV(b1, space=1)
expect:
  dxc: {id: dxc-overlap, message: 'CBV .*overlaps .*root parameter \[1], visibility ALL'}
  clang: {id: err_hlsl_resource_range_overlap, message: 'b\[1;1].*b\[0;1].*space = 1.*All'}
