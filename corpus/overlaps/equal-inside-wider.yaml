about: clang pairs equal bindings with the wider range that sorts before them.
source: DescriptorTable(CBV(b0, numDescriptors=2)), CBV(b1), CBV(b1)
expect:
  dxc: {message: 'CBV .*overlaps .*root parameter\[0], visibility ALL, descriptor table slot \[0]'}
  clang: {message: 'b\[1;1] and b\[0;1] overlap within space = 0 and visibility = All'}
