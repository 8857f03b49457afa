about: clang prefers a partner of an earlier class even to the real one that starts lower.
source: DescriptorTable(SRV(t1, numDescriptors=5), CBV(b0, numDescriptors=2), CBV(b1))
expect:
  dxc: {message: 'CBV .*overlaps .*root parameter\[0], visibility ALL, descriptor table slot \[1]'}
  clang: {message: 'b\[1;1] and t\[1;5] overlap within space = 0 and visibility = All'}
