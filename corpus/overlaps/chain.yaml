about: In clang a range that has collided still occupies its registers.
source: DescriptorTable(CBV(b0, numDescriptors=2), CBV(b1, numDescriptors=3), CBV(b3))
expect:
  dxc: {id: dxc-overlap, message: 'CBV .*overlaps .*root parameter\[0], visibility ALL, descriptor table slot \[0]'}
  clang: {id: err_hlsl_resource_range_overlap, message: 'b\[3;3].*b\[1;3].*space = 0.*All'}
