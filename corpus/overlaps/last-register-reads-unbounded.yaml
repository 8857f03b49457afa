about: clang prints a bounded range that ends at the last register as unbounded.
source: CBV(b4294967294), DescriptorTable(CBV(b4294967294, numDescriptors=2))
expect:
  dxc: {message: 'CBV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {message: 'b\[4294967294;unbounded\) and b\[4294967294;4294967294] overlap within space = 0 and visibility = All'}
