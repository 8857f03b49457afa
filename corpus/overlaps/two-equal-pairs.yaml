about: clang reports two pairs of equal bindings separately.
source: CBV(b0), CBV(b0), CBV(b1), CBV(b1)
expect:
  dxc: {message: 'CBV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {message: 'b\[1;1] and b\[1;1] overlap within space = 0 and visibility = All'}
