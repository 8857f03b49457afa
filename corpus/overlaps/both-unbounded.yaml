about: clang blames the range that starts higher, and DXC the one that comes later.
source: DescriptorTable(CBV(b1, numDescriptors=unbounded)), DescriptorTable(CBV(b0, numDescriptors=unbounded))
expect:
  dxc: {message: 'CBV .*overlaps .*root parameter\[0], visibility ALL, descriptor table slot \[0]'}
  clang: {message: 'b\[1;unbounded\) and b\[0;unbounded\) overlap within space = 0 and visibility = All'}
