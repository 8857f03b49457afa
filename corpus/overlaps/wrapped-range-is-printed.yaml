about: clang prints a wrapped range with its end below its start.
source: DescriptorTable(CBV(b0, numDescriptors=unbounded)), DescriptorTable(CBV(b4294967294, numDescriptors=3))
expect:
  dxc: {message: "Overflow for shader register range"}
  clang: {message: 'b\[4294967294;0] and b\[0;unbounded\) overlap within space = 0 and visibility = All'}
