about: clang prefers a partner of an earlier class even to the real one that starts lower.
source: DescriptorTable(SRV(t1, numDescriptors=5), CBV(b0, numDescriptors=2), CBV(b1))
expect:
  dxc: {id: dxc-overlap, message: 'CBV .*overlaps .*root parameter\[0], visibility ALL, descriptor table slot \[1]'}
  clang: {id: err_hlsl_resource_range_overlap, message: 'b\[1;1].*t\[1;5].*space = 0.*All'}
