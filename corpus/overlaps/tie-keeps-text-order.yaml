about: Of two ranges with the same start, clang blames the later in the text.
source: DescriptorTable(CBV(b0, numDescriptors=2), CBV(b0))
expect:
  dxc: {message: 'CBV .*overlaps .*root parameter\[0], visibility ALL, descriptor table slot \[0]'}
  clang: {message: 'b\[0;0] and b\[0;1] overlap within space = 0 and visibility = All'}
