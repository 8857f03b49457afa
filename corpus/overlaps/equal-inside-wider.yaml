about: clang pairs equal bindings with the wider range that sorts before them.
source: DescriptorTable(CBV(b0, numDescriptors=2)), CBV(b1), CBV(b1)
expect:
  dxc: {id: dxc-overlap, message: 'CBV .*overlaps .*root parameter\[0], visibility ALL, descriptor table slot \[0]'}
  clang: {id: err_hlsl_resource_range_overlap, message: 'b\[1;1].*b\[0;1].*space = 0.*All'}
