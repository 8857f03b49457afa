about: clang ignores the space when it looks for a partner.
source: DescriptorTable(CBV(b0, numDescriptors=2)), CBV(b1, space=1), CBV(b1, space=1)
expect:
  dxc: {message: 'CBV .*overlaps .*root parameter \[1], visibility ALL'}
  clang: {message: 'b\[1;1] and b\[0;1] overlap within space = 1 and visibility = All'}
