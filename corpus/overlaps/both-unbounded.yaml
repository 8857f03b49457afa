about: clang blames the range that starts higher, and DXC the one that comes later.
source: DescriptorTable(CBV(b1, numDescriptors=unbounded)), DescriptorTable(CBV(b0, numDescriptors=unbounded))
expect:
  dxc: {id: dxc-overlap, message: 'CBV .*overlaps .*root parameter\[0], visibility ALL, descriptor table slot \[0]'}
  clang: {id: err_hlsl_resource_range_overlap, message: 'b\[1;unbounded\).*b\[0;unbounded\).*space = 0.*All'}
