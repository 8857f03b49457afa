about: clang ignores the class when it looks for a partner, and blames an unrelated register.
source: SRV(t0), CBV(b0), CBV(b0)
expect:
  dxc: {message: 'CBV .*overlaps .*root parameter \[1], visibility ALL'}
  clang: {message: 'b\[0;0] and t\[0;0] overlap within space = 0 and visibility = All'}
