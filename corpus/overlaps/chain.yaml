about: In clang a range that has collided still occupies its registers.
source: DescriptorTable(CBV(b0, numDescriptors=2), CBV(b1, numDescriptors=3), CBV(b3))
expect:
  dxc: {message: 'CBV .*overlaps .*root parameter\[0], visibility ALL, descriptor table slot \[0]'}
  clang: {message: 'b\[3;3] and b\[1;3] overlap within space = 0 and visibility = All'}
