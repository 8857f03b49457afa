about: clang prints a wrapped range with its end below its start.
source: DescriptorTable(CBV(b0, numDescriptors=unbounded)), DescriptorTable(CBV(b4294967294, numDescriptors=3))
expect:
  dxc: {id: dxc-register-overflow}
  clang: {id: err_hlsl_resource_range_overlap, message: 'b\[4294967294;0].*b\[0;unbounded\).*space = 0.*All'}
