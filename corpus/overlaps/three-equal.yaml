about: clang reports each later copy of a binding against the first.
source: CBV(b0), CBV(b0), CBV(b0)
expect:
  dxc: {message: 'CBV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {message: 'b\[0;0] and b\[0;0] overlap within space = 0 and visibility = All'}
