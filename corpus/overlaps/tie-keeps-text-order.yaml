about: Of two ranges with the same start, clang blames the later in the text.
source: DescriptorTable(CBV(b0, numDescriptors=2), CBV(b0))
expect:
  dxc: {id: dxc-overlap, message: 'CBV .*overlaps .*root parameter\[0], visibility ALL, descriptor table slot \[0]'}
  clang: {id: err_hlsl_resource_range_overlap, message: 'b\[0;0].*b\[0;1].*space = 0.*All'}
